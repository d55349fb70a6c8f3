/* How a vector product is split, and the memory that it then needs. */
#ifndef AMXKEM_POLYMUL_PLAN_H
#define AMXKEM_POLYMUL_PLAN_H

#include <stddef.h>

/*
 * The ways of three Toom-Cook steps, and the size of the schoolbook leaves. The first has 3 to 5 ways
 * and the middle 2 to 5; leaf_*.h says what the last may have. Of the 16 bits, a step of 1, 2, 3, 4 or
 * 5 ways loses 0, 0, 1, 3 or 3.
 */
typedef struct {
    size_t first, middle, last, leaf;
} hankel_plan;

/* In 16-bit words. A vector has room for the last store of the product that replaces it. */
#define HANKEL_ROUND(words) (((words) + 31) / 32 * 32)
#define HANKEL_MATRIX_PITCH(m) HANKEL_ROUND(2 * (m))
#define HANKEL_VECTOR_PITCH(m) HANKEL_ROUND((m) + 31)
#define HANKEL_STEP_WORDS(ways, m) ((2 * (ways) - 1) * (HANKEL_MATRIX_PITCH(m) + HANKEL_VECTOR_PITCH(m)))

/* For polymul_cyclic: the first step, then its operands, whose place the lower steps take. */
#define POLYMUL_OPERAND_WORDS(size) (HANKEL_VECTOR_PITCH(size) + HANKEL_MATRIX_PITCH(size) + 96)
#define POLYMUL_SCRATCH(first, middle, last, leaf) \
    (HANKEL_STEP_WORDS(first, (middle) * (last) * (leaf)) + POLYMUL_OPERAND_WORDS((first) * (middle) * (last) * (leaf)))

#endif
