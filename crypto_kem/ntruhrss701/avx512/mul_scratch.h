/* Generated from src/ntru/vector/mul_scratch.h; edit that and run `make generate`. */
/* What the vector product needs beside its operands. */
#ifndef NTRU_MUL_SCRATCH_H
#define NTRU_MUL_SCRATCH_H

#include "base/compiler.h"
#include "params.h"
#include "polymul/plan.h"

#include <stdint.h>

/* Chooses a constant by the parameter set, for the plans in mul_plan.h. */
#define BY_N(n509, n677, n701, n821) \
    ((NTRU_N == 509) * (n509) + (NTRU_N == 677) * (n677) + (NTRU_N == 701) * (n701) + (NTRU_N == 821) * (n821))

#include "mul_plan.h"

typedef struct {
    ALIGNED(64) uint16_t words[POLYMUL_SCRATCH(MUL_FIRST, MUL_MIDDLE, MUL_LAST, MUL_LEAF)];
} mul_scratch;

#endif
