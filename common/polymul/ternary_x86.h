/*
 * The exact product mod x^n - 1 of two polynomials with coefficients -1, 0 and 1, for odd n < 1023.
 *
 * Two coefficients share a word, as x + 2^11 y, so one multiplication makes four terms, and the Hankel
 * product R of the packed operands has half the size. With a and b as the v and t of cyclic.h:
 *
 *     T[k] = t[2k] + 2^11 t[2k + 1]       V[j] = v[2j + 1] + 2^11 v[2j]
 *     R[i] = low[i] + 2^11 r[2i] + 2^22 high[i],   and   r[2i + 1] = high[i] + low[i + 1]
 *
 * |r| <= n and |low|, |high| <= (n + 1)/2 fit their fields of a 32-bit sum. Three Karatsuba steps fit
 * too: they lose no bit, and the operands grow to 8 (2^11 + 1) < 2^15.
 */
#ifndef AMXKEM_POLYMUL_TERNARY_X86_H
#define AMXKEM_POLYMUL_TERNARY_X86_H

#include <string.h>

#include "polymul/hankel.h"
#include "polymul/leaf_256.h"

enum { TERNARY_FIELD = 11 };

/* A Hankel product of size m. Each 32-bit result takes two words of r. */
typedef void ternary_product(size_t m, uint16_t *r, const uint16_t *v, const uint16_t *t, uint16_t *memory);

static ALWAYS_INLINE void ternary_leaf(size_t m, uint16_t *r, const uint16_t *v, const uint16_t *t, uint16_t *memory) {
    __m256i sums[LEAF_MAX_BLOCKS][2];

    (void)memory;
    leaf_256_sums(sums, v, t, m);
    UNROLL
    for (size_t i = 0; i < (m + 15) / 16; i++) {
        const __m256i low = _mm256_unpacklo_epi32(sums[i][0], sums[i][1]);
        const __m256i high = _mm256_unpackhi_epi32(sums[i][0], sums[i][1]);

        _mm256_storeu_si256((void *)(r + 32 * i), _mm256_permute2x128_si256(low, high, 0x20));
        _mm256_storeu_si256((void *)(r + 32 * i + 16), _mm256_permute2x128_si256(low, high, 0x31));
    }
}

/* hankel_two_ways with 32-bit results, over products of size m. It takes 9m words, and padding. */
static ALWAYS_INLINE void ternary_step(size_t m, ternary_product *smaller, uint16_t *r, const uint16_t *v,
                                       const uint16_t *t, uint16_t *memory) {
    const size_t pitch = HANKEL_ROUND(2 * m) + 32;
    uint16_t *u = memory, *products = u + HANKEL_ROUND(3 * m);
    const uint16_t *vector = products, *matrix = t + m;

    hankel_split_in_two(m, u, products, v, t);
    NO_UNROLL
    for (size_t p = 0; p < 3; p++) {
        smaller(m, products + pitch * p, vector, matrix, products + 3 * pitch);
        vector = v + m * p;
        matrix = u + m * p;
    }
    for (size_t i = hankel_vectors(2 * m); i > 0; i--) {
        const size_t at = LANES * (i - 1);
        const vec shared = vec_load(products + at);

        vec_store(r + at, vec_sub32(shared, vec_load(products + pitch + at)));
        vec_store(r + 2 * m + at, vec_add32(shared, vec_load(products + 2 * pitch + at)));
    }
}

static ALWAYS_INLINE void ternary_last_step(size_t m, uint16_t *r, const uint16_t *v, const uint16_t *t,
        uint16_t *memory) {
    ternary_step(m / 2, ternary_leaf, r, v, t, memory);
}

static ALWAYS_INLINE void ternary_middle_step(size_t m, uint16_t *r, const uint16_t *v, const uint16_t *t,
        uint16_t *memory) {
    ternary_step(m / 2, ternary_last_step, r, v, t, memory);
}

/* Packs 2 LANES coefficients. */
static ALWAYS_INLINE vec ternary_pack(const uint16_t *in) {
    const vec weights = vec_set32(1 + (1 << (16 + TERNARY_FIELD)));
    const vec packed = vec_packs32(vec_madd16(vec_load(in), weights), vec_madd16(vec_load(in + LANES), weights));

    #if AMXKEM_AVX512
    return _mm512_permutexvar_epi64(_mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0), packed);
    #else
    return _mm256_permute4x64_epi64(packed, 0xd8);
    #endif
}

/* Packs LANES words of V and of each period of T, from word `at`. The second period starts at b[0]. */
static ALWAYS_INLINE void ternary_pack_at(size_t at, uint16_t *v, uint16_t *t, const uint16_t *a, const uint16_t *b,
        size_t half) {
    vec_store(v + at, lanes_reverse(ternary_pack(a + 1 + 2 * (half - LANES - at))));
    vec_store(t + at, ternary_pack(b + 1 + 2 * at));
    vec_store(t + half + at, ternary_pack(b + 2 * at));
}

/* LANES coefficients of r, from R[i] onward. Each bias undoes the borrow of the fields below. */
static ALWAYS_INLINE vec ternary_unpack(const uint16_t *sums) {
    const vec biased = vec_add32(vec_load(sums), vec_set32(1 << (TERNARY_FIELD - 1)));
    const vec even = vec_sar32(vec_shl32(biased, 32 - 2 * TERNARY_FIELD), 32 - TERNARY_FIELD);
    const vec high = vec_sar32(vec_add32(biased, vec_set32(1 << (2 * TERNARY_FIELD - 1))), 2 * TERNARY_FIELD);
    const vec next_low = vec_sar32(vec_shl32(vec_load(sums + 2), 32 - TERNARY_FIELD), 32 - TERNARY_FIELD);

    return vec_or(vec_and(even, vec_set32(0xffff)), vec_shl32(vec_add32(high, next_low), 16));
}

/* As polymul_cyclic, with POLYMUL_TERNARY_SCRATCH(n) words. */
static ALWAYS_INLINE void polymul_cyclic_ternary(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n,
        uint16_t *scratch) {
    const size_t half = n / 2, size = (half + 8) / 8 * 8;
    uint16_t *t = scratch, *v = t + HANKEL_ROUND(2 * size + 64), *memory = v + HANKEL_ROUND(size + 32);

    DEBUG_ASSERT(n % 2 == 1 && half > LANES && n < 1023);
    NO_UNROLL
    for (size_t at = 0; at < half - LANES; at += LANES) {
        ternary_pack_at(at, v, t, a, b, half);
    }
    ternary_pack_at(half - LANES, v, t, a, b, half);
    vec_store(v + half, vec_zero());
    vec_store(t + 2 * half, vec_zero());
    v[half] = (uint16_t)(a[0] << TERNARY_FIELD);
    t[2 * half] = b[n - 1];

    ternary_step(size / 2, ternary_middle_step, t, v, t, memory);
    NO_UNROLL
    for (size_t i = 0; i < n; i += LANES) {
        vec_store(r + i, ternary_unpack(t + i));
    }
    memset(r + n, 0, (HANKEL_ROUND(n) - n) * sizeof * r);
}

#endif
