/* Generated from src/mlkem/modular.h; edit that and run `make generate`. */
/*
 * Reduction mod q, over the backend's lanes.h: a type `lanes` of LANES signed 16-bit integers, with
 *
 *     lanes_load, _store, _set, _add, _sub, _mul, _shift_left    all mod 2^16
 *     lanes_mul_sub(a, b, c)      a - b c
 *     lanes_mul_round(a, b)       floor(a b / 2^15 + 1/2)
 *     lanes_mul_floor(a, b)       floor(a b / 2^15), for |a| < 2^14
 *     lanes_greater_mask(a, b)    -1 where a > b, for |a - b| < 2^15
 *     lanes_min_unsigned(a, b)
 */
#ifndef MLKEM_MODULAR_H
#define MLKEM_MODULAR_H

#include "poly.h"

#include "lanes.h"

/* x c mod q, given QUOTIENT(c). At most q/2 + |x| q / 2^16 in size. */
static ALWAYS_INLINE lanes times(lanes x, lanes c, lanes quotient) {
    return lanes_mul_sub(lanes_mul(x, c), lanes_mul_round(x, quotient), lanes_set(MLKEM_Q));
}

#define TIMES_CONSTANT(x, c) times(x, lanes_set(c), lanes_set(QUOTIENT(c)))

/* The same for c = 1, where the size is at most 2187. */
static ALWAYS_INLINE lanes reduce(lanes x) {
    return lanes_mul_sub(x, lanes_mul_round(x, lanes_set(QUOTIENT(1))), lanes_set(MLKEM_Q));
}

/* 0 <= result < q. */
static ALWAYS_INLINE lanes canonical(lanes x) {
    lanes r = reduce(x);
    return lanes_min_unsigned(r, lanes_add(r, lanes_set(MLKEM_Q)));
}

#endif
