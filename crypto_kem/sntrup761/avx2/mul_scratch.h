/* Generated from src/sntrup/transform/mul_scratch.h; edit that and run `make generate`. */
#ifndef SNTRUP_MUL_SCRATCH_H
#define SNTRUP_MUL_SCRATCH_H

#include "poly.h"

typedef struct {
    int16_t spectra[2][2 * POLY_LENGTH] ALIGNED(64);
} mul_scratch;

static inline void mul_begin(void) {
}

static inline void mul_end(void) {
}

#endif
