/* Generated from src/sntrup/amx/mul.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AMX /* for tools that lack the Makefile's flags */
/*
 * Products as one Toeplitz matrix times a vector, whose outer products land on the output.
 *
 * As x^(p + n) = x^(n + 1) + x^n, extend b to B[n] = b[n] + b[n + p] + b[n + p - 1], for |n| < p. Then
 * c[n] = sum over k of a[k] B[n - k] is coefficient n of the product for 0 < n < p, and coefficient 0
 * is a[0] b[0] + c[p]. For each residue r < 32 and slice s <= 24 there is one outer product:
 *
 *     X lane i = a[32 s - r + i]      a window on a, of which the ring holds up to 7 slices and one more
 *     Y lane j = B[32 (j - s) + r]    a window on column r of B, written in rows of 32
 *     Z[j][i]  = c[32 j + i]          j < 24
 *
 * Columns take turns in Y0 and Y2, and Y7 holds multiples of q. Mod q, Z has 32-bit lanes. Mod 3 the
 * factors are bytes, and the two 16-bit accumulators take turns, at twice the speed.
 */
#include "mul.h"

#include "fold.h"
#include "simd_reduce.h"

#define OUTPUT_ROWS (POLY_LENGTH / AMX_LANES)

/* The 25 slices are taken as 7 + 6 + 6 + 6. */
#define FIRST_SLICES 7
#define LATER_SLICES 6

/* Only 407 products of two full-size coefficients fit 32 bits; a fold leaves the worth of 8. */
STATIC_ASSERT((FIRST_SLICES) * AMX_LANES + 8 <= INT32_MAX / HALF_Q / HALF_Q, a_run_of_slices_fits);

enum product_kind { BIG_BY_BIG, BIG_BY_SMALL, SMALL_BY_SMALL };

static ALWAYS_INLINE void lay_out(toeplitz_scratch *s, const poly *a, const poly *b, enum product_kind kind) {
    int16_t *extended = s->rows + POLY_LENGTH; /* B[0] */
    memset(s->padded, 0, AMX_LANES * LANE_BYTES);
    memcpy(s->padded + AMX_LANES, a, sizeof(*a));
    memset(s->padded + AMX_LANES + POLY_LENGTH, 0, AMX_LANES * LANE_BYTES);

    memset(extended - LANES, 0, LANES * LANE_BYTES);
    memcpy(extended, b, sizeof(*b));
    for (size_t i = 0; i < POLY_LENGTH; i += LANES) {
        simd sum = simd_add(simd_load(s->rows + SNTRUP_P + i), simd_load(s->rows + SNTRUP_P - 1 + i));
        if (kind == BIG_BY_BIG) {
            sum = simd_centre(sum);
        }
        simd_store(s->rows + i, sum);
    }
    extended[0] = reduce_q(b->coeffs[0] + b->coeffs[SNTRUP_P - 1]);
}

/* Rows 0 to 31 go to the even rows of Z and the other 16 to the odd ones; Z's columns are then B's. */
static void transpose(toeplitz_scratch *s) {
    uint64_t even = amx_memory_operand(s->rows, 0), odd = amx_memory_operand(s->rows + (size_t)AMX_LANES * AMX_LANES, 1);
    UNROLL
    for (size_t row = 0; row < AMX_LANES; row++) {
        amx_ldz(advance(&even, 2 * AMX_MEMORY_REGISTER_STEP + AMX_REGISTER_BYTES));
        if (AMX_LANES + row < 2 * OUTPUT_ROWS) {
            amx_ldz(advance(&odd, 2 * AMX_MEMORY_REGISTER_STEP + AMX_REGISTER_BYTES));
        }
    }
    NO_UNROLL
    for (size_t r = 0; r < AMX_LANES; r += 4) {
        extract_columns(2 * r, 2);
        store_x(s->columns[r], AMX_LANES);
    }
    amx_zero_z();
}

