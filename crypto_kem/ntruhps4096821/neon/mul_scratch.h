/* Generated from src/ntru/vector/mul_scratch.h; edit that and run `make generate`. */
/* What the vector products need beside their operands. */
#ifndef NTRU_MUL_SCRATCH_H
#define NTRU_MUL_SCRATCH_H

#include "params.h"

#include "base/compiler.h"
#include "polymul/plan.h"

#include <stdint.h>

/* Chooses a constant by the parameter set, for mul_plan.h. */
#define BY_N(n509, n677, n701, n821) \
    ((NTRU_N == 509) * (n509) + (NTRU_N == 677) * (n677) + (NTRU_N == 701) * (n701) + (NTRU_N == 821) * (n821))

#include "mul_plan.h"

/* Only q = 2^13 leaves so few spare bits that a plan for 12 is another, and faster. */
enum { MUL_HAS_NARROW_PLAN = NTRU_LOG_Q > 12 };

typedef union {
    ALIGNED(64) uint16_t full[POLYMUL_SCRATCH(MUL_FIRST, MUL_MIDDLE, MUL_LAST, MUL_LEAF)];
    uint16_t narrow[1 + MUL_HAS_NARROW_PLAN * POLYMUL_SCRATCH(NARROW_FIRST, NARROW_MIDDLE, NARROW_LAST, NARROW_LEAF)];
} mul_scratch;

#endif
