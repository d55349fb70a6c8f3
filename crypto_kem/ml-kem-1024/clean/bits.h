/* Generated from src/mlkem/portable/bits.h; edit that and run `make generate`. */
/* Fields of d bits in a little-endian string of 256 of them. */
#ifndef MLKEM_BITS_H
#define MLKEM_BITS_H

#include "lanes.h"

/* Eight fields end on a byte, so unrolling that many makes every shift a constant. */
#define FOR_EACH_STEP(i) \
    for (size_t octet = 0; octet < 32; octet++) \
        UNROLL for (size_t i = 8 * octet, field = 0; field < 8; field++, (i)++)

/* Field i, times 2^at. */
static ALWAYS_INLINE lanes bits_load(const uint8_t *in, size_t i, int d, int at) {
    size_t first = i % 8 * (size_t)d;
    uint32_t window = 0;
    in += i / 8 * (size_t)d + first / 8;
    for (size_t k = 0; 8 * k < first % 8 + (size_t)d; k++) {
        window |= (uint32_t)in[k] << (8 * k);
    }
    window = (window >> (first % 8)) & ((1U << d) - 1);
    OPAQUE(window); /* a compiler that knows it to be one bit may branch on it */
    return (lanes)(window << at);
}

/* Sets field i to the low bits of x. Fields must be stored in order. */
static ALWAYS_INLINE void bits_store(uint8_t *out, size_t i, int d, lanes x) {
    size_t first = i % 8 * (size_t)d;
    uint32_t window = ((uint32_t)x & ((1U << d) - 1)) << (first % 8);
    out += i / 8 * (size_t)d + first / 8;
    if (first % 8 != 0) {
        window |= out[0];
    }
    for (size_t k = 0; 8 * k < first % 8 + (size_t)d; k++) {
        out[k] = (uint8_t)(window >> (8 * k));
    }
}

#endif
