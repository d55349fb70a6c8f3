/* Generated from src/sntrup/amx/sequence.h; edit that and run `make generate`. */
/* Runs of like AMX instructions, at one addition each. */
#ifndef SNTRUP_SEQUENCE_H
#define SNTRUP_SEQUENCE_H

#include "mul_scratch.h"

#define LANE_BYTES sizeof(int16_t)

/* Returns an operand and moves it on. Left to itself, a compiler builds each from scratch in several instructions. */
static ALWAYS_INLINE uint64_t advance(uint64_t *operand, uint64_t step) {
    uint64_t current = *operand;
    OPAQUE(current);
    *operand = current + step;
    return current;
}

/* Fills X with eight 16-bit columns of Z: `first` and the next, then the same from every `stride`. */
static ALWAYS_INLINE void extract_columns(size_t first, size_t stride) {
    uint64_t operand = AMX_EXTRACT_OPERAND(.from = first, .file = AMX_FILE_X, .width = AMX_EXTRACT_16);
    UNROLL
    for (size_t k = 0; k < 8; k += 2) {
        amx_extrv(advance(&operand, AMX_ROW_STEP + amx_x(1)));
        amx_extrv(advance(&operand, (stride - 1) * AMX_ROW_STEP + amx_x(1)));
    }
}

/* Stores X, a register every `stride` coefficients. */
static ALWAYS_INLINE void store_x(int16_t *out, size_t stride) {
    uint64_t operand = amx_memory_operand(out, 0);
    UNROLL
    for (size_t k = 0; k < 8; k++) {
        amx_stx(advance(&operand, AMX_MEMORY_REGISTER_STEP + stride * LANE_BYTES));
    }
}

#endif
