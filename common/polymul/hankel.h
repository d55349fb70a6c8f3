/*
 * The Hankel product r[i] = sum of t[i + j] v[j] mod 2^16, for i, j < ways m, by one step of toom.h
 * over smaller products of size m. Everything is inline, for sizes that are constants.
 *
 * Arrays are read and written in whole vectors, and a block may start anywhere, so up to 31 words
 * after v and r, and 63 after t, are touched. Those lanes never reach a result.
 */
#ifndef AMXKEM_POLYMUL_HANKEL_H
#define AMXKEM_POLYMUL_HANKEL_H

#include "polymul/plan.h"
#include "polymul/toom.h"

/* One level of a plan. r may be v, and `memory` is for this level and those below. */
typedef void hankel_product(const hankel_plan *plan, uint16_t *r, const uint16_t *v, const uint16_t *t, uint16_t *memory);

static ALWAYS_INLINE size_t hankel_vectors(size_t words) {
    return (words + LANES - 1) / LANES;
}

/*
 * Writes each N_p(t). A block of the matrix takes 2m words and starts m after the last, so its second
 * half is the first half of the next: where that wastes no vector, both are made from one set of loads.
 */
static ALWAYS_INLINE void hankel_split_matrix(const toom_step *step, size_t m, uint16_t *restrict out,
        const uint16_t *restrict in) {
    const size_t points = 2 * step->ways - 1;
    size_t halves = 1, vectors = hankel_vectors(2 * m);

    if (vectors == 2 * hankel_vectors(m)) {
        halves = 2;
        vectors /= 2;
    }
    NO_UNROLL
    for (size_t at = 0; at < LANES * vectors; at += LANES) {
        const uint16_t *from = in + at;
        uint16_t *to[2] = {out + at, out + at + m};
        lanes t[TOOM_MAX_POINTS + 1], u[TOOM_MAX_POINTS];

        UNROLL
        for (size_t j = 0; j < points + halves - 1; j++) {
            t[j] = lanes_load_next(&from, m);
        }
        toom_differences(step, u, t, points + halves - 2);
        UNROLL
        for (size_t p = 0; p < points; p++) {
            UNROLL
            for (size_t half = 0; half < halves; half++) {
                lanes_store_next(&to[half], HANKEL_MATRIX_PITCH(m), toom_matrix_at(step, p, t + half, u + half));
            }
        }
    }
}

/* Writes each v(p). */
static ALWAYS_INLINE void hankel_split_vector(const toom_step *step, size_t m, uint16_t *restrict out,
        const uint16_t *restrict in) {
    for (size_t at = 0; at < m; at += LANES) {
        const uint16_t *from = in + at;
        uint16_t *to = out + at;
        lanes v[TOOM_MAX_WAYS];

        UNROLL
        for (size_t j = 0; j < step->ways; j++) {
            v[j] = lanes_load_next(&from, m);
        }
        UNROLL
        for (size_t p = 0; p < 2 * step->ways - 1; p++) {
            lanes_store_next(&to, HANKEL_VECTOR_PITCH(m), toom_vector_at(step, p, v));
        }
    }
}

/* A block's last vector may run into the next block, so the vectors go from last to first. */
static ALWAYS_INLINE void hankel_join(const toom_step *step, size_t m, uint16_t *restrict out,
                                      const uint16_t *restrict in, int shift) {
    for (size_t i = hankel_vectors(m); i > 0; i--) {
        const uint16_t *from = in + LANES * (i - 1);
        uint16_t *to = out + LANES * (i - 1);
        lanes products[TOOM_MAX_POINTS], r[TOOM_MAX_WAYS];

        UNROLL
        for (size_t p = 0; p < 2 * step->ways - 1; p++) {
            products[p] = lanes_load_next(&from, HANKEL_VECTOR_PITCH(m));
        }
        toom_combine(step, r, products);
        UNROLL
        for (size_t j = 0; j < step->ways; j++) {
            if (shift != 0) {
                r[j] = lanes_shift_right(r[j], shift);
            }
            lanes_store_next(&to, m, r[j]);
        }
    }
}

/* With two ways, only u and one sum are new: the other operands are blocks of t, u and v as they stand. */
static ALWAYS_INLINE void hankel_split_in_two(size_t m, uint16_t *restrict u, uint16_t *restrict sum, const uint16_t *v,
        const uint16_t *t) {
    OPAQUE(u); /* near their own base, Arm's stores pair up */
    OPAQUE(sum);
    for (size_t at = 0; at < m; at += LANES) {
        lanes_store(sum + at, lanes_add(lanes_load(v + at), lanes_load(v + m + at)));
    }
    for (size_t at = 0; at < 3 * m; at += LANES) {
        lanes_store(u + at, lanes_sub(lanes_load(t + m + at), lanes_load(t + at)));
    }
}

static ALWAYS_INLINE void hankel_two_ways(const hankel_plan *plan, size_t m, hankel_product *smaller, uint16_t *r,
        const uint16_t *v, const uint16_t *t, uint16_t *memory) {
    uint16_t *u = memory, *products = u + 3 * HANKEL_MATRIX_PITCH(m);
    const uint16_t *vector = products, *matrix = t + m;

    hankel_split_in_two(m, u, products, v, t);
    NO_UNROLL
    for (size_t p = 0; p < 3; p++) {
        smaller(plan, products + HANKEL_VECTOR_PITCH(m) * p, vector, matrix, memory + HANKEL_STEP_WORDS(2, m));
        vector = v + m * p;
        matrix = u + m * p;
    }
    hankel_join(&toom_steps[0], m, r, products, 0);
}

/*
 * Sets r to the product times 2^lost_bits, shifted right. It takes HANKEL_STEP_WORDS of `memory`, aligned
 * to 64 bytes, and hands `smaller` what follows. With more than two ways, v and t may lie in that.
 */
static ALWAYS_INLINE void hankel_step(const hankel_plan *plan, size_t ways, size_t m, hankel_product *smaller, int shift,
                                      uint16_t *r, const uint16_t *v, const uint16_t *t, uint16_t *memory) {
    const toom_step *step = &toom_steps[ways - 2];
    uint16_t *vectors = memory + (2 * ways - 1) * HANKEL_MATRIX_PITCH(m);

    if (ways == 2 && shift == 0) {
        hankel_two_ways(plan, m, smaller, r, v, t, memory);
        return;
    }
    hankel_split_matrix(step, m, memory, t);
    hankel_split_vector(step, m, vectors, v);
    NO_UNROLL
    for (size_t p = 0; p < 2 * ways - 1; p++) {
        uint16_t *vector = vectors + HANKEL_VECTOR_PITCH(m) * p;

        smaller(plan, vector, vector, memory + HANKEL_MATRIX_PITCH(m) * p, memory + HANKEL_STEP_WORDS(ways, m));
    }
    hankel_join(step, m, r, vectors, shift);
}

#endif
