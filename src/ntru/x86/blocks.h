/* Block kernels for both x86 widths. blocks_portable.h states what each does, and tables.h the layouts. */
#ifndef NTRU_BLOCKS_H
#define NTRU_BLOCKS_H

#include "poly.h"
#include "shuffles.h"
#include "tables.h"

#define Q_BLOCK VEC_LANES16

static ALWAYS_INLINE void pack_q_block(void *out, const void *in) {
    static const uint32_t shifts[16] = {TABLE16(PAIR_SHIFT, 0)};
    static const uint8_t first[64] = {TABLE64(PAIR_FIRST, 0)}, last[64] = {TABLE64(PAIR_LAST, 0)};
    vec pairs = vec_madd16(vec_and(vec_load(in), vec_set16(NTRU_Q - 1)), vec_set32(NTRU_Q << 16 | 1));
    if (PAIR_BITS % 8 == 0) {
        store_packed(out, shuffle_bytes(pairs, first), NTRU_LOG_Q);
    } else {
        pairs = VEC(sllv_epi32)(pairs, vec_load(shifts));
        store_packed(out, vec_or(shuffle_bytes(pairs, first), shuffle_bytes(pairs, last)), NTRU_LOG_Q);
    }
}

#define Q_REACH PACKED_REACH(NTRU_LOG_Q)

static ALWAYS_INLINE void unpack_q_block(void *out, const void *in) {
    static const uint32_t shifts[16] = {TABLE16(PAIR_SHIFT, 0)};
    static const uint8_t spread[64] = {TABLE64(PAIR_SPREAD, 0)};
    const vec pairs = VEC(srlv_epi32)(shuffle_bytes(load_packed(in, NTRU_LOG_Q), spread), vec_load(shifts));
    vec_store(out, interleave_halves(pairs, vec_shl32(pairs, 16 - NTRU_LOG_Q)));
}

#define UNPACK_TRITS_BLOCK (5 * VEC_LANES16)

/* Digit k of a byte b is the third of [0, 1) in which the fractional part of b/3^(k+1) lies. */
#define TRIT_SOURCE(i) ((i) / 10)
#define TRIT_RECIPROCAL(i) (65536 / POWER_OF_3((i) % 5 + 1) + 1)

static ALWAYS_INLINE void unpack_trits_block(void *out, const void *in) {
    static const uint8_t sources[320] = {TABLE160(TRIT_SOURCE, 0), TABLE160(TRIT_SOURCE, 160)};
    static const uint16_t reciprocals[160] = {TABLE160(TRIT_RECIPROCAL, 0)};
    UNROLL
    for (size_t i = 0; i < 5; i++) {
        const vec fractions = vec_mullo16(spread_bytes(in, sources + i * VEC_BYTES), vec_load(reciprocals + i * VEC_LANES16));
        const vec one_more = vec_mulhi_u16(vec_add16(fractions, vec_set16(THIRD + 1)), vec_set16(3));
        vec_store((uint16_t *)out + i * VEC_LANES16, vec_sub16(one_more, vec_set16(1)));
    }
}

#define KEY_BLOCK VEC_LANES32
#define KEY_REACH PACKED_REACH(15)

static ALWAYS_INLINE void unpack_keys_block(void *out, const void *in) {
    static const uint8_t spread[64] = {TABLE64(KEY_SPREAD, 0)};
    static const uint64_t pair_to_bit_0[8] = {0, 4, 0, 4, 0, 4, 0, 4};
    const vec pairs = VEC(srlv_epi64)(shuffle_bytes(load_packed(in, 15), spread), vec_load(pair_to_bit_0));
    const vec first_at_top = vec_shl64(pairs, 2); /* and the second at bit 32 */
    vec_store(out, VEC(sllv_epi32)(first_at_top, vec_set64(UINT64_C(2) << 32)));
}

static ALWAYS_INLINE void running_sums(poly *r, const poly *a) {
    const __m256i word_3_to_upper_half = _mm256_setr_epi64x(-1, 0x0706070607060706, -1, 0x0706070607060706);
    const __m256i word_7 = _mm256_set1_epi16(0x0f0e);
    __m256i carry = _mm256_setzero_si256();
    for (size_t i = 0; i < POLY_LENGTH; i += 16) {
        __m256i x = _mm256_loadu_si256((const void *)(a->coeffs + i)), totals, crossed;
        x = _mm256_add_epi16(x, _mm256_slli_epi64(x, 16));
        x = _mm256_add_epi16(x, _mm256_slli_epi64(x, 32));
        x = _mm256_add_epi16(x, _mm256_shuffle_epi8(x, word_3_to_upper_half));
        totals = _mm256_shuffle_epi8(x, word_7);
        crossed = _mm256_permute2x128_si256(totals, totals, 0x01);
        x = _mm256_add_epi16(x, _mm256_blend_epi32(_mm256_setzero_si256(), crossed, 0xf0));
        _mm256_storeu_si256((void *)(r->coeffs + i), _mm256_add_epi16(x, carry));
        carry = _mm256_add_epi16(carry, _mm256_add_epi16(totals, crossed));
    }
}

#endif
