/* Generated from src/ntru/avx2/binary.h; edit that and run `make generate`. */
/* The kernels of the inversion mod 2, on AVX2. binary_portable.h states what each does. */
#ifndef NTRU_BINARY_H
#define NTRU_BINARY_H

#include "base/bytes.h"
#include "bits.h"
#include "poly.h"
#include "x86/vec.h"

/* The permutation undoes the interleaving that packing makes. */
static ALWAYS_INLINE void bits_from_poly(bits *r, const poly *a) {
    for (size_t i = 0; i < POLY_LENGTH; i += 32) {
        const vec signs = vec_packs16(vec_shl16(vec_load(a->coeffs + i), 15), vec_shl16(vec_load(a->coeffs + i + 16), 15));
        store32_le((uint8_t *)r->words + i / 8, (uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(signs, 0xd8)));
    }
}

static ALWAYS_INLINE void bits_to_poly(poly *r, const bits *a) {
    static const uint16_t to_top[16] = {32768, 16384, 8192, 4096, 2048, 1024, 512, 256, 128, 64, 32, 16, 8, 4, 2, 1};
    for (size_t i = 0; i < POLY_LENGTH; i += 16) {
        const vec word = vec_set16(load16_le((const uint8_t *)a->words + i / 8));
        vec_store(r->coeffs + i, vec_shr16(vec_mullo16(word, vec_load(to_top)), 15));
    }
}

static ALWAYS_INLINE __m128i load_limb(const bits *a, size_t i) {
    return _mm_loadu_si128((const void *)(a->words + 2 * i));
}

static ALWAYS_INLINE __m128i sum_of_halves(__m128i a) {
    return a ^ _mm_shuffle_epi32(a, 0x4e);
}

/* Column by column over 128-bit limbs, with Karatsuba's three products for each pair of limbs. */
static ALWAYS_INLINE void carryless_product(wide_bits *restrict r, const bits *a, const bits *b) {
    const __m128i zero = _mm_setzero_si128();
    __m128i carry = zero;
    UNROLL
    for (size_t k = 0; k < 2 * BITS_LIMBS; k++) {
        __m128i low = zero, middle = zero, high = zero;
        UNROLL
        for (size_t i = 0; i < BITS_LIMBS; i++) {
            if (i <= k && k - i < BITS_LIMBS) {
                const __m128i x = load_limb(a, i), y = load_limb(b, k - i);
                low ^= _mm_clmulepi64_si128(x, y, 0x00);
                high ^= _mm_clmulepi64_si128(x, y, 0x11);
                middle ^= _mm_clmulepi64_si128(sum_of_halves(x), sum_of_halves(y), 0x00);
            }
        }
        middle ^= low ^ high;
        _mm_storeu_si128((void *)(r->words + 2 * k), carry ^ low ^ _mm_slli_si128(middle, 8));
        carry = high ^ _mm_srli_si128(middle, 8);
    }
}

static ALWAYS_INLINE vec advance_positions(vec positions, uint32_t distance) {
    const vec sum = vec_add16(positions, vec_set16(distance));
    return vec_min_u16(sum, vec_sub16(sum, vec_set16(NTRU_N)));
}

/*
 * A shuffle gives 0 for a negative index, so index i reads from limbs 0 to i/16. Each limb has the one
 * before it added, which leaves only the last in the sum.
 */
static ALWAYS_INLINE void gather_bits(bits *restrict r, const bits *restrict a, uint32_t stride) {
    const vec bit_masks = vec_set64(0x8040201008040201);
    vec limbs[BITS_LIMBS], low, high;
    uint16_t first[16];

    UNROLL
    for (size_t k = 0; k < BITS_LIMBS; k++) {
        limbs[k] = vec_repeat128(load_limb(a, k));
        if (k > 0) {
            limbs[k] ^= vec_repeat128(load_limb(a, k - 1));
        }
    }
    for (uint32_t i = 0; i < 16; i++) {
        first[i] = mod_n((i + (i & 8)) * stride); /* packing will put `high` between the halves */
    }
    low = vec_load(first);
    high = advance_positions(low, mod_n(8 * stride));

    NO_UNROLL
    for (size_t i = 0; i < POLY_LENGTH / 8; i += 4) {
        const vec offset = vec_packus16(low & vec_set16(7), high & vec_set16(7));
        const vec mask = vec_shuffle8(bit_masks, offset);
        vec index = vec_packus16(vec_shr16(low, 3), vec_shr16(high, 3)), found = vec_zero();
        UNROLL
        for (size_t k = 0; k < BITS_LIMBS; k++) {
            found ^= vec_shuffle8(limbs[k], index);
            index = vec_sub8(index, vec_set8(16));
        }
        store32_le((uint8_t *)r->words + i, (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(found & mask, mask)));
        low = advance_positions(low, mod_n(32 * stride));
        high = advance_positions(high, mod_n(32 * stride));
    }
}

#endif
