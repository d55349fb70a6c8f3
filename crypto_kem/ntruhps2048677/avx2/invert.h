/* Generated from src/ntru/invert.h; edit that and run `make generate`. */
/*
 * Inverses modulo Phi, which is irreducible mod 2 and mod 3. Zero, the only value without an inverse,
 * gives zero. Those that take the whole scratch run between poly_mul_begin and poly_mul_end.
 */
#ifndef NTRU_INVERT_H
#define NTRU_INVERT_H

#include "scratch.h"

/* r = 1/a mod (3, Phi), ternary and of degree below n - 1, from a's ternary conjugate a' and its norm a a' mod q. */
#define poly_invert_mod3 NS(poly_invert_mod3)
void poly_invert_mod3(poly *restrict r, const poly *conjugate, const poly *norm, poly *restrict spare, scratch_space *scratch);

/* r = 1/a mod (2, Phi), with coefficients 0 and 1. */
#define poly_invert_mod2 NS(poly_invert_mod2)
void poly_invert_mod2(poly *restrict r, const poly *restrict a, mod2_scratch *scratch);

/* r = 1/a mod (q, Phi), plus some multiple of Phi. */
#define poly_invert_mod_q NS(poly_invert_mod_q)
void poly_invert_mod_q(poly *restrict r, const poly *restrict a, poly spare[2], scratch_space *scratch);

#endif
