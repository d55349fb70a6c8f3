/* Generated from src/ntru/bits.h; edit that and run `make generate`. */
/* Polynomials mod (2, x^n - 1), one bit to a coefficient. */
#ifndef NTRU_BITS_H
#define NTRU_BITS_H

#include "base/compiler.h"
#include "params.h"

#define BITS_WORDS ((NTRU_N + 63) / 64)
#define BITS_LIMBS ((NTRU_N + 127) / 128)

/* Bits from n on are zero. */
typedef struct {
    ALIGNED(64) uint64_t words[16];
} bits;

/* A product before its reduction. */
typedef struct {
    ALIGNED(64) uint64_t words[32];
} wide_bits;

/* x mod n, for x < 2^22, with no divide instruction at any optimisation level. */
static ALWAYS_INLINE uint16_t mod_n(uint32_t x) {
    return (uint16_t)(x - (uint32_t)(x * (UINT64_C(0xffffffff) / NTRU_N + 1) >> 32) * NTRU_N);
}

#endif
