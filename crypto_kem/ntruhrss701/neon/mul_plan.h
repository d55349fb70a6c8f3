/* Generated from src/ntru/neon/mul_plan.h; edit that and run `make generate`. */
/* The splits that take the fewest NEON instructions; see polymul/plan.h. */
#ifndef NTRU_MUL_PLAN_H
#define NTRU_MUL_PLAN_H

enum {
    MUL_FIRST = BY_N(4, 5, 3, 5),
    MUL_MIDDLE = BY_N(2, 1, 3, 1),
    MUL_LAST = BY_N(2, 3, 2, 3),
    MUL_LEAF = BY_N(32, 46, 40, 56)
};

#endif
