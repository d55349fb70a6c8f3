/* Generated from src/saber/amx/mul_types.h; edit that and run `make generate`. */
#ifndef SABER_MUL_TYPES_H
#define SABER_MUL_TYPES_H

#include "amx/matvec.h"
#include "poly.h"

/* Stack that the scheme's own functions use. */
#define MUL_SPILL_BYTES 512

typedef struct {
    amx_matvec_table tables[SABER_L];
} mul_secret;

typedef uint8_t mul_public_scratch; /* none is needed */

#endif
