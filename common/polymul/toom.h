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

enum { TOOM_MAX_WAYS = 5, TOOM_MAX_POINTS = 2 * TOOM_MAX_WAYS - 1 };

/* The numbers of the points. */
enum { TOOM_EXTRA, TOOM_ZERO, TOOM_INFINITY, TOOM_FIRST_PAIR };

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

/* The value at p or at -p, from its even and odd parts. */
static ALWAYS_INLINE lanes toom_add_signed(size_t point, lanes even, lanes odd) {
    if ((point - TOOM_FIRST_PAIR) % 2 == 0) {
        return lanes_add(even, odd);
    }
    return lanes_sub(even, odd);
}

/* The rest works on one vector from each block. This makes `count` blocks of u from one more of t. */
static ALWAYS_INLINE void toom_differences(const toom_step *step, lanes *u, const lanes *t, size_t count) {
    UNROLL
    for (size_t j = 0; j < count; j++) {
        u[j] = lanes_add_multiple(lanes_times(t[j + 1], step->extra_bottom), t[j], -step->extra_top);
    }
}

/* N_p(t) at point number `point`. The compiler shares the work of the two points of a pair. */
static ALWAYS_INLINE lanes toom_matrix_at(const toom_step *step, size_t point, const lanes *t, const lanes *u) {
    const size_t k = step->ways;
    const int32_t *weights;

    if (point == TOOM_EXTRA) {
        return toom_dot(t + 1, 2, step->s, 1, k - 1);
    }
    if (point < TOOM_FIRST_PAIR) {
        return toom_dot(u + (point - TOOM_ZERO), 2, step->s, 1, k - 1);
    }
    weights = step->pairs[(point - TOOM_FIRST_PAIR) / 2].weights;
    return toom_add_signed(point, toom_dot(u + 2, 2, weights + 1, 2, k - 2), toom_dot(u + 1, 2, weights, 2, k - 2));
}

/* v(p) at point number `point`. */
static ALWAYS_INLINE lanes toom_vector_at(const toom_step *step, size_t point, const lanes *v) {
    const size_t k = step->ways;
    const int32_t *powers;

    if (point == TOOM_EXTRA) {
        return toom_dot(v, 1, step->extra_powers, 1, k);
    }
    if (point < TOOM_FIRST_PAIR) {
        return v[(point - TOOM_ZERO) * (k - 1)];
    }
    powers = step->pairs[(point - TOOM_FIRST_PAIR) / 2].powers;
    return toom_add_signed(point, toom_dot(v, 2, powers, 2, (k + 1) / 2), toom_dot(v + 1, 2, powers + 1, 2, k / 2));
}

/* The blocks of 2^lost_bits r, from the products at all points. */
static ALWAYS_INLINE void toom_combine(const toom_step *step, lanes *r, const lanes *products) {
    const size_t k = step->ways;
    const lanes extra = lanes_times(products[TOOM_EXTRA], step->extra_scale);

    UNROLL
    for (size_t i = 0; i < k; i++) {
        r[i] = lanes_times(extra, step->extra_powers[i]);
    }
    UNROLL
    for (size_t p = 0; p < k - 2; p++) {
        const lanes plus = lanes_times(products[TOOM_FIRST_PAIR + 2 * p], step->pairs[p].plus_scale);
        const lanes minus = lanes_times(products[TOOM_FIRST_PAIR + 2 * p + 1], step->pairs[p].minus_scale);
        const lanes by_parity[2] = {lanes_add(plus, minus), lanes_sub(plus, minus)};

        UNROLL
        for (size_t i = 0; i < k; i++) {
            r[i] = lanes_add_multiple(r[i], by_parity[i % 2], step->pairs[p].powers[i]);
        }
    }
    r[0] = lanes_add_multiple(r[0], products[TOOM_ZERO], step->zero_scale);
    r[k - 1] = lanes_add_multiple(r[k - 1], products[TOOM_INFINITY], step->infinity_scale);
}

#endif
