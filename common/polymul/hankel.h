/*
 * The Hankel product r[i] = sum of t[i + j] v[j] mod 2^16, for i, j < ways m, by one step of toom.h
 * over smaller products of size m: hankel_split, each hankel_part, then hankel_join. Everything is
 * inline, for sizes that are constants.
 *
 * Arrays are read and written in whole vectors, and a block may start anywhere, so up to 31 words
 * after v and r, and 63 after t, are touched. Those lanes never reach a result.
 */
#ifndef AMXKEM_POLYMUL_HANKEL_H
#define AMXKEM_POLYMUL_HANKEL_H

#include "polymul/plan.h"
#include "polymul/toom.h"

/* A product to compute. r may be v. `memory`, aligned to 64 bytes, is for its step and those below. */
typedef struct {
    uint16_t *r;
    const uint16_t *v, *t;
    uint16_t *memory;
} hankel_product;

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

/* A step's HANKEL_STEP_WORDS hold its matrices, then its vectors, which the results replace. */
static ALWAYS_INLINE uint16_t *hankel_results(hankel_product whole, size_t ways, size_t m) {
    return whole.memory + (2 * ways - 1) * HANKEL_MATRIX_PITCH(m);
}

/* With more than two ways, v and t are not read again. */
static ALWAYS_INLINE void hankel_split(hankel_product whole, size_t ways, size_t m) {
    if (ways == 2) {
        hankel_split_in_two(m, whole.memory, hankel_results(whole, ways, m), whole.v, whole.t);
    } else {
        hankel_split_matrix(&toom_steps[ways - 2], m, whole.memory, whole.t);
        hankel_split_vector(&toom_steps[ways - 2], m, hankel_results(whole, ways, m), whole.v);
    }
}

/* The smaller product for point number p. */
static ALWAYS_INLINE hankel_product hankel_part(hankel_product whole, size_t ways, size_t m, size_t p) {
    uint16_t *result = hankel_results(whole, ways, m) + HANKEL_VECTOR_PITCH(m) * p;
    uint16_t *rest = whole.memory + HANKEL_STEP_WORDS(ways, m);
    hankel_product part = {result, result, whole.memory + HANKEL_MATRIX_PITCH(m) *p, rest};

    if (ways == 2 && p == TOOM_EXTRA) {
        part.t = whole.t + m;
    } else if (ways == 2) {
        part.v = whole.v + m * (p - TOOM_ZERO);
        part.t = whole.memory + m * (p - TOOM_ZERO);
    }
    return part;
}

/*
 * Sets r to the product times 2^lost_bits, shifted right with its sign. A block's last vector may run
 * into the next block, so the vectors go from last to first.
 */
static ALWAYS_INLINE void hankel_join(hankel_product whole, size_t ways, size_t m, int shift) {
    for (size_t i = hankel_vectors(m); i > 0; i--) {
        const uint16_t *from = hankel_results(whole, ways, m) + LANES * (i - 1);
        uint16_t *to = whole.r + LANES * (i - 1);
        lanes products[TOOM_MAX_POINTS], r[TOOM_MAX_WAYS];

        UNROLL
        for (size_t p = 0; p < 2 * ways - 1; p++) {
            products[p] = lanes_load_next(&from, HANKEL_VECTOR_PITCH(m));
        }
        toom_combine(&toom_steps[ways - 2], r, products);
        UNROLL
        for (size_t j = 0; j < ways; j++) {
            if (shift != 0) {
                r[j] = lanes_shift_right(r[j], shift);
            }
            lanes_store_next(&to, m, r[j]);
        }
    }
}

#endif
