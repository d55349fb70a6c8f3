/* Generated from src/sntrup/vector/invert_scratch.h; edit that and run `make generate`. */
#ifndef SNTRUP_INVERT_SCRATCH_H
#define SNTRUP_INVERT_SCRATCH_H

#include "poly.h"

/* A jump takes six times its size for itself, and the sizes are POLY_LENGTH twice and then halve. */
typedef struct {
    poly f, g;
    int16_t result[4 * POLY_LENGTH];
    int16_t jumps[6 * 3 * POLY_LENGTH];
} rq_invert_scratch;

/* Bit planes of at most 64 words. */
typedef struct {
    int16_t trits[64 * 16] ALIGNED(64);
    int16_t natural[2][64], interleaved[2][64];
} r3_invert_scratch;

#endif
