/*
 * One Toom-Cook step for the Hankel product r[i] = sum of t[i + j] v[j], mod 2^16.
 *
 * Cut into k blocks, it has the same form with blocks for numbers. Lagrange's formula on 2k - 1 points,
 * x^(i+j) = sum of p^i p^j N_p(x) / N_p(p), turns it into 2k - 1 products of a k-th the size:
 *
 *     r_i = sum over p of  p^i / N_p(p)  *  N_p(t)  *  v(p)
 *
 * N_p is the polynomial that vanishes at the other points, N_p(t) is N_p with t_j in place of x^j, and
 * v(p) is the sum of p^j v_j. Unlike a plain Toom-Cook product, the results are no longer than the
 * inputs, and nothing is left to reduce.
 *
 * The points are 0, infinity, one extra point e, and k - 2 pairs +-p; a fraction is cleared of its
 * denominator. With S the product of x^2 - p^2 over the pairs, and u = (x - e) t computed once:
 *
 *     N_0 = S u        N_inf = x S u        N_e = x S t        N_(+-p) = x S u / (x -+ p)
 *
 * Even N_p(p) have no inverse mod 2^16, so the step yields 2^lost_bits r.
 */
#ifndef AMXKEM_POLYMUL_TOOM_H
#define AMXKEM_POLYMUL_TOOM_H

#include "polymul/lanes.h"

enum { TOOM_MAX_WAYS = 5, TOOM_ZERO = 0, TOOM_INFINITY, TOOM_EXTRA, TOOM_FIRST_PAIR };

typedef struct {
    int32_t powers[TOOM_MAX_WAYS];            /* p^j */
    int32_t weights[2 * TOOM_MAX_WAYS - 4];   /* S / (x - p), from x^0 up */
    int32_t plus_scale, minus_scale;          /* 2^lost_bits / N_p(p), at p and at -p */
} toom_pair;

typedef struct {
    size_t ways;
    int lost_bits;
    int32_t s[TOOM_MAX_WAYS - 1];             /* S, in powers of x^2 */
    int32_t extra_top, extra_bottom;          /* e */
    int32_t extra_powers[TOOM_MAX_WAYS];
    int32_t zero_scale, infinity_scale, extra_scale;
    toom_pair pairs[TOOM_MAX_WAYS - 2];
} toom_step;

/* top / bottom mod 2^16, for odd bottom > 0: 3 bottom xor 2 inverts it to 5 bits, and Newton's step doubles that. */
#define TOOM_NEWTON(inverse, of) ((inverse) * (2U - (of) * (inverse)))
#define TOOM_RATIO(top, bottom) \
    ((int32_t)(((uint32_t)(top) * TOOM_NEWTON(TOOM_NEWTON((3U * (bottom)) ^ 2U, bottom), bottom)) & 0xffffU))

/* Indexed by the number of ways, less 2. */
static const toom_step toom_steps[] = {
    /* e = 1: Karatsuba's step */
    {2, 0, {1}, 1, 1, {1, 1}, -1, 1, 1, {{{0}, {0}, 0, 0}}},
    /* e = 2; p = 1 */
    {3, 1, {-1, 1}, 2, 1, {1, 2, 4}, 1, 2, TOOM_RATIO(1, 3), {{{1, 1, 1}, {1, 1}, -1, TOOM_RATIO(-1, 3)}}},
    /* e = 1/2; p = 1, 2 */
    {
        4, 3, {4, -5, 1}, 1, 2, {8, 4, 2, 1}, -2, 4, TOOM_RATIO(4, 45), {
            {{1, 1, 1, 1}, {-4, -4, 1, 1}, TOOM_RATIO(-4, 3), TOOM_RATIO(4, 9)},
            {{1, 2, 4, 8}, {-2, -1, 2, 1}, TOOM_RATIO(1, 9), TOOM_RATIO(-1, 15)}
        }
    },
    /* e = 3; p = 1, 2, 1/2 */
    {
        5, 3, {-4, 21, -21, 4}, 3, 1, {1, 3, 9, 27, 81}, TOOM_RATIO(2, 3), 2, TOOM_RATIO(1, 525), {
            {{1, 1, 1, 1, 1}, {4, 4, -17, -17, 4, 4}, TOOM_RATIO(2, 9), TOOM_RATIO(1, 9)},
            {{1, 2, 4, 8, 16}, {2, 1, -10, -5, 8, 4}, TOOM_RATIO(-1, 45), TOOM_RATIO(-1, 225)},
            {{16, 8, 4, 2, 1}, {4, 8, -5, -10, 1, 2}, TOOM_RATIO(-1, 225), TOOM_RATIO(-1, 315)}
        }
    }
};

