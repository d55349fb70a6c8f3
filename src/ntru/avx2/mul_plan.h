/* The splits that ran fastest with AVX2 on a Zen 4; see polymul/plan.h. */
#ifndef NTRU_MUL_PLAN_H
#define NTRU_MUL_PLAN_H

#define MUL_SPILL_BYTES 4096 /* with 16 registers, gcc spills much of a leaf */

enum {
    MUL_FIRST = BY_N(4, 5, 4, 5),
    MUL_MIDDLE = BY_N(2, 3, 2, 3),
    MUL_LAST = BY_N(2, 1, 2, 2),
    MUL_LEAF = BY_N(32, 46, 44, 28)
};

/* For n = 701, where 12 bits are enough. */
enum { NARROW_FIRST = 5, NARROW_MIDDLE = 3, NARROW_LAST = 1, NARROW_LEAF = 47 };

#endif
