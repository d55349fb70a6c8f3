/* Generated from src/frodo/x86/sums.h; edit that and run `make generate`. */
/* Accumulators for dot products of 16-bit pairs. Only the low half of each 32-bit lane counts. */
#ifndef FRODO_SUMS_H
#define FRODO_SUMS_H

#include <string.h>

#include "sizes.h"
#include "x86/vec.h"

/* Vectors for each of the eight rows of the secret: together, half of the registers. */
#define SUM_VECTORS (VEC_BYTES / 32)

typedef struct {
    vec of[FRODO_NBAR][SUM_VECTORS];
} sums;

static ALWAYS_INLINE void clear_sums(sums *sum) {
    UNROLL
    for (size_t k = 0; k < FRODO_NBAR; k++) {
        UNROLL
        for (size_t v = 0; v < SUM_VECTORS; v++) {
            sum->of[k][v] = vec_zero();
        }
    }
}

/* The barrier keeps compilers from summing the products first, which would need more registers. */
static ALWAYS_INLINE void add_products(vec sum[SUM_VECTORS], const vec a[SUM_VECTORS], vec factor) {
    UNROLL
    for (size_t v = 0; v < SUM_VECTORS; v++) {
        vec total = vec_dot16(sum[v], a[v], factor);
        VEC_OPAQUE(total);
        sum[v] = total;
    }
}

static ALWAYS_INLINE vec repeat_pair(const uint16_t *entries) {
    uint32_t pair;
    memcpy(&pair, entries, sizeof pair);
    return vec_set32(pair);
}

/* The low halves: in each 128 bits, four of a's and then four of b's. */
static ALWAYS_INLINE vec narrow(vec a, vec b) {
    return vec_packus32(vec_and(a, vec_set32(0xffff)), vec_and(b, vec_set32(0xffff)));
}

#endif
