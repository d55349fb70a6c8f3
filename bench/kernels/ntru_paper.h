/*
 * The product mod x^n - 1 of Gazzoni Filho, Brandão and López, "Fast polynomial multiplication using
 * matrix multiplication accelerators with applications to NTRU on Apple M1/M3 SoCs", section 4.4,
 * written from the paper for the benchmark to compare with.
 *
 * Block j sums the outer products of 32-coefficient slices whose indices add up to j. Its row i then
 * belongs i places further up, so flattening it takes every row through X or Y, beside the same row
 * of block j - 1.
 *
 *     X0, Y0   a row of block j - 1        X2, Y2   zeros
 *     X1, Y1   that row of block j         X4, Y4   slices of a and b
 *     Z        even blocks in the even rows, odd blocks in the odd
 */
#ifndef AMXKEM_BENCH_NTRU_PAPER_H
#define AMXKEM_BENCH_NTRU_PAPER_H

#include "amx/amx.h"

enum { PAPER_PREVIOUS, PAPER_CURRENT, PAPER_ZEROS, PAPER_SLICE = 4, PAPER_SHORTEST = 33 };

/* Algorithm 4.7. The last slice of b has only n mod 32 lanes, and so has the last block. */
static ALWAYS_INLINE void paper_accumulate(const uint16_t *a, const uint16_t *b, size_t n, size_t j) {
    const size_t last = (n - 1) / AMX_LANES;
    const unsigned ragged = (unsigned)(n % AMX_LANES);

    if (j == last) {
        amx_mac16(AMX_MAC16_OPERAND(.row = j % 2, .skip_x = 1, .skip_y = 1, .skip_z = 1));
    }
    for (size_t l = 0; l <= last; l++) {
        amx_load_x(PAPER_SLICE, l <= j ? a + AMX_LANES * (j - l) : a + n - AMX_LANES * (l - j));
        amx_load_y(PAPER_SLICE, b + AMX_LANES * l);
        amx_mac16(AMX_MAC16_OPERAND(.x = amx_x(PAPER_SLICE), .y = amx_y(PAPER_SLICE), .row = j % 2, .skip_z = l == 0,
                                    .x_select = AMX_FIRST, .x_n = j == last ? ragged : 0,
                                    .y_select = AMX_FIRST, .y_n = l == last ? ragged : 0));
    }
}

/* Adds to a row the windows that start at lane `from` of the current block, for its rows i and i + 1. */
static ALWAYS_INLINE void paper_add_rows(size_t row, size_t i, size_t from) {
    const size_t x = amx_x(PAPER_CURRENT) + 2 * from - 2 * i;

    if (i + 1 < AMX_LANES) {
        amx_vecint(AMX_INT_OPERAND(.alu = AMX_ADD_SUM, .row = row, .x = x, .y = x - 2));
    } else {
        amx_row_add_x(row, x);
    }
}

/*
 * Algorithms 4.3, 4.4 and 4.8: flattens the block in `rows` into its first row. For the last block,
 * what lies from lane `wrap` on is also added to the other accumulator's first row.
 */
static ALWAYS_INLINE void paper_flatten(size_t rows, int has_previous, size_t wrap) {
    UNROLL
    for (size_t i = 1; i < AMX_LANES; i += 2) {
        if (has_previous) {
            amx_row_to_x(amx_x(PAPER_PREVIOUS), 2 * i + 1 - rows);
        }
        amx_row_to_x(amx_x(PAPER_CURRENT), 2 * i + rows);
        if (i + 1 < AMX_LANES) {
            if (has_previous) {
                amx_row_to_y(amx_y(PAPER_PREVIOUS), 2 * (i + 1) + 1 - rows);
            }
            amx_row_to_y(amx_y(PAPER_CURRENT), 2 * (i + 1) + rows);
        }
        paper_add_rows(rows, i, 0);
        if (wrap != 0) {
            paper_add_rows(1 - rows, i, wrap);
        }
    }
}

/* Algorithm 4.9, for n >= PAPER_SHORTEST. The arrays are distinct, with room for whole slices. */
static inline void paper_polymul_cyclic(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n) {
    static const ALIGNED(64) uint16_t zeros[AMX_LANES] = {0};
    const size_t last = (n - 1) / AMX_LANES;

    amx_load_x(PAPER_PREVIOUS, zeros);
    amx_load_y(PAPER_PREVIOUS, zeros);
    amx_load_x(PAPER_ZEROS, zeros);
    amx_load_y(PAPER_ZEROS, zeros);

    paper_accumulate(a, b, n, 0);
    paper_flatten(AMX_EVEN_ROWS, 0, 0);
    amx_store_z(r, AMX_EVEN_ROWS);
    for (size_t j = 1; j < last; j++) {
        paper_accumulate(a, b, n, j);
        if (j % 2 == 0) {
            paper_flatten(AMX_EVEN_ROWS, 1, 0);
        } else {
            paper_flatten(AMX_ODD_ROWS, 1, 0);
        }
        amx_store_z(r + AMX_LANES * j, j % 2);
    }
    paper_accumulate(a, b, n, last);
    amx_load_z(1 - last % 2, r);
    paper_flatten(last % 2, 1, n - AMX_LANES * last);
    amx_store_z(r + AMX_LANES * last, last % 2);
    amx_store_z(r, 1 - last % 2);
}

#endif
