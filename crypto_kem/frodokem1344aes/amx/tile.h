/* Generated from src/frodo/tile.h; edit that and run `make generate`. */
/* The public matrix A takes up to 3.4 MiB, so it only ever exists a tile at a time. */
#ifndef FRODO_TILE_H
#define FRODO_TILE_H

#include "sizes.h"

/* A panel is row-major. Its rows have slack, into which the source may overshoot. */
#define PANEL_ROWS 64
#define PANEL_COLUMNS 96
#define PANEL_STRIDE 128

/* A strip holds four columns of each of its rows, then the next four: the order in which
 * interleaved Keccak states give them. 336 entries are four blocks of SHAKE128. */
#define STRIP_ROWS 16
#define STRIP_COLUMNS 336

typedef struct {
    UNIT_ALIGNED uint16_t entry[PANEL_ROWS * PANEL_STRIDE];
} tile_buffer;

typedef enum { TILE_PANEL, TILE_STRIP } tile_order;

/* A rectangle of A. All four numbers are multiples of 16; `row` is a multiple of the full height. */
typedef struct {
    tile_order order;
    size_t row, column, rows, columns;
} tile;

/* A supplier of tiles. Within a band of BAND_ROWS rows (unit.h), each row must be taken from left
 * to right without gaps, and a band must be finished before the next begins. */
typedef struct {
    void (*fill)(void *context, uint16_t *out, const tile *t);
    void *context;
} tile_source;

/* The panel with this corner, at most `columns` <= PANEL_COLUMNS wide. */
static ALWAYS_INLINE tile panel_at(size_t row, size_t column, size_t columns) {
    tile t = {TILE_PANEL, row, column, smaller(PANEL_ROWS, FRODO_N - row), smaller(columns, FRODO_N - column)};
    return t;
}

static ALWAYS_INLINE tile strip_at(size_t row, size_t column) {
    tile t = {TILE_STRIP, row, column, STRIP_ROWS, smaller(STRIP_COLUMNS, FRODO_N - column)};
    return t;
}

/* Where the tile keeps the entry r rows and c columns from its corner. */
static ALWAYS_INLINE size_t tile_index(tile_order order, size_t r, size_t c) {
    if (order == TILE_PANEL) {
        return PANEL_STRIDE * r + c;
    }
    return 4 * (STRIP_ROWS * (c / 4) + r) + c % 4;
}

#endif
