/*
 * A product a s is 64 outer products with no idle lane. With both factors extended by x^256 = -1,
 * step (u, r), for u and r below 8, takes
 *
 *     X lane i = a[32u - r + i]        a window on a, in its natural order
 *     Y lane j = s[8(j - 4u) + r]      a window on residue r of s
 *
 * whose indices add up to 8j + i in every step. So even row j of Z gathers a quarter of each of the
 * coefficients 8j to 8j + 31, over all the terms, and one sum of four overlapping rows ends the job.
 *
 *     X0-X7   a; X7 is negated for the steps u = 0, whose window wraps
 *     Y0-Y7   four residues of s, each as a pair: negated, then plain
 *     Z even  the sums          Z odd   zeros, from which to subtract: one row for each negation
 */
#include "amx/matvec.h"

#include "amx/amx.h"

#if AMXKEM_NEON
#include <arm_neon.h>
#endif

enum { LANE = sizeof(uint16_t), SLICES = AMX_MATVEC_N / AMX_LANES, LAST = SLICES - 1 };

void amx_matvec_prepare(amx_matvec_table *table, const uint16_t s[AMX_MATVEC_N]) {
    #if AMXKEM_NEON
    for (size_t j = 0; j < AMX_LANES; j += 16) {
        uint16x8x4_t by_four[4];
        UNROLL
        for (size_t k = 0; k < 4; k++) {
            by_four[k] = vld4q_u16(s + 8 * j + 32 * k);
        }
        UNROLL
        for (size_t r = 0; r < 8; r++) {
            UNROLL
            for (size_t k = 0; k < 2; k++) {
                uint16x8_t by_eight = vuzpq_u16(by_four[2 * k].val[r & 3], by_four[2 * k + 1].val[r & 3]).val[r >> 2];
                vst1q_u16(&table->residues[r][j + 8 * k], vsubq_u16(vdupq_n_u16(0), by_eight));
                vst1q_u16(&table->residues[r][AMX_LANES + j + 8 * k], by_eight);
            }
        }
    }
    #else
    for (size_t r = 0; r < 8; r++) {
        for (size_t j = 0; j < AMX_LANES; j++) {
            table->residues[r][j] = (uint16_t)(0 - s[8 * j + r]);
            table->residues[r][AMX_LANES + j] = s[8 * j + r];
        }
    }
    #endif
}

/* A row of zeros becomes -X7, or -Y7. */
static ALWAYS_INLINE void negate_last_x(size_t zero_row) {
    amx_vecint(AMX_INT_OPERAND(.x = amx_x(LAST), .row = zero_row, .alu = AMX_SUB_SUM, .n = AMX_Y_AS_ZERO));
}

static ALWAYS_INLINE void negate_last_y(size_t zero_row) {
    amx_vecint(AMX_INT_OPERAND(.y = amx_y(LAST), .row = zero_row, .alu = AMX_SUB_SUM, .n = AMX_X_AS_ZERO));
}

static ALWAYS_INLINE uint64_t step_operand(size_t u, size_t r) {
    return AMX_MAC16_OPERAND(.x = amx_x(u) - LANE * r, .y = amx_y(2 * (r & 3) + 1) - u * 4 * LANE, .row = AMX_EVEN_ROWS);
}

/* The 32 steps of residues first to first + 3. X holds a, and Z's row `negated` holds -X7. */
static ALWAYS_INLINE void four_residues(const amx_matvec_table *s, size_t first, size_t negated) {
    UNROLL
    for (size_t k = 0; k < 4; k++) {
        amx_load_y_pair(2 * k, s->residues[first + k]);
    }
    /* Each operand is the last plus a stride: one addition, where a constant would take two moves. */
    uint64_t stride = step_operand(2, 0) - step_operand(1, 0);
    OPAQUE(stride);
    UNROLL
    for (size_t r = first; r < first + 4; r++) {
        uint64_t operand = step_operand(1, r);
        UNROLL
        for (size_t u = 1; u < SLICES; u++, operand += stride) {
            OPAQUE(operand);
            amx_mac16(operand);
        }
    }
    amx_row_to_x(amx_x(LAST), negated);
    UNROLL
    for (size_t r = first; r < first + 4; r++) {
        amx_mac16(step_operand(0, r));
    }
}

/* The row of Z that starts at coefficient 32m + 8k. */
static ALWAYS_INLINE size_t sum_row(size_t m, size_t k) {
    return 2 * (4 * m + k);
}

/*
 * For each k, the eight rows (m, k) make a polynomial that must be added, times x^8k, to the rows (m, 0).
 * It goes into a ring, where a window does the shift. Slice 0 comes last, when the end of the ring is negated.
 */
static ALWAYS_INLINE void sum_quarters(void) {
    const size_t zero_row = 2 * AMX_MATVEC_MAX_TERMS + 1, shift = (size_t)8 * LANE;
    UNROLL
    for (size_t m = 0; m < SLICES; m++) {
        amx_row_to_x(amx_x(m), sum_row(m, 1));
        amx_row_to_y(amx_y(m), sum_row(m, 2));
    }
    negate_last_x(zero_row);
    negate_last_y(zero_row + 2);
    UNROLL
    for (size_t m = 1; m <= SLICES; m++) {
        if (m == SLICES) {
            amx_row_to_x(amx_x(LAST), zero_row);
            amx_row_to_y(amx_y(LAST), zero_row + 2);
        }
        amx_vecint(AMX_INT_OPERAND(.x = amx_x(m) - shift, .y = amx_y(m) - 2 * shift, .row = sum_row(m & LAST, 0),
                                   .alu = AMX_ADD_SUM));
    }

    UNROLL
    for (size_t m = 0; m < SLICES; m++) {
        amx_row_to_x(amx_x(m), sum_row(m, 3));
    }
    negate_last_x(zero_row + 4);
    UNROLL
    for (size_t m = 1; m <= SLICES; m++) {
        if (m == SLICES) {
            amx_row_to_x(amx_x(LAST), zero_row + 4);
        }
        amx_row_add_x(sum_row(m & LAST, 0), amx_x(m) - 3 * shift);
    }
}

void amx_matvec_row(uint16_t out[AMX_MATVEC_N], const uint16_t *row, const amx_matvec_table *vector,
                    size_t terms, unsigned shift) {
    DEBUG_ASSERT(terms <= AMX_MATVEC_MAX_TERMS && shift < 16);
    amx_zero_z();
    for (size_t term = 0; term < terms; term++, row += AMX_MATVEC_N) {
        UNROLL
        for (size_t m = 0; m < SLICES; m += 2) {
            amx_load_x_pair(m, row + m * AMX_LANES);
        }
        negate_last_x(2 * term + 1);
        four_residues(&vector[term], 0, 2 * term + 1);
        amx_load_x(LAST, row + (size_t)LAST * AMX_LANES);
        four_residues(&vector[term], 4, 2 * term + 1);
    }
    sum_quarters();
    amx_matint(AMX_SHIFT_OPERAND(.row = AMX_EVEN_ROWS, .shift = shift, .round = 1));
    UNROLL
    for (size_t m = 0; m < SLICES; m++) {
        amx_store_z(out + m * AMX_LANES, sum_row(m, 0));
    }
}
