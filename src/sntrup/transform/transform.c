/*
 * Sizes, with s = REDUCED and t = TRANSFORM_BOUND:
 *
 *     evaluation's matrix      8 t HALF_Q / 2^16 + q / 2 < 4000, and six of those fit 16 bits
 *     a spectrum               s; a row times its point, q (1/2 + s / 2^16) < s
 *     products of spectra      2 ROW s^2 / 2^16 + q / 2 < 10700, and three of those fit 16 bits
 *     inverse butterflies      2 s < t
 *     interpolation's matrix   16 t HALF_Q / 2^16 + q / 2 < t
 */
#include "transform.h"

#include "simd_reduce.h"
#include "tables.h"

#define MAX_COSETS 16

/* The weights of term j in output k, for row r of a block, are at first[r * row_step + k * output_step + j]. */
typedef struct {
    const int16_t *first;
    size_t row_step, output_step;
} weight_table;

/* Block k of the output is the weighted sum of `terms` blocks of the input. */
static ALWAYS_INLINE void combine(int16_t *out, size_t outputs, const int16_t *in, size_t terms, weight_table table,
                                  int small) {
    NO_UNROLL
    for (size_t i = 0; i < BLOCK; i += LANES) {
        const int16_t *weights = table.first + i / ROW * table.row_step;
        simd column[MAX_COSETS];
        UNROLL
        for (size_t j = 0; j < terms; j++) {
            column[j] = simd_load(in + j * BLOCK + i);
        }
        NO_UNROLL
        for (size_t k = 0; k < outputs; k++, weights += table.output_step) {
            if (small) { /* NOLINT(bugprone-branch-clone): they differ on NEON */
                simd_store(out + k * BLOCK + i, simd_weigh_small(column, weights, terms));
            } else {
                simd_store(out + k * BLOCK + i, simd_weigh(column, weights, terms));
            }
        }
    }
}

/* One copy for each number of terms, so that a column stays in registers. */
static void combine_any(int16_t *out, size_t outputs, const int16_t *in, size_t terms, weight_table table) {
    if (terms == 1) {
        combine(out, outputs, in, 1, table, 0);
    } else if (terms == 2) {
        combine(out, outputs, in, 2, table, 0);
    } else if (terms == 4) {
        combine(out, outputs, in, 4, table, 0);
    } else if (terms == 8 || 2 * POLY_BLOCKS < MAX_COSETS) { /* longer rows never need more */
        combine(out, outputs, in, 8, table, 0);
    } else {
        combine(out, outputs, in, MAX_COSETS, table, 0);
    }
}

/* out[i] = a + OMEGA^i b + OMEGA^2i c, reduced. It uses OMEGA^2 = -1 - OMEGA. */
static ALWAYS_INLINE void radix_3(simd out[3], simd a, simd b, simd c) {
    simd turned = simd_mul_mod(simd_sub(b, c), OMEGA, COMPANION(OMEGA));
    out[0] = simd_reduce(simd_add(simd_add(a, b), c));
    out[1] = simd_reduce(simd_add(simd_sub(a, c), turned));
    out[2] = simd_reduce(simd_sub(simd_sub(a, b), turned));
}

/* The rows of a block that are c mod 3, and even or odd: Good's ordering, which needs no twiddle factors. */
#define EVEN_ROW(c) ((size_t)((c) + 3 * ((c) & 1)) * ROW)
#define ODD_ROW(c) ((size_t)((c) + 3 * (~(c) & 1)) * ROW)

static void butterflies(int16_t *out, const int16_t *in, size_t cosets) {
    for (size_t k = 0; k < cosets; k++, in += BLOCK, out += BLOCK) {
        UNROLL
        for (size_t i = 0; i < ROW; i += LANES) {
            simd sums[3], differences[3];
            UNROLL
            for (size_t c = 0; c < 3; c++) {
                simd even = simd_load(in + EVEN_ROW(c) + i), odd = simd_load(in + ODD_ROW(c) + i);
                sums[c] = simd_add(even, odd);
                differences[c] = simd_sub(even, odd);
            }
            radix_3(sums, sums[0], sums[1], sums[2]);
            radix_3(differences, differences[0], differences[1], differences[2]);
            UNROLL
            for (size_t c = 0; c < 3; c++) {
                simd_store(out + c * ROW + i, sums[c]);
                simd_store(out + (3 + c) * ROW + i, differences[c]);
            }
        }
    }
}

