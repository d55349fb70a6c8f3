/* Generated from src/sntrup/portable/mul_scratch.h; edit that and run `make generate`. */
#ifndef SNTRUP_MUL_SCRATCH_H
#define SNTRUP_MUL_SCRATCH_H

#include "poly.h"

typedef struct {
    int16_t reversed[2 * POLY_LENGTH]; /* one factor, then zeros */
    int16_t product[2 * POLY_LENGTH];
} mul_scratch;

static inline void mul_begin(void) {
}

static inline void mul_end(void) {
}

#endif
