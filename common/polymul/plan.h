/* How a vector product is split, and the scratch that it then needs. */
#ifndef AMXKEM_POLYMUL_PLAN_H
#define AMXKEM_POLYMUL_PLAN_H

#include <stddef.h>

/*
 * The ways of three Toom-Cook steps, from 2 to 5 (or 1 in the middle, for none), and the leaf's size,
 * which is even. Their product must reach n. Of the 16 bits, a step of 2, 3, 4 or 5 ways loses
 * 0, 1, 3 or 3.
 */
typedef struct {
    size_t first, middle, last, leaf;
} polymul_plan;

/* In words. A vector has room for the last store of the join that replaces it. */
#define POLYMUL_ROUND(words) (((words) + 31) / 32 * 32)
#define POLYMUL_MATRIX_PITCH(m) POLYMUL_ROUND(2 * (m))
#define POLYMUL_VECTOR_PITCH(m) POLYMUL_ROUND((m) + 30)
#define POLYMUL_LEVEL(ways, m) ((2 * (ways) - 1) * (POLYMUL_MATRIX_PITCH(m) + POLYMUL_VECTOR_PITCH(m)))

/* The first step's products, then its padded inputs; the lower steps must fit in the place of those. */
#define POLYMUL_SCRATCH(first, middle, last, leaf) \
    (POLYMUL_LEVEL(first, (middle) * (last) * (leaf)) + 3 * POLYMUL_ROUND((first) * (middle) * (last) * (leaf)) + 64)

#endif