/* Undoes the butterflies, but for a factor of 6. */
static void inverse_butterflies(int16_t *a, size_t cosets) {
    for (size_t k = 0; k < cosets; k++, a += BLOCK) {
        UNROLL
        for (size_t i = 0; i < ROW; i += LANES) {
            simd rows[6], sums[3], differences[3];
            UNROLL
            for (size_t r = 0; r < 6; r++) {
                rows[r] = simd_load(a + r * ROW + i);
            }
            radix_3(sums, rows[0], rows[2], rows[1]);
            radix_3(differences, rows[3], rows[5], rows[4]);
            UNROLL
            for (size_t c = 0; c < 3; c++) {
                simd_store(a + EVEN_ROW(c) + i, simd_add(sums[c], differences[c]));
                simd_store(a + ODD_ROW(c) + i, simd_sub(sums[c], differences[c]));
            }
        }
    }
}

static ALWAYS_INLINE weight_table powers_from(size_t shift) {
    weight_table table = {powers + 8 - shift, (size_t)MAX_COSETS * 16, 16};
    return table;
}

void evaluate(int16_t *out, size_t cosets, const int16_t *in, size_t blocks, size_t shift) {
    if (cosets > 1) {
        combine_any(out, cosets, in, blocks, powers_from(shift));
        in = out;
    }
    butterflies(out, in, cosets);
}

void evaluate_small(int16_t *out, size_t cosets, const poly *in) {
    combine(out, cosets, in->coeffs, POLY_BLOCKS, powers_from(0), 1);
    butterflies(out, out, cosets);
}

void interpolate(int16_t *a, size_t blocks, size_t cosets) {
    inverse_butterflies(a, cosets);
    if (cosets > 1) {
        weight_table table = {inverses + 2 * (cosets * cosets - 4), cosets * cosets, cosets};
        combine_any(a, blocks, a, cosets, table);
    }
}

/* Loads row r of a spectrum, after a copy of it times its point: the coefficients of x^-ROW to x^(ROW - 1). */
static ALWAYS_INLINE void load_extended(simd out[2 * ROW_VECTORS], const int16_t *spectrum, size_t r) {
    UNROLL
    for (size_t v = 0; v < ROW_VECTORS; v++) {
        out[ROW_VECTORS + v] = simd_load(spectrum + r * ROW + v * LANES);
        out[v] = simd_mul_mod(out[ROW_VECTORS + v], points[2 * r], points[2 * r + 1]);
    }
}

void spectrum_times_x(int16_t *a, size_t cosets) {
    for (size_t r = 0; r < 6 * cosets; r++) {
        simd row[2 * ROW_VECTORS];
        load_extended(row, a, r);
        UNROLL
        for (size_t v = 0; v < ROW_VECTORS; v++) {
            simd_store(a + r * ROW + v * LANES, simd_slide_up(row[ROW_VECTORS + v - 1], row[ROW_VECTORS + v]));
        }
    }
}

void spectrum_mul(int16_t *b, const int16_t *a, size_t cosets) {
    NO_UNROLL
    for (size_t r = 0; r < 6 * cosets; r++) {
        simd row[2 * ROW_VECTORS];
        row_sum sum = row_sum_zero();
        load_extended(row, b, r);
        row_convolve(&sum, a + r * ROW, row);
        row_reduce(b + r * ROW, &sum);
    }
}

static ALWAYS_INLINE void apply(int16_t *const column[2], matrix m, size_t rows, size_t cosets) {
    NO_UNROLL
    for (size_t r = 0; r < 6 * cosets; r++) {
        row_sum sums[2] = {row_sum_zero(), row_sum_zero()};
        UNROLL
        for (size_t j = 0; j < 2; j++) {
            simd row[2 * ROW_VECTORS];
            load_extended(row, column[j], r);
            UNROLL
            for (size_t i = 0; i < rows; i++) {
                row_convolve(&sums[i], m.entry[i][j] + r * ROW, row);
            }
        }
        UNROLL
        for (size_t i = 0; i < rows; i++) {
            row_reduce(column[i] + r * ROW, &sums[i]);
        }
    }
}

void spectrum_apply(int16_t *top, int16_t *bottom, const matrix *m, size_t rows, size_t cosets) {
    int16_t *const column[2] = {top, bottom};
    if (rows == 1) {
        apply(column, *m, 1, cosets);
    } else {
        apply(column, *m, 2, cosets);
    }
}
