/* Generated from src/saber/portable/fields_portable.h; edit that and run `make generate`. */
/* The bit fields of pack.c in plain C. Eight fields fill `bits` bytes; four fit a 64-bit word. */
#ifndef SABER_FIELDS_PORTABLE_H
#define SABER_FIELDS_PORTABLE_H

#include "base/bytes.h"
#include "poly.h"

static ALWAYS_INLINE uint64_t low_bits(uint64_t x, size_t count) {
    return x & ((UINT64_C(1) << count) - 1);
}

static ALWAYS_INLINE void read_fields(poly *r, const uint8_t *in, size_t bits, size_t kept) {
    const uint16_t sign = (uint16_t)(1U << (kept - 1));
    for (size_t i = 0; i < SABER_N; i += 8, in += bits) {
        UNROLL
        for (size_t k = 0; k < 8; k++) {
            size_t start = k * bits;
            uint64_t window = load_le(in + (start >> 3), ((start & 7) + kept + 7) >> 3);
            r->coeffs[i + k] = (uint16_t)((low_bits(window >> (start & 7), kept) ^ sign) - sign);
        }
    }
}

static ALWAYS_INLINE uint64_t join_four(const uint16_t *coeffs, size_t bits) {
    uint64_t word = 0;
    UNROLL
    for (size_t k = 0; k < 4; k++) {
        word |= low_bits(coeffs[k], bits) << (k * bits);
    }
    return word;
}

static ALWAYS_INLINE void write_fields(uint8_t *out, const poly *a, size_t bits) {
    for (size_t i = 0; i < SABER_N; i += 8, out += bits) {
        uint64_t low = join_four(a->coeffs + i, bits), high = join_four(a->coeffs + i + 4, bits);
        if (bits <= 8) {
            store_le(out, low | high << (4 * bits), bits);
        } else {
            store64_le(out, low | high << (4 * bits));
            store_le(out + 8, high >> (64 - 4 * bits), bits - 8);
        }
    }
}

static ALWAYS_INLINE void read_binomial(poly *r, const uint8_t *in, size_t bits) {
    const size_t half = bits >> 1;
    read_fields(r, in, bits, bits);
    for (size_t i = 0; i < SABER_N; i++) {
        /* Both halves count their ones at once, each in its own bits. */
        unsigned ones = 0;
        for (size_t k = 0; k < half; k++) {
            ones += ((unsigned)r->coeffs[i] >> k) & (1U | 1U << half);
        }
        r->coeffs[i] = (uint16_t)(low_bits(ones, half) - (ones >> half));
    }
}

#endif
