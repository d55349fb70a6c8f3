/*
 * Integer vectors of the build's width, 256 or 512 bits, so that a kernel is written once for both.
 * As in the instructions, shuffles, packs and unpacks work within 128-bit lanes.
 */
#ifndef AMXKEM_X86_VEC_H
#define AMXKEM_X86_VEC_H

#include <immintrin.h>

#include "base/compiler.h"

/* VEC(op) names an intrinsic of this width, and VEC_WHOLE(op) one that ends in _si256 or _si512. */
#if AMXKEM_AVX512
typedef __m512i vec;
#define VEC_BYTES 64
#define VEC(op) _mm512_##op
#define VEC_WHOLE(op) _mm512_##op##_si512
#define vec_set64(x) _mm512_set1_epi64((int64_t)(x))
#define vec_repeat128(x) _mm512_broadcast_i32x4(x)
#define vec_xor3(a, b, c) _mm512_ternarylogic_epi64(a, b, c, 0x96)
#define vec_select(mask, if_set, if_clear) _mm512_ternarylogic_epi64(mask, if_set, if_clear, 0xca)
#define vec_dot16(sum, a, b) _mm512_dpwssd_epi32(sum, a, b)
#else
typedef __m256i vec;
#define VEC_BYTES 32
#define VEC(op) _mm256_##op
#define VEC_WHOLE(op) _mm256_##op##_si256
#define vec_set64(x) _mm256_set1_epi64x((int64_t)(x))
#define vec_repeat128(x) _mm256_broadcastsi128_si256(x)
#define vec_xor3(a, b, c) vec_xor(vec_xor(a, b), c)
#define vec_select(mask, if_set, if_clear) vec_or(vec_and(mask, if_set), vec_andnot(mask, if_clear))
#define vec_dot16(sum, a, b) vec_add32(sum, vec_madd16(a, b))
#endif

#define VEC_LANES16 (VEC_BYTES / 2)
#define VEC_LANES32 (VEC_BYTES / 4)

/* Memory, at any alignment. */
#define vec_load(in) VEC_WHOLE(loadu)((const void *)(in))
#define vec_store(out, x) VEC_WHOLE(storeu)((void *)(out), x)
#define vec_load_repeat128(in) vec_repeat128(_mm_loadu_si128((const void *)(in)))

/* 256 bits at either width. gcc has _mm256_loadu2_m128i only from version 10. */
#define load_halves256(low, high) _mm256_setr_m128i(_mm_loadu_si128((const void *)(low)), _mm_loadu_si128((const void *)(high)))

#define vec_zero() VEC_WHOLE(setzero)()
#define vec_set8(x) VEC(set1_epi8)((int8_t)(x))
#define vec_set16(x) VEC(set1_epi16)((int16_t)(x))
#define vec_set32(x) VEC(set1_epi32)((int32_t)(x))

#define vec_and VEC_WHOLE(and)
#define vec_or VEC_WHOLE(or)
#define vec_xor VEC_WHOLE(xor)
#define vec_andnot VEC_WHOLE(andnot) /* ~a & b */

#define vec_add16 VEC(add_epi16)
#define vec_add32 VEC(add_epi32)
#define vec_sub8 VEC(sub_epi8)
#define vec_sub16 VEC(sub_epi16)

#define vec_mullo16 VEC(mullo_epi16)
#define vec_mulhi16 VEC(mulhi_epi16)
#define vec_mulhi_u16 VEC(mulhi_epu16)
#define vec_mulhrs16 VEC(mulhrs_epi16)
#define vec_madd16 VEC(madd_epi16)
#define vec_maddubs VEC(maddubs_epi16)

#define vec_shl16 VEC(slli_epi16)
#define vec_shl32 VEC(slli_epi32)
#define vec_shl64 VEC(slli_epi64)
#define vec_shr16 VEC(srli_epi16)
#define vec_shr32 VEC(srli_epi32)
#define vec_shr64 VEC(srli_epi64)
#define vec_sar16 VEC(srai_epi16)

#define vec_min_u8 VEC(min_epu8)
#define vec_min_u16 VEC(min_epu16)
#define vec_min32 VEC(min_epi32)
#define vec_max32 VEC(max_epi32)

#define vec_shuffle8 VEC(shuffle_epi8)
#define vec_unpacklo16 VEC(unpacklo_epi16)
#define vec_unpackhi16 VEC(unpackhi_epi16)
#define vec_unpacklo32 VEC(unpacklo_epi32)
#define vec_unpackhi32 VEC(unpackhi_epi32)
#define vec_unpacklo64 VEC(unpacklo_epi64)
#define vec_unpackhi64 VEC(unpackhi_epi64)
#define vec_packs16 VEC(packs_epi16)
#define vec_packus16 VEC(packus_epi16)
#define vec_packus32 VEC(packus_epi32)

/*
 * Keeps a vector in a register, and its value hidden from the optimiser. PQClean runs clang-tidy without
 * -mavx2, and MemorySanitizer takes an assembly operand as a use of every lane, the surplus ones too.
 */
#if AMXKEM_GNU_C && !defined(__clang_analyzer__) && !defined(AMXKEM_SANITIZED)
#define VEC_OPAQUE(x) __asm__("" : "+v"(x))
#else
#define VEC_OPAQUE(x) ((void)(x))
#endif

#endif
