/* Generated from src/frodo/portable/multiply.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
#include "multiply.h"

static void add_as(uint16_t *restrict out, const uint16_t *restrict a, const uint16_t *restrict s, const tile *t) {
    for (size_t i = 0; i < t->rows; i++) {
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            uint16_t sum = 0;
            for (size_t j = 0; j < t->columns; j++) {
                sum += (uint16_t)((uint32_t)a[PANEL_STRIDE * i + j] * s[FRODO_N * k + t->column + j]);
            }
            out[FRODO_NBAR * (t->row + i) + k] += sum;
        }
    }
}

static void add_sa(uint16_t *restrict out, const uint16_t *restrict s, const uint16_t *restrict a, const tile *t) {
    for (size_t k = 0; k < FRODO_NBAR; k++) {
        uint16_t *row = out + FRODO_N * k + t->column;
        for (size_t i = 0; i < t->rows; i++) {
            uint32_t factor = s[FRODO_N * k + t->row + i];
            for (size_t j = 0; j < t->columns; j++) {
                row[j] += (uint16_t)(factor * a[PANEL_STRIDE * i + j]);
            }
        }
    }
}

void multiply_as(matrix *out, tile_source a, const matrix *s, multiply_scratch scratch) {
    for (size_t row = 0; row < FRODO_N; row += PANEL_ROWS) {
        for (size_t column = 0; column < FRODO_N; column += PANEL_COLUMNS) {
            tile t = panel_at(row, column, PANEL_COLUMNS);
            a.fill(a.context, scratch.tiles->entry, &t);
            add_as(out->entry, scratch.tiles->entry, s->entry, &t);
        }
    }
}

void multiply_sa(matrix *out, const matrix *s, size_t count, tile_source a, multiply_scratch scratch) {
    for (size_t row = 0; row < FRODO_N; row += PANEL_ROWS) {
        for (size_t column = 0; column < FRODO_N; column += PANEL_COLUMNS) {
            tile t = panel_at(row, column, PANEL_COLUMNS);
            a.fill(a.context, scratch.tiles->entry, &t);
            for (size_t i = 0; i < count; i++) {
                add_sa(out[i].entry, s[i].entry, scratch.tiles->entry, &t);
            }
        }
    }
}
