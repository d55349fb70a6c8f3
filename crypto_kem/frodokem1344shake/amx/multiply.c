/* Generated from src/frodo/amx/multiply.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AMX /* for tools that lack the Makefile's flags */
#include "multiply.h"

#include "amx/frodo.h"
#include FORM(transpose)

STATIC_ASSERT(PANEL_COLUMNS == AMX_FRODO_SA_COLUMNS, a_panel_fills_z);

/* Hands out tiles in the two buffers by turns. */
typedef struct {
    tile_source source;
    tile_buffer *buffers;
    size_t turn;
} feeder;

static ALWAYS_INLINE const uint16_t *next_tile(feeder *f, tile t) {
    uint16_t *entries = f->buffers[f->turn++ % TILE_BUFFERS].entry;
    f->source.fill(f->source.context, entries, &t);
    return entries;
}

void multiply_as(matrix *out, tile_source a, const matrix *s, multiply_scratch scratch) {
    feeder f = {a, scratch.tiles, 0};

    transpose(scratch.room, FRODO_NBAR, s);
    for (size_t row = 0; row < FRODO_N; row += STRIP_ROWS) {
        amx_frodo_as_open();
        for (size_t column = 0; column < FRODO_N; column += STRIP_COLUMNS) {
            tile t = strip_at(row, column);
            amx_frodo_as_add(next_tile(&f, t), scratch.room + FRODO_NBAR * column, t.columns);
        }
        amx_frodo_as_close(out->entry + FRODO_NBAR * row);
    }
}

static void multiply_band(matrix *out, const uint16_t *s, feeder *f, size_t top, size_t bottom) {
    for (size_t column = 0; column < FRODO_N; column += AMX_FRODO_SA_COLUMNS) {
        size_t columns = smaller(AMX_FRODO_SA_COLUMNS, FRODO_N - column);
        amx_frodo_sa_open();
        for (size_t row = top; row < bottom; row += PANEL_ROWS) {
            tile t = panel_at(row, column, columns);
            amx_frodo_sa_add(s + FRODO_NBAR * row, next_tile(f, t), PANEL_STRIDE, t.rows, columns);
        }
        amx_frodo_sa_close(out->entry + column, FRODO_N, columns);
    }
}

static void multiply_band_4x(matrix *out, const uint16_t *s, feeder *f, size_t top, size_t bottom) {
    const size_t spacing = sizeof(matrix) / sizeof(uint16_t);
    uint16_t *results = (uint16_t *)out;

    for (size_t column = 0; column < FRODO_N; column += AMX_FRODO_SA4_COLUMNS) {
        size_t columns = smaller(AMX_FRODO_SA4_COLUMNS, FRODO_N - column);
        amx_frodo_sa4_open(results + column, spacing, FRODO_N, columns);
        for (size_t row = top; row < bottom; row += PANEL_ROWS) {
            tile t = panel_at(row, column, columns);
            amx_frodo_sa4_add(s + AMX_LANES * row, next_tile(f, t), PANEL_STRIDE, t.rows, columns);
        }
        amx_frodo_sa4_close(results + column, spacing, FRODO_N, columns);
    }
}

void multiply_sa(matrix *out, const matrix *s, size_t count, tile_source a, multiply_scratch scratch) {
    feeder f = {a, scratch.tiles, 0};
    uint16_t *stacked = scratch.room + ROOM_LEAD;

    for (size_t i = 0; i < count; i++) {
        transpose(stacked + FRODO_NBAR * i, FRODO_NBAR * count, &s[i]);
    }
    for (size_t top = 0; top < FRODO_N; top += BAND_ROWS) {
        size_t bottom = smaller(top + BAND_ROWS, FRODO_N);
        if (count == 1) {
            multiply_band(out, stacked, &f, top, bottom);
        } else {
            multiply_band_4x(out, stacked, &f, top, bottom);
        }
    }
}
