/*
 * What jumping divsteps are built from. The next n divsteps depend only on n coefficients of f and
 * g, and amount to a matrix N of polynomials with n coefficients:
 *
 *     x^n (f', g') = diag(x, 1) N (f, g)
 *
 * The v of invert.h is entry (0, 1) of the matrix of all the steps. A row may be scaled at will, as
 * long as f' or g' is scaled with it. A *leaf* is a jump short enough to make step by step, in registers.
 */
#ifndef SNTRUP_LEAF_H
#define SNTRUP_LEAF_H

#include "invert.h"
#include "simd.h"

#define LEAF_STEPS ((size_t)3 * ROW)

/* The bound on the coefficients of a leaf's f and g. Those of its matrix are below 5520. */
#define LEAF_BOUND 5900

/* The steps that the last leaf leaves out. */
#define SPARE_STEPS (2 * POLY_LENGTH - DIVSTEPS)

/* A 2 by 2 matrix of polynomials. */
typedef struct {
    int16_t *entry[2][2];
} matrix;

typedef struct {
    int16_t minus_delta;
    int16_t f0; /* f[0] after the latest leaf */
} progress;

/* Sets f and g for the inversion of a. */
#define start_divsteps NS(start_divsteps)
void start_divsteps(poly *restrict f, poly *restrict g, const poly *restrict a);

/* Writes the matrix of `steps` <= LEAF_STEPS divsteps, with LEAF_STEPS coefficients in each entry. */
#define leaf NS(leaf)
void leaf(const matrix *out, const int16_t *f, const int16_t *g, size_t steps, progress *p);

/* Sets out to v / (3 f[0]), reversed, for a v within LEAF_BOUND. */
#define finish_divsteps NS(finish_divsteps)
void finish_divsteps(poly *restrict out, const int16_t *restrict v, const progress *p);

#endif
