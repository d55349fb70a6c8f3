/* Generated from src/frodo/matrix.c; edit that and run `make generate`. */
#include "matrix.h"

#include "source.h"

void matrix_as(matrix *out, expander *a, const matrix *s, multiply_scratch scratch) {
    tile_source source = {expand_tile, a};
    multiply_as(out, source, s, scratch);
}

void matrix_sa(matrix *out, const matrix *s, size_t count, expander *a, multiply_scratch scratch) {
    tile_source source = {expand_tile, a};
    multiply_sa(out, s, count, source, scratch);
}
