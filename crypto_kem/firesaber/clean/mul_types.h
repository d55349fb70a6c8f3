/* Generated from src/saber/portable/mul_types.h; edit that and run `make generate`. */
#ifndef SABER_MUL_TYPES_H
#define SABER_MUL_TYPES_H

#include "poly.h"

/* Stack that the scheme's own functions use. */
#define MUL_SPILL_BYTES 1024

/* -s, then s: the coefficients of x^i s are the 256 that start at 256 - i. */
typedef struct {
    uint16_t extended[SABER_L][2 * SABER_N];
} mul_secret;

typedef uint8_t mul_public_scratch; /* none is needed */

#endif
