#include "amx/matvec_paper.h"

#include "amx/amx.h"

enum { LANE = sizeof(uint16_t), SLICES = AMX_MATVEC_N / AMX_LANES, LAST = SLICES - 1 };

/*
 * The Toeplitz product. One entry s of the vector multiplies a whole column of l polynomials at once.
 * Cut into slices of 32, the product is c_m = sum of S_i a_(m-i), where column t of the Toeplitz block S_i
 * is the window of s that starts at 32i - t. A table lists slices -a_1 ... -a_7, a_0 ... a_7 of all l
 * polynomials; its column t, read from slice 7 - i on, is the other factor of that window.
 *
 *     X0-X7   s; X7 is negated for i = 0, whose window wraps
 *     Y0-Y1   a column of the table, 15 l entries            Y7   -1 in every lane
 *     Z even  row m l + p: slice m of output p               Z odd   32 rows of the table
 */

/* Z[row] = -slice, by way of X0. */
static ALWAYS_INLINE void load_negated(size_t row, const uint16_t *slice) {
    amx_load_x(0, slice);
    amx_mac16(AMX_MAC16_OPERAND(.vector = 1, .x = amx_x(0), .y = amx_y(7), .row = row, .skip_z = 1));
}

static ALWAYS_INLINE void table_column_to_y(size_t y, size_t t) {
    amx_extrv(AMX_EXTRACT_OPERAND(.from = 2 * t + 1, .file = AMX_FILE_Y, .to = y, .width = AMX_EXTRACT_16));
}

/* A table of more than 32 rows spills its first 32, transposed. Returns 1 if it did. */
static int load_table(const uint16_t *column, size_t order, amx_toeplitz_scratch *scratch) {
    size_t row = 0;
    int spilled = 0;
    for (size_t slice = 1; slice < (size_t)2 * SLICES; slice++) {
        for (size_t p = 0; p < order; p++, row++) {
            const uint16_t *from = column + p * order * AMX_MATVEC_N + slice % SLICES * AMX_LANES;
            if (row == AMX_LANES) {
                for (size_t t = 0; t < AMX_LANES; t++) {
                    table_column_to_y(amx_y(t % 4), t);
                    amx_store_y(scratch->columns[t], t % 4);
                }
                row = 0;
                spilled = 1;
            }
            if (slice < SLICES) {
                load_negated(2 * row + 1, from);
            } else {
                amx_load_z(2 * row + 1, from);
            }
        }
    }
    return spilled;
}

static void add_column(const uint16_t *column, const uint16_t *s, size_t order, amx_toeplitz_scratch *scratch) {
    const uint16_t *last_slice = s + (size_t)LAST * AMX_LANES;
    const uint64_t stride = AMX_REGISTER_BYTES * AMX_X_BYTE_STEP - order * LANE * AMX_Y_BYTE_STEP;

    load_negated(1, last_slice);
    amx_store_z(scratch->negated, 1);
    int spilled = load_table(column, order, scratch);
    UNROLL
    for (size_t m = 0; m < SLICES; m += 2) {
        amx_load_x_pair(m, s + m * AMX_LANES);
    }
    for (size_t t = 0; t < AMX_LANES; t++) {
        if (spilled) {
            amx_load_y(0, scratch->columns[t]);
        }
        table_column_to_y(amx_y((size_t)spilled), t);
        amx_load_x(LAST, scratch->negated);
        amx_outer_add(AMX_EVEN_ROWS, amx_x(0) - t * LANE, order * LAST * LANE);
        amx_load_x(LAST, last_slice);
        uint64_t operand = AMX_MAC16_OPERAND(.x = amx_x(1) - t * LANE, .y = order * (LAST - 1) * LANE);
        UNROLL
        for (size_t i = 1; i < SLICES; i++, operand += stride) {
            amx_mac16(operand);
        }
    }
}

