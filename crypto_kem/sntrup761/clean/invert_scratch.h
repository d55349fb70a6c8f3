/* Generated from src/sntrup/portable/invert_scratch.h; edit that and run `make generate`. */
#ifndef SNTRUP_INVERT_SCRATCH_H
#define SNTRUP_INVERT_SCRATCH_H

#include "poly.h"

typedef struct {
    poly f, g, v, r;
} divstep_state;

typedef divstep_state rq_invert_scratch;
typedef divstep_state r3_invert_scratch;

#endif
