/* Generated from src/sntrup/reduce.h; edit that and run `make generate`. */
/* Centred remainders of single integers, without division. The tests try every input. */
#ifndef SNTRUP_REDUCE_H
#define SNTRUP_REDUCE_H

#include "poly.h"

#define THIRD 10923        /* round(2^15 / 3) */
#define Q_RECIPROCAL 29235 /* round(2^27 / q) */

/* round(x / 3), for |x| < 2^14. */
static inline int16_t round_third(int16_t x) {
    return (int16_t)((x * THIRD + (1 << 14)) >> 15);
}

/* x mod 3 in [-1, 1], for |x| < 2^14. */
static inline int16_t reduce_3(int16_t x) {
    return (int16_t)(x - 3 * round_third(x));
}

/* x mod q in [-HALF_Q, HALF_Q], for |x| <= 2^24. */
static inline int16_t reduce_q(int32_t x) {
    x -= SNTRUP_Q * ((x * 57) >> 18); /* 57 = round(2^18 / q); now |x| < 34000 */
    x -= SNTRUP_Q * ((x * Q_RECIPROCAL + (1 << 26)) >> 27);
    return (int16_t)x;
}

/* 1 / x mod q, as x^(q - 2), for |x| <= HALF_Q. */
static inline int16_t reciprocal_q(int16_t x) {
    int16_t power = 1;
    for (unsigned exponent = SNTRUP_Q - 2; exponent > 0; exponent >>= 1) {
        if (exponent & 1) {
            power = reduce_q(power * x);
        }
        x = reduce_q(x * x);
    }
    return power;
}

#endif
