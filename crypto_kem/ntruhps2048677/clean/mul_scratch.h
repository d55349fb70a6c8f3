/* Generated from src/ntru/portable/mul_scratch.h; edit that and run `make generate`. */
/* What the portable product needs beside its operands. */
#ifndef NTRU_MUL_SCRATCH_H
#define NTRU_MUL_SCRATCH_H

#include "params.h"

#include <stdint.h>

#define MUL_SPILL_BYTES 1024

typedef struct {
    uint16_t a[NTRU_N];
    uint16_t b_twice[2 * NTRU_N + 32]; /* two periods of b, then zeros for r's padding to read */
} mul_scratch;

#endif
