/* Generated from src/sntrup/amx/mul_scratch.h; edit that and run `make generate`. */
/* The memory that AMX reads and writes. */
#ifndef SNTRUP_MUL_SCRATCH_H
#define SNTRUP_MUL_SCRATCH_H

#include "poly.h"

#include "amx/amx.h"

/* For mul.c. */
typedef struct {
    int16_t columns[AMX_LANES][2 * AMX_LANES] ALIGNED(128); /* the extended factor, transposed */
    int16_t rows[2 * POLY_LENGTH];                          /* the extended factor, and later the product */
    int16_t padded[AMX_LANES + POLY_LENGTH + AMX_LANES];    /* the other factor */
} toeplitz_scratch;

/* For invert_q.c. */
typedef struct {
    int16_t columns[16][2][4 * AMX_LANES] ALIGNED(128); /* the state, transposed */
    int16_t ring[2][2 * 64];                            /* a leaf's matrix */
} jump_scratch;

typedef union {
    toeplitz_scratch toeplitz;
    jump_scratch jump;
} mul_scratch;

static inline void mul_begin(void) {
    amx_begin();
}

static inline void mul_end(void) {
    amx_end();
}

#endif
