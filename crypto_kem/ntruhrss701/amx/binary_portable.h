/* Generated from src/ntru/binary_portable.h; edit that and run `make generate`. */
/* The kernels of the inversion mod 2, in plain C. */
#ifndef NTRU_BINARY_PORTABLE_H
#define NTRU_BINARY_PORTABLE_H

#include "bits.h"
#include "poly.h"

#include <string.h>

/* Collects the low bits of a's coefficients, padding included, into an r that was zero. */
static ALWAYS_INLINE void bits_from_poly(bits *r, const poly *a) {
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        r->words[i >> 6] |= (uint64_t)(a->coeffs[i] & 1) << (i & 63);
    }
}

static ALWAYS_INLINE void bits_to_poly(poly *r, const bits *a) {
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        r->coeffs[i] = a->words[i >> 6] >> (i & 63) & 1;
    }
}

/* The carry-less product, in the first 2 BITS_WORDS words of r. Horner's rule runs over the bits of a word. */
static ALWAYS_INLINE void carryless_product(wide_bits *restrict r, const bits *a, const bits *b) {
    memset(r, 0, sizeof * r);
    for (unsigned bit = 64; bit > 0; bit--) {
        for (size_t i = 2 * BITS_WORDS - 1; i > 0; i--) {
            r->words[i] = r->words[i] << 1 | r->words[i - 1] >> 63;
        }
        r->words[0] <<= 1;
        for (size_t i = 0; i < BITS_WORDS; i++) {
            uint64_t mask = 0 - (a->words[i] >> (bit - 1) & 1);
            OPAQUE(mask);
            for (size_t j = 0; j < BITS_WORDS; j++) {
                r->words[i + j] ^= mask & b->words[j];
            }
        }
    }
}

/* Bit i of r becomes bit (i stride mod n) of a, for a public stride < n. Bits n to 128 BITS_LIMBS may become anything. */
static ALWAYS_INLINE void gather_bits(bits *restrict r, const bits *restrict a, uint32_t stride) {
    for (uint32_t i = 0; i < BITS_WORDS; i++) {
        uint64_t word = 0;
        for (uint32_t bit = 0; bit < 64; bit++) {
            const uint16_t from = mod_n((64 * i + bit) * stride);
            word |= (a->words[from >> 6] >> (from & 63) & 1) << bit;
        }
        r->words[i] = word;
    }
}

#endif
