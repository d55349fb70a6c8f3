/* Generated from src/frodo/matrix.h; edit that and run `make generate`. */
/* Products with the matrix A that a seed stands for. */
#ifndef FRODO_MATRIX_H
#define FRODO_MATRIX_H

#include "expand.h"
#include "multiply.h"

/* multiply_as and multiply_sa on a fresh expander's A. A backend may fuse making and multiplying. */
#define matrix_as NS(matrix_as)
void matrix_as(matrix *out, expander *a, const matrix *s, multiply_scratch scratch);

#define matrix_sa NS(matrix_sa)
void matrix_sa(matrix *out, const matrix *s, size_t count, expander *a, multiply_scratch scratch);

#endif