void amx_toeplitz_matvec(uint16_t *out, const uint16_t *matrix, const uint16_t *vector, size_t order, unsigned shift,
                         amx_toeplitz_scratch *scratch) {
    static const uint64_t minus_one[8] = {
        UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX
    };
    DEBUG_ASSERT(order >= 1 && order <= 4 && shift < 16);
    amx_zero_z();
    amx_load_y(7, minus_one);
    for (size_t j = 0; j < order; j++) {
        add_column(matrix + j * AMX_MATVEC_N, vector + j * AMX_MATVEC_N, order, scratch);
    }
    amx_matint(AMX_SHIFT_OPERAND(.row = AMX_EVEN_ROWS, .shift = shift, .round = 1));
    for (size_t p = 0; p < order; p++) {
        for (size_t m = 0; m < SLICES; m++) {
            amx_store_z(out + p * AMX_MATVEC_N + m * AMX_LANES, 2 * (m * order + p));
        }
    }
}

/*
 * The inner product. Block m sums the outer products of all slices a_i and b_j with i + j = m, over all
 * the terms; only then is it flattened. Its row j starts at coefficient 32m + j, so slice m of the result
 * takes the start of each row of block m and the end of each row of block m - 1.
 *
 *     X0-X7, Y0-Y7   a term of a and of b; while flattening, row j of the two blocks, side by side
 *     Z              two neighbouring blocks; the slice is summed in row 0 of the later one
 */

/* Sums block `next` - 1. Block -1 is block 7 negated. */
static void sum_block(size_t next, const uint16_t *a, const uint16_t *b, size_t terms) {
    const enum amx_rows rows = (enum amx_rows)(next % 2);
    amx_mac16(AMX_MAC16_OPERAND(.row = rows, .skip_x = 1, .skip_y = 1, .skip_z = 1));
    for (size_t term = 0; term < terms; term++) {
        UNROLL
        for (size_t m = 0; m < SLICES; m += 2) {
            amx_load_x_pair(m, a + term * AMX_MATVEC_N + m * AMX_LANES);
            amx_load_y_pair(m, b + term * AMX_MATVEC_N + m * AMX_LANES);
        }
        for (size_t i = 0; i < next; i++) {
            amx_outer_add(rows, amx_x(i), amx_y(next - 1 - i));
        }
        for (size_t i = next; i < SLICES; i++) {
            amx_outer_sub(rows, amx_x(i), amx_y(next + LAST - i));
        }
    }
}

static ALWAYS_INLINE void flatten(uint16_t *slice, size_t earlier, size_t later) {
    amx_row_to_x(amx_x(0), 2 + earlier);
    amx_row_to_x(amx_x(1), 2 + later);
    amx_row_add_x(later, amx_x(1) - LANE);
    UNROLL
    for (size_t j = 2; j < AMX_LANES; j += 2) {
        size_t pair = j % 8;
        amx_row_to_x(amx_x(pair), 2 * j + earlier);
        amx_row_to_x(amx_x(pair + 1), 2 * j + later);
        amx_row_to_y(amx_y(pair), 2 * (j + 1) + earlier);
        amx_row_to_y(amx_y(pair + 1), 2 * (j + 1) + later);
        amx_vecint(AMX_INT_OPERAND(.x = amx_x(pair + 1) - j * LANE, .y = amx_y(pair + 1) - (j + 1) * LANE, .row = later,
                                   .alu = AMX_ADD_SUM));
    }
    amx_store_z(slice, later);
}

void amx_lazy_inner_product(uint16_t out[AMX_MATVEC_N], const uint16_t *a, const uint16_t *b, size_t terms) {
    sum_block(0, a, b, terms);
    NO_UNROLL
    for (size_t m = 0; m < SLICES; m += 2) {
        sum_block(m + 1, a, b, terms);
        flatten(out + m * AMX_LANES, AMX_EVEN_ROWS, AMX_ODD_ROWS);
        sum_block(m + 2, a, b, terms);
        flatten(out + (m + 1) * AMX_LANES, AMX_ODD_ROWS, AMX_EVEN_ROWS);
    }
}
