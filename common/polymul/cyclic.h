/*
 * The product mod x^n - 1 on NEON, AVX2 and AVX-512: up to three Toom-Cook steps over a schoolbook leaf.
 *
 * With v = a reversed and t = two periods of b from b[1], it is the Hankel product r[i] = sum of
 * t[i + j] v[j]. Zeros pad v, so its size may be any number from n up that the steps divide.
 * Everything is inline: call it from one function for each plan, with constants.
 */
#ifndef AMXKEM_POLYMUL_CYCLIC_H
#define AMXKEM_POLYMUL_CYCLIC_H

#include <string.h>

#include "polymul/plan.h"
#include "polymul/toom.h"

#if AMXKEM_AVX512
    #include "polymul/leaf_avx512.h"
#elif AMXKEM_AVX2
    #include "polymul/leaf_avx2.h"
#else
    #include "polymul/leaf_neon.h"
#endif

/* The products that one step leaves to the next. Each result replaces its vector. */
typedef struct {
    const toom_step *step;
    size_t m, points, matrix_pitch, vector_pitch;
    uint16_t *matrices, *vectors, *end;
} polymul_level;

static ALWAYS_INLINE polymul_level polymul_level_at(uint16_t *memory, size_t ways, size_t m) {
    polymul_level level;

    level.step = &toom_steps[ways - 2];
    level.m = m;
    level.points = 2 * ways - 1;
    level.matrix_pitch = POLYMUL_MATRIX_PITCH(m);
    level.vector_pitch = POLYMUL_VECTOR_PITCH(m);
    level.matrices = memory;
    level.vectors = level.matrices + level.points * level.matrix_pitch;
    level.end = level.vectors + level.points * level.vector_pitch;
    return level;
}

static ALWAYS_INLINE void polymul_split(polymul_level level, const uint16_t *v, const uint16_t *t) {
    toom_split_matrix(level.step, level.matrices, level.matrix_pitch, t, level.m);
    toom_split_vector(level.step, level.vectors, level.vector_pitch, v, level.m);
}

/* The Hankel product in v, by the last step and its leaves. */
static ALWAYS_INLINE void polymul_last_step(polymul_level level, uint16_t *v, const uint16_t *t) {
    polymul_split(level, v, t);
    NO_UNROLL
    for (size_t p = 0; p < level.points; p++) {
        leaf_product(level.vectors + p * level.vector_pitch, level.matrices + p * level.matrix_pitch, level.m);
    }
    toom_join(level.step, v, level.vectors, level.vector_pitch, level.m, 0);
}

/* The same by all steps but the first; returns the bits that they lose. */
static ALWAYS_INLINE int polymul_lower_steps(polymul_plan plan, uint16_t *v, const uint16_t *t, uint16_t *memory) {
    const polymul_level last = polymul_level_at(memory, plan.last, plan.leaf);
    polymul_level middle;

    if (plan.middle == 1) {
        polymul_last_step(last, v, t);
        return last.step->lost_bits;
    }
    middle = polymul_level_at(last.end, plan.middle, plan.last * plan.leaf);
    polymul_split(middle, v, t);
    NO_UNROLL
    for (size_t p = 0; p < middle.points; p++) {
        polymul_last_step(last, middle.vectors + p * middle.vector_pitch, middle.matrices + p * middle.matrix_pitch);
    }
    toom_join(middle.step, v, middle.vectors, middle.vector_pitch, middle.m, 0);
    return middle.step->lost_bits + last.step->lost_bits;
}

/*
 * r = a b mod x^n - 1, correct in the bits that the plan keeps. All three have n rounded up to a
 * multiple of 32 words; the padding of a and b is ignored, and that of r is zeroed. r may be a or b.
 * `scratch` has POLYMUL_SCRATCH words, aligned to 64 bytes.
 */
static ALWAYS_INLINE void polymul_cyclic(polymul_plan plan, uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n,
        uint16_t *scratch) {
    const polymul_level first = polymul_level_at(scratch, plan.first, plan.middle * plan.last * plan.leaf);
    const size_t size = plan.first * first.m;
    uint16_t *v = first.end, *t = v + POLYMUL_VECTOR_PITCH(size);
    int lost_bits = 0;

    DEBUG_ASSERT(n >= 2 * LANES && n <= size && plan.leaf <= LEAF_MAX && plan.leaf % 2 == 0);
    for (size_t i = 0; i < n - LANES; i += LANES) {
        lanes_store(v + i, lanes_reverse(lanes_load(a + n - LANES - i)));
    }
    lanes_store(v + n - LANES, lanes_reverse(lanes_load(a)));
    memset(v + n, 0, (size_t)(t - v - (ptrdiff_t)n) * sizeof * v);

    /* Each copy runs over by up to a vector, which the next one mends. */
    for (size_t i = 0; i < n; i += LANES) {
        lanes_store(t + i, lanes_load(b + i));
    }
    for (size_t i = 0; i < n; i += LANES) {
        lanes_store(t + n + i, lanes_load(b + i));
    }
    memset(t + 2 * n, 0, (2 * (size - n) + LANES) * sizeof * t);
    polymul_split(first, v, t + 1);

    /* v and t are spent, and the lower steps take their place. */
    NO_UNROLL
    for (size_t p = 0; p < first.points; p++) {
        lost_bits = polymul_lower_steps(plan, first.vectors + p * first.vector_pitch, first.matrices + p * first.matrix_pitch, v);
    }
    toom_join(first.step, v, first.vectors, first.vector_pitch, first.m, first.step->lost_bits + lost_bits);
    for (size_t i = 0; i < n; i += LANES) {
        lanes_store(r + i, lanes_load(v + i));
    }
    memset(r + n, 0, (POLYMUL_ROUND(n) - n) * sizeof * r);
}

#endif