/* The sum of weights[i weight_stride] x[i stride] over i < count, starting from a term that needs no product. */
static ALWAYS_INLINE lanes toom_dot(const lanes *x, size_t stride, const int32_t *weights, size_t weight_stride,
                                    size_t count) {
    size_t first = 0;
    lanes sum;

    UNROLL
    for (size_t i = 0; i < count; i++) {
        if (weights[i * weight_stride] == 1) {
            first = i;
        }
    }
    sum = lanes_times(x[first * stride], weights[first * weight_stride]);
    UNROLL
    for (size_t i = 0; i < count; i++) {
        if (i != first) {
            sum = lanes_add_multiple(sum, x[i * stride], weights[i * weight_stride]);
        }
    }
    return sum;
}

/* Stores one vector of every N_p(t), from the same vector of the blocks of t and of u. */
static ALWAYS_INLINE void toom_store_matrices(const toom_step *step, uint16_t *out, size_t pitch, const lanes *t,
        const lanes *u) {
    const size_t k = step->ways;

    lanes_store(out + pitch * TOOM_ZERO, toom_dot(u, 2, step->s, 1, k - 1));
    lanes_store(out + pitch * TOOM_INFINITY, toom_dot(u + 1, 2, step->s, 1, k - 1));
    lanes_store(out + pitch * TOOM_EXTRA, toom_dot(t + 1, 2, step->s, 1, k - 1));
    UNROLL
    for (size_t p = 0; p < k - 2; p++) {
        const lanes odd = toom_dot(u + 1, 2, step->pairs[p].weights, 2, k - 2);
        const lanes even = toom_dot(u + 2, 2, step->pairs[p].weights + 1, 2, k - 2);

        lanes_store(out + pitch * (TOOM_FIRST_PAIR + 2 * p), lanes_add(even, odd));
        lanes_store(out + pitch * (TOOM_FIRST_PAIR + 2 * p + 1), lanes_sub(even, odd));
    }
}

static ALWAYS_INLINE size_t toom_vectors(size_t words) {
    return (words + LANES - 1) / LANES;
}

/*
 * Writes each N_p(t), `pitch` words apart, for blocks of m. A block of the matrix takes 2m words and
 * starts m after the last, so its second half is the first half of the next: where that wastes no
 * vector, both halves are made at once, from one set of loads and differences.
 */
static ALWAYS_INLINE void toom_split_matrix(const toom_step *step, uint16_t *restrict out, size_t pitch,
        const uint16_t *restrict in, size_t m) {
    const size_t points = 2 * step->ways - 1;
    size_t halves = 1, vectors = toom_vectors(2 * m);

    if (vectors == 2 * toom_vectors(m)) {
        halves = 2;
        vectors /= 2;
    }
    NO_UNROLL
    for (size_t i = vectors; i > 0; i--) {
        const size_t at = LANES * (i - 1);
        lanes t[2 * TOOM_MAX_WAYS], u[2 * TOOM_MAX_WAYS - 1];

        UNROLL
        for (size_t j = 0; j < points + halves - 1; j++) {
            t[j] = lanes_load(in + at + m * j);
        }
        UNROLL
        for (size_t j = 0; j < points + halves - 2; j++) {
            u[j] = lanes_add_multiple(lanes_times(t[j + 1], step->extra_bottom), t[j], -step->extra_top);
        }
        UNROLL
        for (size_t half = 0; half < halves; half++) {
            toom_store_matrices(step, out + at + m * half, pitch, t + half, u + half);
        }
    }
}

