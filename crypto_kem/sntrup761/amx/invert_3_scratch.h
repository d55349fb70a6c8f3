/* Generated from src/sntrup/vector/invert_3_scratch.h; edit that and run `make generate`. */
#ifndef SNTRUP_INVERT_3_SCRATCH_H
#define SNTRUP_INVERT_3_SCRATCH_H

#include "poly.h"

typedef struct {
    int16_t trits[POLY_LENGTH] ALIGNED(64);
    int16_t natural[2][POLY_LENGTH / 16], interleaved[2][POLY_LENGTH / 16]; /* bit planes */
} r3_invert_scratch;

#endif
