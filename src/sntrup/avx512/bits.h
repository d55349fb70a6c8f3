/* The part of the vector vocabulary that bitsliced code uses, at 256 bits: a bit plane is three of those. */
#ifndef SNTRUP_BITS_H
#define SNTRUP_BITS_H

#include "x86/vec.h"

#define LANES 16

typedef __m256i simd;

#define simd_load(in) _mm256_loadu_si256((const void *)(in))
#define simd_store(out, a) _mm256_storeu_si256((void *)(out), a)
#define simd_set _mm256_set1_epi16
#define simd_add _mm256_add_epi16
#define simd_and _mm256_and_si256
#define simd_clear(a, b) _mm256_andnot_si256(b, a)
#define simd_or _mm256_or_si256
#define simd_xor _mm256_xor_si256
#define simd_xor3(a, b, c) _mm256_ternarylogic_epi64(a, b, c, 0x96)
#define simd_select(mask, if_set, if_clear) _mm256_ternarylogic_epi64(if_clear, if_set, mask, 0xd8)
#define simd_shift_left _mm256_slli_epi16
#define simd_shift_right _mm256_srli_epi16
#define simd_negative_mask(a) _mm256_srai_epi16(a, 15)
#define simd_first(a) _mm256_broadcastw_epi16(_mm256_castsi256_si128(a))

static ALWAYS_INLINE simd simd_hidden(simd a) {
    VEC_OPAQUE(a);
    return a;
}

static ALWAYS_INLINE simd simd_slide_down(simd low, simd high) {
    return _mm256_permutex2var_epi16(low, _mm256_setr_epi16(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16), high);
}

#endif
