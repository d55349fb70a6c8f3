/* Generated from src/sntrup/amx/invert_scratch.h; edit that and run `make generate`. */
#ifndef SNTRUP_INVERT_SCRATCH_H
#define SNTRUP_INVERT_SCRATCH_H

#include "invert_3_scratch.h"

/* The CPU's side; AMX's is in mul_scratch. */
typedef struct {
    poly f, g;
    int16_t entries[2][2][64];
} rq_invert_scratch;

#endif