/* Adds the outer products of `count` slices, from `first` on. */
static ALWAYS_INLINE void add_slices(const toeplitz_scratch *s, size_t first, size_t count, enum product_kind kind) {
    const uint64_t next_slice = AMX_REGISTER_BYTES * AMX_X_BYTE_STEP - LANE_BYTES * AMX_Y_BYTE_STEP;
    uint64_t start = AMX_MAC16_OPERAND(.x = amx_x(1), .y = (count - 1) * LANE_BYTES);
    if (kind == SMALL_BY_SMALL) {
        start += AMX_MAC16_OPERAND(.x_byte = 1, .y_byte = 1);
    } else {
        start += AMX_MAC16_OPERAND(.wide = 1);
    }

    UNROLL
    for (size_t k = 0; k <= count; k++) {
        amx_load_x(k, s->padded + (first + k) * AMX_LANES);
    }
    NO_UNROLL
    for (size_t r = 0; r < AMX_LANES; r += 2, start -= 2 * LANE_BYTES * AMX_X_BYTE_STEP) {
        UNROLL
        for (size_t turn = 0; turn < 2; turn++) {
            uint64_t operand = start + turn * (amx_y(2) - LANE_BYTES * AMX_X_BYTE_STEP);
            amx_load_y(2 * turn, s->columns[r + turn] + OUTPUT_ROWS - (first + count - 1));
            UNROLL
            for (size_t k = 0; k < count; k++) {
                size_t odd_rows = (turn * count + k) & 1;
                if (kind != SMALL_BY_SMALL) {
                    odd_rows = 0;
                }
                amx_mac16(advance(&operand, next_slice) + odd_rows * AMX_ROW_STEP);
            }
        }
    }
}

/* Leaves c in Z. Mod q, it is below 2^25 in size. */
static ALWAYS_INLINE void accumulate(const poly *a, const poly *b, toeplitz_scratch *s, enum product_kind kind) {
    lay_out(s, a, b, kind);
    transpose(s);
    load_multiples();
    add_slices(s, 0, FIRST_SLICES, kind);
    NO_UNROLL
    for (size_t first = FIRST_SLICES; first <= OUTPUT_ROWS; first += LATER_SLICES) {
        if (kind == BIG_BY_BIG) {
            fold(OUTPUT_ROWS, 16);
        }
        add_slices(s, first, LATER_SLICES, kind);
    }
    if (kind == BIG_BY_BIG) {
        fold(OUTPUT_ROWS, 16);
    }
}

/* Two folds bring Z within 16 bits, and the CPU centres it. */
static void collect_mod_q(poly *out, int32_t constant_term, toeplitz_scratch *s) {
    fold(OUTPUT_ROWS, 15);
    fold(OUTPUT_ROWS, 15);
    NO_UNROLL
    for (size_t first = 0; first < OUTPUT_ROWS; first += 8) {
        extract_rows(first, 0);
        store_x(s->rows + first * AMX_LANES, AMX_LANES);
    }
    for (size_t i = 0; i < POLY_LENGTH; i += LANES) {
        simd_store(out->coeffs + i, simd_centre(simd_load(s->rows + i)));
    }
    out->coeffs[0] = reduce_q(constant_term + out->coeffs[SNTRUP_P]);
    poly_clear_padding(out);
}

void rq_mul(poly *out, const poly *a, const poly *b, mul_scratch *scratch) {
    accumulate(a, b, &scratch->toeplitz, BIG_BY_BIG);
    collect_mod_q(out, a->coeffs[0] * b->coeffs[0], &scratch->toeplitz);
}

void rq_mul_small(poly *out, const poly *a, const poly *b, mul_scratch *scratch) {
    accumulate(a, b, &scratch->toeplitz, BIG_BY_SMALL);
    collect_mod_q(out, a->coeffs[0] * b->coeffs[0], &scratch->toeplitz);
}

void r3_mul(poly *out, const poly *a, const poly *b, mul_scratch *scratch) {
    int constant_term = a->coeffs[0] * b->coeffs[0];
    accumulate(a, b, &scratch->toeplitz, SMALL_BY_SMALL);
    uint64_t store = amx_memory_operand(scratch->toeplitz.rows, 0) + AMX_MEMORY_PAIR;
    UNROLL
    for (size_t j = 0; j < OUTPUT_ROWS; j++) {
        amx_stz(advance(&store, 2 * (AMX_MEMORY_REGISTER_STEP + AMX_REGISTER_BYTES)));
    }
    for (size_t j = 0; j < OUTPUT_ROWS; j++) {
        const int16_t *pair = scratch->toeplitz.rows + 2 * j * AMX_LANES;
        UNROLL
        for (size_t i = 0; i < AMX_LANES; i += LANES) {
            simd sum = simd_add(simd_load(pair + i), simd_load(pair + AMX_LANES + i));
            simd_store(out->coeffs + j * AMX_LANES + i, simd_reduce_3(sum));
        }
    }
    out->coeffs[0] = reduce_3((int16_t)(constant_term + out->coeffs[SNTRUP_P]));
    poly_clear_padding(out);
}
