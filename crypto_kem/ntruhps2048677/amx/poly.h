/* Generated from src/ntru/poly.h; edit that and run `make generate`. */
/*
 * Coefficient-wise arithmetic in Z[x]/(x^n - 1), and modulo Phi = 1 + x + ... + x^(n-1).
 *
 * A polynomial "mod q" has arbitrary bits above log q. A "ternary" one holds -1, 0 and 1 as 16-bit
 * words. Padding is arbitrary unless a function says that it is zero.
 */
#ifndef NTRU_POLY_H
#define NTRU_POLY_H

#include "mul.h"

#include <string.h>

#define NTRU_Q (1 << NTRU_LOG_Q)
#define NTRU_DEGREE (NTRU_N - 1) /* of Phi; also how many coefficients are stored or sampled */

/* The representative of x mod q in [-q/2, q/2). */
static ALWAYS_INLINE uint16_t centred(uint16_t x) {
    return (uint16_t)((int16_t)(uint16_t)(x << (16 - NTRU_LOG_Q)) >> (16 - NTRU_LOG_Q));
}

/*
 * Reduction mod 3 by fractions: x THIRD mod 2^16 is the fractional part of x/3, off by x/3 units.
 * For |x| < 2^13 that is too little to change the nearest quarter, which is -1/4, 0 or 1/4.
 */
#define THIRD 21845U /* (2^16 - 1)/3 */
#define EIGHTH 8192U /* 2^16/8, to round */

static ALWAYS_INLINE uint16_t floor_quarters(uint16_t fraction) {
    return (uint16_t)((int16_t)fraction >> 14);
}

/* The representative of x mod 3 in {-1, 0, 1}, for a signed |x| < 2^13. */
static ALWAYS_INLINE uint16_t trit(uint16_t x) {
    return floor_quarters((uint16_t)(x * THIRD + EIGHTH));
}

/* Zeroes coefficient n - 1 and the padding. */
static ALWAYS_INLINE void poly_clear_tail(poly *a) {
    memset(a->coeffs + NTRU_DEGREE, 0, sizeof(uint16_t) * (POLY_LENGTH - NTRU_DEGREE));
}

/* out[i] = in[count - 1 - i], for count >= 32. The second loop overlaps the first, so both are whole vectors. */
static ALWAYS_INLINE void reverse_words(uint16_t *restrict out, const uint16_t *restrict in, size_t count) {
    for (size_t i = 0; i < (count & ~(size_t)31); i++) {
        out[i] = in[count - 1 - i];
    }
    for (size_t i = count - 32; i < count; i++) {
        out[i] = in[count - 1 - i];
    }
}

/* Sets coefficient n - 1 so that a(1) = 0. It and the padding must be zero. */
#define poly_complete_sum_zero NS(poly_complete_sum_zero)
void poly_complete_sum_zero(poly *a);

/* The conjugate r(x) = a(1/x). Its padding is zero. */
#define poly_conjugate NS(poly_conjugate)
void poly_conjugate(poly *restrict r, const poly *restrict a);

/* Reduces a mod (q, Phi), which zeroes coefficient n - 1 and the padding. */
#define poly_reduce NS(poly_reduce)
void poly_reduce(poly *a);

/*
 * Centres a mod q, subtracts the multiple of Phi that clears coefficient `pivot`, and reduces mod 3.
 * The result is ternary.
 */
#define poly_reduce_mod3 NS(poly_reduce_mod3)
void poly_reduce_mod3(poly *a, size_t pivot);

/* All ones unless every coefficient, padding included, is -1, 0 or 1 mod q. */
#define poly_not_ternary_mask NS(poly_not_ternary_mask)
uint32_t poly_not_ternary_mask(const poly *a);

#endif
