/* Generated from src/sntrup/transform/transform.h; edit that and run `make generate`. */
/*
 * Multiplication mod q by evaluation and interpolation.
 *
 * A polynomial is cut into rows of ROW coefficients and read as a polynomial in y = x^ROW. Its
 * *spectrum* is its value at several points y: one row each, a remainder mod x^ROW - y. The field
 * has no large power-of-two root of 1 (q - 1 = 2 * 27 * 5 * 17), so the points come in cosets of
 * the sixth roots of 1. Butterflies work within a coset, and a small dense matrix across them, which
 * is cheap since its sums stay in 32 bits until the end.
 *
 * Six rows are a *block*. A spectrum on m cosets, for m = 1, 2, 4, 8 or 16, takes m blocks and
 * determines a polynomial of m blocks. Outputs may be inputs.
 */
#ifndef SNTRUP_TRANSFORM_H
#define SNTRUP_TRANSFORM_H

#include "leaf.h"
#include "simd.h"

#define BLOCK ((size_t)6 * ROW)
#define POLY_BLOCKS (POLY_LENGTH / BLOCK)

/* The bound on the coefficients that interpolation gives and evaluation takes. */
#define TRANSFORM_BOUND 5900

/*
 * The spectrum of in / x^(shift BLOCK), where `in` has `blocks` blocks and shift <= blocks <= 8.
 * On one coset, where x^BLOCK is 1, `in` is a whole block, and the sizes in each column sum to below 2^15.
 */
#define evaluate NS(evaluate)
void evaluate(int16_t *out, size_t cosets, const int16_t *in, size_t blocks, size_t shift);

#define evaluate_small NS(evaluate_small)
void evaluate_small(int16_t *out, size_t cosets, const poly *in);

/* Multiplies a spectrum by x. */
#define spectrum_times_x NS(spectrum_times_x)
void spectrum_times_x(int16_t *a, size_t cosets);

/* b = a b / 2^16. */
#define spectrum_mul NS(spectrum_mul)
void spectrum_mul(int16_t *b, const int16_t *a, size_t cosets);

/* Replaces the column (top, bottom) by m (top, bottom) / 2^16. If rows is 1, only top changes. */
#define spectrum_apply NS(spectrum_apply)
void spectrum_apply(int16_t *top, int16_t *bottom, const matrix *m, size_t rows, size_t cosets);

/*
 * Turns the output of spectrum_mul or spectrum_apply into the first `blocks` blocks of the product,
 * in place. On one coset the result is off by a constant factor, 6 / 2^16.
 */
#define interpolate NS(interpolate)
void interpolate(int16_t *a, size_t blocks, size_t cosets);

#endif
