/* Generated from src/frodo/square.h; edit that and run `make generate`. */
/* The two products whose result is 8 x 8, mod 2^16. */
#ifndef FRODO_SQUARE_H
#define FRODO_SQUARE_H

#include "sizes.h"

/* out += left right, for an 8 x n and an n x 8 matrix. */
#define square_add NS(square_add)
void square_add(uint16_t out[SQUARE_ENTRIES], const matrix *left, const matrix *right);

/* out -= left right^T, for two 8 x n matrices. */
#define square_sub_transposed NS(square_sub_transposed)
void square_sub_transposed(uint16_t out[SQUARE_ENTRIES], const matrix *left, const matrix *right);

#endif
