/* Generated from src/saber/poly.h; edit that and run `make generate`. */
/* Saber's ring Z[x]/(x^256 + 1), its moduli q = 2^13 and p = 2^10, and the sizes that follow. */
#ifndef SABER_POLY_H
#define SABER_POLY_H

#include "base/compiler.h"
#include "params.h"

#define SABER_N 256
#define SABER_EQ 13
#define SABER_EP 10

/* A secret coefficient lies in [-mu/2, mu/2], so this many signed bits hold it. */
#define SECRET_BITS 4

#define SEED_BYTES 32
#define PACKED_BYTES(bits) ((size_t)(bits) * (SABER_N / 8))
#define POLY_Q_BYTES PACKED_BYTES(SABER_EQ)
#define POLY_P_BYTES PACKED_BYTES(SABER_EP)
#define NOISE_BYTES PACKED_BYTES(SABER_MU)
#define VECTOR_Q_BYTES (SABER_L * POLY_Q_BYTES)
#define VECTOR_P_BYTES (SABER_L * POLY_P_BYTES)

/* Coefficients in two's complement. Aligned for AMX's paired loads. */
typedef struct {
    ALIGNED(128) uint16_t coeffs[SABER_N];
} poly;

/* For debug assertions: it branches on the coefficients. */
static inline int poly_is_within(const poly *a, unsigned bound) {
    for (size_t i = 0; i < SABER_N; i++) {
        if ((uint16_t)(a->coeffs[i] + bound) > 2 * bound) {
            return 0;
        }
    }
    return 1;
}

#endif
