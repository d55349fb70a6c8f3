/* Generated from src/sntrup/amx/fold.h; edit that and run `make generate`. */
/*
 * Reduction mod q of 32-bit Z, in place. Rows are counted in pairs, which share 32 lanes. It takes all
 * of X for quotients, and keeps multiples of q in Y7.
 */
#ifndef SNTRUP_FOLD_H
#define SNTRUP_FOLD_H

#include "sequence.h"

#define MULTIPLES_REGISTER 7

static ALWAYS_INLINE void load_multiples(void) {
    /* Lane 16 - shift holds the multiple of q next to 2^shift. */
    static const uint16_t multiples[AMX_LANES] ALIGNED(64) = {14 * SNTRUP_Q, 7 * SNTRUP_Q, 4 * SNTRUP_Q, 2 * SNTRUP_Q};
    amx_load_y(MULTIPLES_REGISTER, multiples);
}

/* Extracts round(z / 2^shift), which must fit 16 bits, for eight rows from `first` on, into X. */
static ALWAYS_INLINE void extract_rows(size_t first, unsigned shift) {
    uint64_t operand = AMX_EXTRACT_OPERAND(.from = 2 * first, .file = AMX_FILE_X, .width = AMX_EXTRACT_32_TO_16,
                                           .shift = shift, .z_signed = 1, .round = 1);
    UNROLL
    for (size_t k = 0; k < 8; k++) {
        amx_extrh(advance(&operand, 2 * AMX_ROW_STEP + amx_x(1)));
    }
}

/*
 * Subtracts round(z / 2^shift) times that multiple, for 13 <= shift <= 16. As 7 q = 2^15 - 631 and
 * 2 q = 2^13 + 990, about 2^(shift - 1) + |z| / 52 is left for shifts 15 and 16, and 2^(shift - 1) + |z| / 8 below.
 */
static ALWAYS_INLINE void fold(size_t rows, unsigned shift) {
    NO_UNROLL
    for (size_t first = 0; first < rows; first += 8) {
        uint64_t operand = AMX_INT_OPERAND(.x_signed = 1, .y = amx_y(MULTIPLES_REGISTER), .select = AMX_ONLY,
                                           .n = 16 - shift, .row = 2 * first, .alu = AMX_SUB_PRODUCT,
                                           .width = AMX_16_TO_32);
        extract_rows(first, shift);
        UNROLL
        for (size_t k = 0; k < 8; k++) {
            amx_vecint(advance(&operand, 2 * AMX_ROW_STEP + amx_x(1) * AMX_X_BYTE_STEP));
        }
    }
}

#endif
