/* Generated from src/sntrup/invert.h; edit that and run `make generate`. */
/*
 * Inverses modulo x^p - x - 1, by the divsteps of Bernstein and Yang ("Fast constant-time gcd
 * computation and modular inversion"). The output may be the input.
 *
 * Start with delta = 1, f the reversed modulus, g the reversed input, v = 0 and r = 1. A divstep
 *
 *     multiplies v by x;
 *     if delta > 0 and g[0] != 0, negates delta and swaps (f, v) with (g, r);
 *     adds 1 to delta, and sets g = (f[0] g - g[0] f) / x and r = f[0] r - g[0] v.
 *
 * After DIVSTEPS of them, delta is 0 if and only if there is an inverse: v / f[0], reversed.
 */
#ifndef SNTRUP_INVERT_H
#define SNTRUP_INVERT_H

#include "invert_scratch.h"
#include "mul_scratch.h"
#include "poly.h"

#define DIVSTEPS (2 * SNTRUP_P - 1)

/* out = 1 / (3 a) mod q, for a nonzero a: the ring is a field. Like a product, it needs mul_begin(). */
#define rq_invert_triple NS(rq_invert_triple)
void rq_invert_triple(poly *out, const poly *a, rq_invert_scratch *scratch, mul_scratch *mul);

/* out = 1 / a mod 3, both small. Returns all ones if there is no inverse, and otherwise 0. */
#define r3_invert NS(r3_invert)
uint32_t r3_invert(poly *out, const poly *a, r3_invert_scratch *scratch);

#endif
