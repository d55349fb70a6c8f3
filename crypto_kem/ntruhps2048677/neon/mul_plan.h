/* Generated from src/ntru/neon/mul_plan.h; edit that and run `make generate`. */
/* The splits that take the fewest NEON instructions; see polymul/plan.h. */
#ifndef NTRU_MUL_PLAN_H
#define NTRU_MUL_PLAN_H

#define MUL_SPILL_BYTES 1024

enum {
    MUL_FIRST = BY_N(4, 5, 3, 5),
    MUL_MIDDLE = BY_N(2, 3, 3, 3),
    MUL_LAST = BY_N(2, 2, 2, 1),
    MUL_LEAF = BY_N(32, 24, 40, 56)
};

/* For n = 701, where 12 bits are enough. */
enum { NARROW_FIRST = 5, NARROW_MIDDLE = 3, NARROW_LAST = 2, NARROW_LEAF = 24 };

#endif
