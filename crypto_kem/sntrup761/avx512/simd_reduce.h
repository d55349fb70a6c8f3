/* Generated from src/sntrup/vector/simd_reduce.h; edit that and run `make generate`. */
/* Arithmetic mod q and mod 3 on vectors. The tests try every input of the reductions. */
#ifndef SNTRUP_SIMD_REDUCE_H
#define SNTRUP_SIMD_REDUCE_H

#include "reduce.h"
#include "simd.h"

#define ROW_VECTORS (ROW / LANES)

/* The bound on what simd_reduce returns. */
#define REDUCED 2930

static ALWAYS_INLINE simd simd_sub_multiple(simd x, simd quotient, int16_t modulus) {
    return simd_sub(x, simd_mul(quotient, simd_set(modulus)));
}

/* x mod q, at most q / 2 + |x| / 50 in size. */
static ALWAYS_INLINE simd simd_reduce(simd x) {
    return simd_sub_multiple(x, simd_mul_round15(x, simd_set(COMPANION(1))), SNTRUP_Q);
}

/* x mod q in [-HALF_Q, HALF_Q]. */
static ALWAYS_INLINE simd simd_centre(simd x) {
    return simd_sub_multiple(x, simd_mul_round27(x, simd_set(Q_RECIPROCAL)), SNTRUP_Q);
}

/* round(x / 3), for |x| < 2^14. */
static ALWAYS_INLINE simd simd_round_third(simd x) {
    return simd_mul_round15(x, simd_set(THIRD));
}

static ALWAYS_INLINE simd simd_reduce_3(simd x) {
    return simd_sub_multiple(x, simd_round_third(x), 3);
}

/* Barrett's multiplication: x c mod q, at most q (1/2 + |x| / 2^16) in size, given COMPANION(c). */
static ALWAYS_INLINE simd simd_mul_mod(simd x, int16_t c, int16_t companion) {
    return simd_sub_multiple(simd_mul(x, simd_set(c)), simd_mul_round15(x, simd_set(companion)), SNTRUP_Q);
}

/* A factor with its companion for Barrett's multiplication, in every lane. */
typedef struct {
    simd value, companion;
} factor;

/* For |c| <= LEAF_BOUND. The companion, off by at most 0.56, does not wait for the reduced value. */
static ALWAYS_INLINE factor factor_of(simd c) {
    const int16_t whole = 7, fraction = 4504; /* 2^15 / q = whole + fraction / 2^15 */
    simd quotient = simd_mul_round15(c, simd_set(whole));
    simd companion = simd_add(simd_mul(c, simd_set(whole)), simd_mul_round15(c, simd_set(fraction)));
    factor result = {simd_sub_multiple(c, quotient, SNTRUP_Q), simd_sub(companion, simd_shift_left(quotient, 15))};
    return result;
}

#endif
