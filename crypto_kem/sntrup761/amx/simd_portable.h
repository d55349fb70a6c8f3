/* Generated from src/sntrup/arm/simd_portable.h; edit that and run `make generate`. */
/*
 * The vector vocabulary in plain C: its definition, and its form for amx on hosts without NEON.
 * A `simd` is a vector of 16-bit lanes; arithmetic wraps.
 */
#ifndef SNTRUP_SIMD_PORTABLE_H
#define SNTRUP_SIMD_PORTABLE_H

#include "poly.h"

#define LANES 16

/* The coefficients in a row of the transform: a whole number of vectors. */
#define ROW 16

typedef struct {
    int16_t lanes[LANES];
} simd;

#define LANEWISE(value) \
    simd result; \
    NO_UNROLL \
    for (size_t i = 0; i < LANES; i++) { \
        result.lanes[i] = (int16_t)(value); \
    } \
    return result

static inline simd simd_load(const int16_t *in) {
    LANEWISE(in[i]);
}

static inline void simd_store(int16_t *out, simd a) {
    memcpy(out, a.lanes, sizeof a.lanes);
}

static inline simd simd_set(int16_t x) {
    LANEWISE(x);
}

static inline simd simd_add(simd a, simd b) {
    LANEWISE(a.lanes[i] + b.lanes[i]);
}

static inline simd simd_sub(simd a, simd b) {
    LANEWISE(a.lanes[i] - b.lanes[i]);
}

static inline simd simd_mul(simd a, simd b) {
    LANEWISE(a.lanes[i] * b.lanes[i]);
}

/* round(a b / 2^15) */
static inline simd simd_mul_round15(simd a, simd b) {
    LANEWISE((a.lanes[i] * b.lanes[i] + (1 << 14)) >> 15);
}

/* round(a b / 2^27) */
static inline simd simd_mul_round27(simd a, simd b) {
    LANEWISE((a.lanes[i] * b.lanes[i] + (1 << 26)) >> 27);
}

static inline simd simd_and(simd a, simd b) {
    LANEWISE(a.lanes[i] & b.lanes[i]);
}

static inline simd simd_or(simd a, simd b) {
    LANEWISE(a.lanes[i] | b.lanes[i]);
}

static inline simd simd_xor(simd a, simd b) {
    LANEWISE(a.lanes[i] ^ b.lanes[i]);
}

static inline simd simd_xor3(simd a, simd b, simd c) {
    return simd_xor(simd_xor(a, b), c);
}

/* a & ~b */
static inline simd simd_clear(simd a, simd b) {
    LANEWISE(a.lanes[i] & ~b.lanes[i]);
}

/* The mask's lanes are 0 or all ones. */
static inline simd simd_select(simd mask, simd if_set, simd if_clear) {
    return simd_xor(if_clear, simd_and(mask, simd_xor(if_set, if_clear)));
}

static inline simd simd_shift_left(simd a, int bits) {
    LANEWISE((uint16_t)a.lanes[i] << bits);
}

/* Shifts zeros in. */
static inline simd simd_shift_right(simd a, int bits) {
    LANEWISE((uint16_t)a.lanes[i] >> bits);
}

/*
 * Hides a value from the optimiser, which could turn a selection by it into a branch. Calls keep their
 * order, so they also stop a compiler from starting more work than it has registers for.
 */
static inline simd simd_hidden(simd a) {
    OBSERVE(&a);
    return a;
}

/* All ones in the negative lanes. */
static inline simd simd_negative_mask(simd a) {
    LANEWISE(a.lanes[i] >> 15);
}

/* Lane 0, in every lane. */
static inline simd simd_first(simd a) {
    LANEWISE(a.lanes[0]);
}

/* The window that starts `offset` lanes into low, and goes on into high. */
static inline simd simd_window(simd low, simd high, size_t offset) {
    int16_t both[2 * LANES];
    simd_store(both, low);
    simd_store(both + LANES, high);
    return simd_load(both + offset);
}

#define simd_slide_down(low, high) simd_window(low, high, 1)
#define simd_slide_up(low, high) simd_window(low, high, LANES - 1)

/* Montgomery's reduction: x / 2^16 mod q, at most |x| / 2^16 + q / 2 in size. */
static inline int16_t montgomery(int32_t x) {
    int16_t multiple = (int16_t)((uint32_t)x * Q_INVERSE);
    return (int16_t)((x - multiple * SNTRUP_Q) >> 16);
}

/* The Montgomery reduction of the sum of in[j] weights[j]. `terms` is 1, 2, 4, 8 or 16, and 8 weights can be read. */
static inline simd simd_weigh(const simd *in, const int16_t *weights, size_t terms) {
    int32_t sums[LANES] = {0};
    NO_UNROLL
    for (size_t j = 0; j < terms; j++) {
        for (size_t i = 0; i < LANES; i++) {
            sums[i] += in[j].lanes[i] * weights[j];
        }
    }
    LANEWISE(montgomery(sums[i]));
}

/* The same mod q, and below 4000 in size, for at most 8 terms whose lanes are -1, 0 or 1. */
#define simd_weigh_small simd_weigh

/* A row of 32-bit sums. */
typedef struct {
    int32_t sums[ROW];
} row_sum;

static inline row_sum row_sum_zero(void) {
    row_sum zero = {{0}};
    return zero;
}

/* sum[i] += a[j] b[ROW + i - j] for all i, j < ROW, where b is two rows in vectors. */
static inline void row_convolve(row_sum *sum, const int16_t *a, const simd *b) {
    NO_UNROLL
    for (size_t j = 0; j < ROW; j++) {
        simd window = simd_window(b[0], b[1], ROW - j);
        for (size_t i = 0; i < ROW; i++) {
            sum->sums[i] += a[j] * window.lanes[i];
        }
    }
}

/* Stores the Montgomery reductions. */
static inline void row_reduce(int16_t *out, const row_sum *sum) {
    for (size_t i = 0; i < ROW; i++) {
        out[i] = montgomery(sum->sums[i]);
    }
}

#endif
