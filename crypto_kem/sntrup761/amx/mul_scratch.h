/* Generated from src/sntrup/amx/mul_scratch.h; edit that and run `make generate`. */
#ifndef SNTRUP_MUL_SCRATCH_H
#define SNTRUP_MUL_SCRATCH_H

#include "amx/amx.h"
#include "poly.h"

/* All that AMX reads and writes. */
typedef struct {
    int16_t columns[AMX_LANES][2 * AMX_LANES] ALIGNED(128); /* the extended factor, transposed */
    int16_t rows[2 * POLY_LENGTH];                          /* the extended factor, and later the product */
    int16_t padded[AMX_LANES + POLY_LENGTH + AMX_LANES];    /* the other factor */
    int16_t multiples[AMX_LANES];                           /* of q */
} mul_scratch;

static inline void mul_begin(void) {
    amx_begin();
}

static inline void mul_end(void) {
    amx_end();
}

#endif
