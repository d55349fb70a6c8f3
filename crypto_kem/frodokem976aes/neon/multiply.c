/* Generated from src/frodo/neon/multiply.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
/* Both products are multiply-adds by element, with sixteen sums in registers. */
#include "multiply.h"

#include "rows_neon.h"
#include "transpose_neon.h"

void multiply_as(matrix *out, tile_source a, const matrix *s, multiply_scratch scratch) {
    uint16_t *panel = scratch.tiles->entry;

    transpose(scratch.room, FRODO_NBAR, s);
    for (size_t row = 0; row < FRODO_N; row += PANEL_ROWS) {
        for (size_t column = 0; column < FRODO_N; column += PANEL_COLUMNS) {
            tile t = panel_at(row, column, PANEL_COLUMNS);
            a.fill(a.context, panel, &t);
            for (size_t r = 0; r < t.rows; r += MOST_ROWS) {
                add_rows(out->entry + FRODO_NBAR * (row + r), panel + PANEL_STRIDE * r, MOST_ROWS, PANEL_STRIDE,
                         scratch.room + FRODO_NBAR * column, t.columns);
            }
        }
    }
}

/* sum[k] += entries * factors[k]. */
static ALWAYS_INLINE void add_multiples(uint16x8_t sum[FRODO_NBAR], uint16x8_t entries, uint16x8_t factors) {
    sum[0] = vmlaq_laneq_u16(sum[0], entries, factors, 0);
    sum[1] = vmlaq_laneq_u16(sum[1], entries, factors, 1);
    sum[2] = vmlaq_laneq_u16(sum[2], entries, factors, 2);
    sum[3] = vmlaq_laneq_u16(sum[3], entries, factors, 3);
    sum[4] = vmlaq_laneq_u16(sum[4], entries, factors, 4);
    sum[5] = vmlaq_laneq_u16(sum[5], entries, factors, 5);
    sum[6] = vmlaq_laneq_u16(sum[6], entries, factors, 6);
    sum[7] = vmlaq_laneq_u16(sum[7], entries, factors, 7);
}

/* Sixteen columns of the result stay in registers down the whole panel. */
static void add_columns(uint16_t *out, const uint16_t *s, const uint16_t *a, size_t rows) {
    uint16x8_t left[FRODO_NBAR], right[FRODO_NBAR];

    UNROLL
    for (size_t k = 0; k < FRODO_NBAR; k++) {
        left[k] = vld1q_u16(out + FRODO_N * k);
        right[k] = vld1q_u16(out + FRODO_N * k + 8);
    }
    NO_UNROLL
    for (const uint16_t *end = s + FRODO_NBAR * rows; s < end; s += 4 * FRODO_NBAR, a += 4 * PANEL_STRIDE) {
        uint16x8x4_t factors = vld1q_u16_x4(s);
        UNROLL
        for (size_t i = 0; i < 4; i++) {
            add_multiples(left, vld1q_u16(a + PANEL_STRIDE * i), factors.val[i]);
            add_multiples(right, vld1q_u16(a + PANEL_STRIDE * i + 8), factors.val[i]);
        }
    }
    UNROLL
    for (size_t k = 0; k < FRODO_NBAR; k++) {
        vst1q_u16(out + FRODO_N * k, left[k]);
        vst1q_u16(out + FRODO_N * k + 8, right[k]);
    }
}

void multiply_sa(matrix *out, const matrix *s, size_t count, tile_source a, multiply_scratch scratch) {
    uint16_t *panel = scratch.tiles->entry;

    for (size_t i = 0; i < count; i++) {
        transpose(scratch.room + LONG_ENTRIES * i, FRODO_NBAR, &s[i]);
    }
    for (size_t row = 0; row < FRODO_N; row += PANEL_ROWS) {
        for (size_t column = 0; column < FRODO_N; column += PANEL_COLUMNS) {
            tile t = panel_at(row, column, PANEL_COLUMNS);
            a.fill(a.context, panel, &t);
            for (size_t i = 0; i < count; i++) {
                for (size_t c = 0; c < t.columns; c += 16) {
                    add_columns(out[i].entry + column + c, scratch.room + LONG_ENTRIES * i + FRODO_NBAR * row, panel + c, t.rows);
                }
            }
        }
    }
}
