/* Generated from src/sntrup/poly.h; edit that and run `make generate`. */
/* Polynomials modulo x^p - x - 1, and what is done to them coefficient by coefficient. */
#ifndef SNTRUP_POLY_H
#define SNTRUP_POLY_H

#include <string.h>

#include "params.h"

#include "base/compiler.h"

#define POLY_LENGTH 768
#define HALF_Q ((SNTRUP_Q - 1) / 2)

#define Q_INVERSE 15631 /* 1 / q mod 2^16 */
#define R_INVERSE (-1095) /* 1 / 2^16 mod q */

/* round(2^15 c / q), which Barrett's multiplication by c needs, for |c| <= HALF_Q. */
#define COMPANION(c) ((((c) + SNTRUP_Q) * 32768 + HALF_Q) / SNTRUP_Q - 32768)

/* The bounds, tables and constants of this family are worked out for one parameter set. */
STATIC_ASSERT(SNTRUP_P == 761 && SNTRUP_Q == 4591, the_set_is_sntrup761);

/*
 * Coefficients lie in [-HALF_Q, HALF_Q], and those from p on are 0. A polynomial is *small* if they
 * are all -1, 0 or 1, and *short* if besides exactly w are nonzero.
 */
typedef struct {
    int16_t coeffs[POLY_LENGTH] ALIGNED(64);
} poly;

static inline void poly_clear_padding(poly *a) {
    memset(a->coeffs + SNTRUP_P, 0, (POLY_LENGTH - SNTRUP_P) * sizeof(int16_t));
}

/* Divides each coefficient by 3, rounding to the nearest integer. */
#define poly_round_to_thirds NS(poly_round_to_thirds)
void poly_round_to_thirds(poly *a);

/* Multiplies by 9 mod q, then reduces the centred result mod 3 to a small polynomial. */
#define poly_times9_mod3 NS(poly_times9_mod3)
void poly_times9_mod3(poly *a);

#endif
