/* Generated from src/sntrup/transform/invert_scratch.h; edit that and run `make generate`. */
#ifndef SNTRUP_INVERT_SCRATCH_H
#define SNTRUP_INVERT_SCRATCH_H

#include "invert_3_scratch.h"

/* A jump takes six times its size for itself, and the sizes are POLY_LENGTH twice and then halve. */
typedef struct {
    poly f, g;
    int16_t result[4 * POLY_LENGTH];
    int16_t jumps[6 * 3 * POLY_LENGTH];
} rq_invert_scratch;

#endif