/* Writes each v(p), `pitch` words apart. */
static ALWAYS_INLINE void toom_split_vector(const toom_step *step, uint16_t *restrict out, size_t pitch,
        const uint16_t *restrict in, size_t m) {
    const size_t k = step->ways;

    for (size_t at = 0; at < m; at += LANES) {
        lanes v[TOOM_MAX_WAYS];

        UNROLL
        for (size_t j = 0; j < k; j++) {
            v[j] = lanes_load(in + at + m * j);
        }
        lanes_store(out + at + pitch * TOOM_ZERO, v[0]);
        lanes_store(out + at + pitch * TOOM_INFINITY, v[k - 1]);
        lanes_store(out + at + pitch * TOOM_EXTRA, toom_dot(v, 1, step->extra_powers, 1, k));
        UNROLL
        for (size_t p = 0; p < k - 2; p++) {
            const lanes even = toom_dot(v, 2, step->pairs[p].powers, 2, (k + 1) / 2);
            const lanes odd = toom_dot(v + 1, 2, step->pairs[p].powers + 1, 2, k / 2);

            lanes_store(out + at + pitch * (TOOM_FIRST_PAIR + 2 * p), lanes_add(even, odd));
            lanes_store(out + at + pitch * (TOOM_FIRST_PAIR + 2 * p + 1), lanes_sub(even, odd));
        }
    }
}

/*
 * Combines the products, which lie `pitch` words apart, into 2^lost_bits r >> shift. A block's last
 * vector may run into the next block, so the vectors go from last to first.
 */
static ALWAYS_INLINE void toom_join(const toom_step *step, uint16_t *restrict out, const uint16_t *restrict in,
                                    size_t pitch, size_t m, int shift) {
    const size_t k = step->ways;

    for (size_t i = toom_vectors(m); i > 0; i--) {
        const uint16_t *products = in + LANES * (i - 1);
        const lanes extra = lanes_times(lanes_load(products + pitch * TOOM_EXTRA), step->extra_scale);
        lanes by_parity[TOOM_MAX_WAYS - 2][2];

        UNROLL
        for (size_t p = 0; p < k - 2; p++) {
            const lanes plus = lanes_load(products + pitch * (TOOM_FIRST_PAIR + 2 * p));
            const lanes minus = lanes_times(lanes_load(products + pitch * (TOOM_FIRST_PAIR + 2 * p + 1)),
                                            step->pairs[p].minus_scale);

            by_parity[p][0] = lanes_add_multiple(minus, plus, step->pairs[p].plus_scale);
            by_parity[p][1] = lanes_add_multiple(by_parity[p][0], minus, -2);
        }
        UNROLL
        for (size_t j = 0; j < k; j++) {
            lanes sum = lanes_times(extra, step->extra_powers[j]);

            UNROLL
            for (size_t p = 0; p < k - 2; p++) {
                sum = lanes_add_multiple(sum, by_parity[p][j % 2], step->pairs[p].powers[j]);
            }
            if (j == 0) {
                sum = lanes_add_multiple(sum, lanes_load(products + pitch * TOOM_ZERO), step->zero_scale);
            }
            if (j == k - 1) {
                sum = lanes_add_multiple(sum, lanes_load(products + pitch * TOOM_INFINITY), step->infinity_scale);
            }
            if (shift != 0) {
                sum = lanes_shift_right(sum, shift);
            }
            lanes_store(out + LANES * (i - 1) + m * j, sum);
        }
    }
}

#endif
