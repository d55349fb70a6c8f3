/* Generated from src/ntru/avx512/binary.h; edit that and run `make generate`. */
/* The kernels of the inversion mod 2, on AVX-512. binary_portable.h states what each does. */
#ifndef NTRU_BINARY_H
#define NTRU_BINARY_H

#include "base/bytes.h"
#include "bits.h"
#include "poly.h"
#include "tables.h"
#include "x86/vec.h"

#define INDEX(i) (i)

static ALWAYS_INLINE void store_low_bits(uint8_t *out, vec x) {
    store32_le(out, _mm512_test_epi16_mask(x, vec_set16(1)));
}

static ALWAYS_INLINE void bits_from_poly(bits *r, const poly *a) {
    for (size_t i = 0; i < POLY_LENGTH; i += 32) {
        store_low_bits((uint8_t *)r->words + i / 8, vec_load(a->coeffs + i));
    }
}

static ALWAYS_INLINE void bits_to_poly(poly *r, const bits *a) {
    static const uint16_t positions[32] = {TABLE32(INDEX, 0)};
    for (size_t i = 0; i < POLY_LENGTH; i += 32) {
        const vec word = vec_set32(load32_le((const uint8_t *)a->words + i / 8));
        vec_store(r->coeffs + i, _mm512_multishift_epi64_epi8(vec_load(positions), word) & vec_set16(1));
    }
}

#define BITS_VECTORS ((BITS_LIMBS + 3) / 4)
#define PRODUCT_VECTORS ((2 * BITS_LIMBS + 3) / 4)

/* Vector k of x, moved up by `words` < 8 words. */
static ALWAYS_INLINE vec moved_up(const vec *x, size_t count, size_t k, size_t words) {
    static const uint64_t indices[16] = {TABLE16(INDEX, 0)};
    vec below = vec_zero(), here = vec_zero();
    if (k > 0 && k <= count) {
        below = x[k - 1];
    }
    if (k < count) {
        here = x[k];
    }
    return _mm512_permutex2var_epi64(below, vec_load(indices + 8 - words), here);
}

/* Each limb of a multiplies b, moved up to meet it, four limbs at a time. */
static ALWAYS_INLINE void carryless_product(wide_bits *restrict r, const bits *a, const bits *b) {
    const vec whole[2] = {vec_load(b->words), vec_load(b->words + 8)};
    vec low[PRODUCT_VECTORS], middle[PRODUCT_VECTORS], high[PRODUCT_VECTORS];

    UNROLL
    for (size_t k = 0; k < PRODUCT_VECTORS; k++) {
        low[k] = middle[k] = high[k] = vec_zero();
    }
    UNROLL
    for (size_t i = 0; i < BITS_LIMBS; i++) {
        const vec x = vec_load_repeat128(a->words + 2 * i);
        const vec x_sum = x ^ _mm512_shuffle_epi32(x, _MM_PERM_BADC);
        UNROLL
        for (size_t k = 0; k < (i % 4 + BITS_LIMBS + 3) / 4; k++) {
            const vec y = moved_up(whole, BITS_VECTORS, k, 2 * (i % 4));
            low[i / 4 + k] ^= _mm512_clmulepi64_epi128(x, y, 0x00);
            high[i / 4 + k] ^= _mm512_clmulepi64_epi128(x, y, 0x11);
            middle[i / 4 + k] ^= _mm512_clmulepi64_epi128(x_sum, y ^ _mm512_shuffle_epi32(y, _MM_PERM_BADC), 0x00);
        }
    }
    UNROLL
    for (size_t k = 0; k < PRODUCT_VECTORS; k++) {
        middle[k] = vec_xor3(middle[k], low[k], high[k]); /* Karatsuba's middle term */
        vec_store(r->words + 8 * k, vec_xor3(low[k], moved_up(middle, PRODUCT_VECTORS, k, 1), moved_up(high, PRODUCT_VECTORS, k, 2)));
    }
}

/* The whole input is a table of 64 words in two registers. */
static ALWAYS_INLINE void gather_bits(bits *restrict r, const bits *restrict a, uint32_t stride) {
    static const uint16_t lanes[32] = {TABLE32(INDEX, 0)};
    const vec low = vec_load(a->words), high = vec_load(a->words + 8), n = vec_set16(NTRU_N);
    const vec unreduced = vec_mullo16(vec_load(lanes), vec_set16(stride));
    vec positions = vec_sub16(unreduced, vec_mullo16(vec_mulhi_u16(unreduced, vec_set16(65536 / NTRU_N)), n));

    for (size_t i = 0; i < POLY_LENGTH / 8; i += 4) {
        vec words;
        positions = vec_min_u16(positions, vec_sub16(positions, n)); /* from below 2n to below n */
        words = _mm512_permutex2var_epi16(low, vec_shr16(positions, 4), high);
        store_low_bits((uint8_t *)r->words + i, _mm512_shrdv_epi16(words, words, positions));
        positions = vec_add16(positions, vec_set16(mod_n(32 * stride)));
    }
}

#endif
