/* Generated from src/frodo/multiply.h; edit that and run `make generate`. */
/* The two products with A, mod 2^16, on any 16-bit entries. Each backend has its own.
 * They run between unit_begin and unit_end. */
#ifndef FRODO_MULTIPLY_H
#define FRODO_MULTIPLY_H

#include "room.h"
#include "tile.h"
#include "unit.h"

typedef struct {
    tile_buffer *tiles; /* TILE_BUFFERS of them, which only ever hold A */
    uint16_t *room;     /* ROOM_ENTRIES(count), aligned to 128, for a reordered copy of the secret */
} multiply_scratch;

/* out (n x 8) += A S, given the 8 x n transpose of S. */
#define multiply_as NS(multiply_as)
void multiply_as(matrix *out, tile_source a, const matrix *s, multiply_scratch scratch);

/* out[i] (8 x n) += s[i] A, for i < count, which is 1 or FRODO_BATCH. A is taken once. */
#define multiply_sa NS(multiply_sa)
void multiply_sa(matrix *out, const matrix *s, size_t count, tile_source a, multiply_scratch scratch);

#endif
