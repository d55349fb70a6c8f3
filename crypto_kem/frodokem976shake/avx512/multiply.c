/* Generated from src/frodo/x86-shake/multiply.c; edit that and run `make generate`. */
#include "multiply.h"

#include "width.h"

#define VECTOR_ROWS (VEC_BYTES / 8) /* of a strip */

/* Each 64 bits of a sum belong to one row. Gives that row's totals for four consecutive k. */
static ALWAYS_INLINE vec row_totals(const sums *sum, size_t first, size_t v) {
    vec totals = vec_zero();

    UNROLL
    for (size_t k = first + 4; k-- > first;) {
        vec total = vec_add32(sum->of[k][v], vec_shr64(sum->of[k][v], 32));
        totals = vec_or(vec_shl64(totals, 16), vec_and(total, vec_set64(0xffff)));
    }
    return totals;
}

/* SUM_VECTORS * VECTOR_ROWS rows of a strip, times S. */
static void add_as(uint16_t *out, const uint16_t *strip, const uint16_t *s, size_t columns) {
    sums sum;

    clear_sums(&sum);
    NO_UNROLL
    for (size_t j = 0; j < columns; j += 4, strip += 4 * STRIP_ROWS) {
        vec a[SUM_VECTORS];
        UNROLL
        for (size_t v = 0; v < SUM_VECTORS; v++) {
            a[v] = vec_load(strip + VEC_LANES16 * v);
        }
        UNROLL
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            uint64_t four;
            memcpy(&four, s + FRODO_N * k + j, sizeof four);
            add_products(sum.of[k], a, vec_set64(four));
        }
    }
    UNROLL
    for (size_t v = 0; v < SUM_VECTORS; v++, out += VECTOR_ROWS * FRODO_NBAR) {
        vec left = row_totals(&sum, 0, v), right = row_totals(&sum, 4, v);
        uint16_t rows[2][VECTOR_ROWS / 2][FRODO_NBAR]; /* even ones, odd ones */
        vec_store(rows[0], vec_unpacklo64(left, right));
        vec_store(rows[1], vec_unpackhi64(left, right));
        UNROLL
        for (size_t r = 0; r < VECTOR_ROWS; r++) {
            __m128i *row = (void *)(out + FRODO_NBAR * r);
            _mm_storeu_si128(row, _mm_add_epi16(_mm_loadu_si128(row), _mm_loadu_si128((void *)rows[r % 2][r / 2])));
        }
    }
}

void multiply_as(matrix *out, tile_source a, const matrix *s, multiply_scratch scratch) {
    uint16_t *strip = scratch.tiles->entry;

    for (size_t row = 0; row < FRODO_N; row += STRIP_ROWS) {
        for (size_t column = 0; column < FRODO_N; column += STRIP_COLUMNS) {
            tile t = strip_at(row, column);
            a.fill(a.context, strip, &t);
            for (size_t r = 0; r < STRIP_ROWS; r += SUM_VECTORS * VECTOR_ROWS) {
                add_as(out->entry + FRODO_NBAR * (row + r), strip + tile_index(TILE_STRIP, r, 0), s->entry + column, t.columns);
            }
        }
    }
}

/* S' times one line's width of a panel. */
static void add_sa(uint16_t *out, const uint16_t *s, const uint16_t *panel, size_t rows, size_t columns) {
    sums sum;

    clear_sums(&sum);
    NO_UNROLL
    for (size_t i = 0; i < rows; i += 2, panel += 2 * PANEL_STRIDE) {
        vec a[SUM_VECTORS];
        pair_lines(a, line_load(panel), line_load(panel + PANEL_STRIDE));
        UNROLL
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            add_products(sum.of[k], a, repeat_pair(s + FRODO_N * k + i));
        }
    }
    UNROLL
    for (size_t k = 0; k < FRODO_NBAR; k++) {
        add_line(out + FRODO_N * k, sum.of[k], columns);
    }
}

void multiply_sa(matrix *out, const matrix *s, size_t count, tile_source a, multiply_scratch scratch) {
    uint16_t *panel = scratch.tiles->entry;

    for (size_t row = 0; row < FRODO_N; row += PANEL_ROWS) {
        for (size_t column = 0; column < FRODO_N; column += PANEL_COLUMNS) {
            tile t = panel_at(row, column, PANEL_COLUMNS);
            a.fill(a.context, panel, &t);
            for (size_t i = 0; i < count; i++) {
                for (size_t c = 0; c < t.columns; c += LINE_ENTRIES) {
                    add_sa(out[i].entry + column + c, s[i].entry + row, panel + c, t.rows, t.columns - c);
                }
            }
        }
    }
}
