/*
 * One tile of a convolution: up to 509 consecutive sums r[i] = sum of a[k] b[i - k], over k < n.
 *
 * b is dealt into g interleaved chunks, by index mod g. Lane (j, e) of Y, for e < g, follows chunk e
 * through output block j, while X is a plain window on a. In the step that starts at a[s]:
 *
 *     X lane m       a[s + m]
 *     Y lane (j, e)  b[32 j - l - s]         where l = g - 1 - e
 *     Z row (j, e)   gathers in lane m the terms of r[32 j - l + m] that come from chunk e
 *
 * s runs over the multiples of g, so a tile takes about (n + 31) / g steps, and then only the g rows
 * of each block are left to add up. A smaller g gives more blocks, and a larger one fewer steps.
 *
 * Writing s = 32 u - g phase, the steps of one phase slide along a by whole registers and along one
 * strip of b by g lanes, where strip `phase` holds columns g phase to g phase + g - 1 of b laid out
 * in rows of 32. Seven consecutive u make a run.
 *
 *     X0..X7   a[32 (u - 1)] onward, for every phase of a run
 *     Y0..Y4   the part of one strip that the run needs
 *     Z        blocks 0 to 32/g - 1 in the even rows; with two accumulators, as many more in the odd
 */
#ifndef AMXKEM_AMX_POLYMUL_TILE_H
#define AMXKEM_AMX_POLYMUL_TILE_H

#include <string.h>

#include "amx/amx.h"

enum { TILE_RUN = 7 };

/* The operands of a run in one phase: they are loaded, two at a time, and never computed. */
typedef uint64_t tile_run[2][TILE_RUN];

#define TILE_WORDS UINT64_C(0)
#define TILE_BYTES (UINT64_C(3) << 60) /* mac16's x_byte and y_byte */

#define TILE_STEP(factors, g, phase, rows, u) \
    ((factors) + (rows) * AMX_ROW_STEP + 2 * (32 * ((u) + 1) - (g) * (phase)) * AMX_X_BYTE_STEP + \
     2 * (32 * (rows) + (g) * (TILE_RUN - 1 - (u))) * AMX_Y_BYTE_STEP)
#define TILE_STEPS(...) \
    {TILE_STEP(__VA_ARGS__, 0), TILE_STEP(__VA_ARGS__, 1), TILE_STEP(__VA_ARGS__, 2), TILE_STEP(__VA_ARGS__, 3), \
        TILE_STEP(__VA_ARGS__, 4), TILE_STEP(__VA_ARGS__, 5), TILE_STEP(__VA_ARGS__, 6)}
#define TILE_PHASE(...) {TILE_STEPS(__VA_ARGS__, AMX_EVEN_ROWS), TILE_STEPS(__VA_ARGS__, AMX_ODD_ROWS)}
#define TILE_2_PHASES(factors, g, first) TILE_PHASE(factors, g, first), TILE_PHASE(factors, g, (first) + 1)
#define TILE_4_PHASES(factors, g, first) TILE_2_PHASES(factors, g, first), TILE_2_PHASES(factors, g, (first) + 2)
#define TILE_8_PHASES(factors, g, first) TILE_4_PHASES(factors, g, first), TILE_4_PHASES(factors, g, (first) + 4)

/* How many sums a tile completes: the last g - 1 of its blocks lack the next block's share. */
#define TILE_WIDTH(g, accumulators) (1024 / (g) * (accumulators) - ((g) - 1))

typedef struct {
    size_t g, phases;      /* g phases = 32 */
    size_t accumulators;
    const tile_run *runs;  /* one for each phase */
} tile_shape;

/* Copies `rows` rows of b, a multiple of 2, into strips of g columns. */
static ALWAYS_INLINE void tile_cut_strips(tile_shape shape, uint16_t *restrict strips, const uint16_t *restrict b,
        size_t rows) {
    const size_t pitch = rows * shape.g;

    NO_UNROLL
    for (const uint16_t *end = strips + pitch; strips != end; strips += 2 * shape.g, b += 2 * AMX_LANES) {
        uint16_t *strip = strips;

        /* Two strips at a time, so that loads and stores both pair up. */
        UNROLL
        for (size_t column = 0; column < AMX_LANES; column += 2 * shape.g) {
            uint64_t upper[8], lower[8];

            memcpy(upper, b + column, 4 * shape.g);
            memcpy(lower, b + column + AMX_LANES, 4 * shape.g);
            UNROLL
            for (size_t half = 0; half < 2; half++, strip += pitch) {
                memcpy(strip, upper + half * shape.g / 4, 2 * shape.g);
                memcpy(strip + shape.g, lower + half * shape.g / 4, 2 * shape.g);
            }
        }
    }
}

/* Issues the first `steps` steps of a run in one phase. `strip` points at the lanes of its last step. */
static ALWAYS_INLINE void tile_multiply(tile_shape shape, const tile_run *run, const uint16_t *strip, size_t steps) {
    const size_t lanes = AMX_LANES * shape.accumulators + shape.g * (TILE_RUN - 1);
    tile_run operands;

    UNROLL
    for (size_t rows = 0; rows < shape.accumulators; rows++) {
        UNROLL
        for (size_t u = 0; u < TILE_RUN; u++) {
            operands[rows][u] = (*run)[rows][u];
            OPAQUE(operands[rows][u]); /* in a general register, where the instruction needs it */
        }
    }
    UNROLL
    for (size_t y = 0; y < (lanes + AMX_LANES - 1) / AMX_LANES; y++) {
        amx_load_y(y, strip + AMX_LANES * y);
    }
    UNROLL
    for (size_t u = 0; u < TILE_RUN; u++) {
        if (u >= steps) {
            break;
        }
        amx_mac16(operands[AMX_EVEN_ROWS][u]);
        if (shape.accumulators == 2) {
            amx_mac16(operands[AMX_ODD_ROWS][u]);
        }
    }
}

/* Runs every step. `strips` points at the lanes of u = 0 in phase 0. */
static ALWAYS_INLINE void tile_accumulate(tile_shape shape, const uint16_t *a, size_t n, const uint16_t *strips,
        size_t pitch) {
    const size_t run_lanes = AMX_LANES * TILE_RUN;
    size_t reach = n + AMX_LANES - 1; /* the phase has (reach + g phase) / 32 steps to go */

    UNROLL
    for (size_t rows = 0; rows < shape.accumulators; rows++) {
        amx_mac16(AMX_MAC16_OPERAND(.row = rows, .skip_x = 1, .skip_y = 1, .skip_z = 1));
    }
    a -= AMX_LANES;
    strips -= shape.g * (TILE_RUN - 1);

    NO_UNROLL
    for (; reach >= run_lanes; reach -= run_lanes, a += run_lanes, strips -= shape.g * TILE_RUN) {
        const uint16_t *strip = strips;
        const tile_run *run = shape.runs;

        UNROLL
        for (size_t x = 0; x <= TILE_RUN; x++) {
            amx_load_x(x, a + AMX_LANES * x);
        }
        UNROLL
        for (size_t phase = 0; phase < shape.phases; phase++, strip += pitch, run++) {
            OPAQUE(run); /* or the table is folded back into arithmetic */
            OPAQUE(strip);
            tile_multiply(shape, run, strip, TILE_RUN);
        }
    }

    NO_UNROLL
    for (size_t x = 0; x <= (reach + AMX_LANES - shape.g) / AMX_LANES; x++) {
        amx_load_x(x, a + AMX_LANES * x);
    }
    NO_UNROLL
    for (size_t phase = 0; phase < shape.phases; phase++, strips += pitch, reach += shape.g) {
        tile_multiply(shape, shape.runs + phase, strips, reach / AMX_LANES);
    }
}

/* The row of Z that block j has for the chunk whose lanes start l places early. */
static ALWAYS_INLINE size_t tile_row(tile_shape shape, size_t j, size_t l) {
    const size_t lane = shape.g * j + shape.g - 1 - l;
    return 2 * (lane % AMX_LANES) + lane / AMX_LANES;
}

/* An operand kept in a register. Going from one constant to the next is one addition; building it takes up to four. */
typedef struct {
    uint64_t held, constant;
} tile_operand;

static ALWAYS_INLINE uint64_t tile_advance(tile_operand *operand, uint64_t constant) {
    operand->held += constant - operand->constant;
    operand->constant = constant;
    OPAQUE(operand->held);
    return operand->held;
}

static ALWAYS_INLINE void tile_extract(tile_operand *operand, enum amx_file file, size_t index, size_t row) {
    const uint64_t next = AMX_EXTRACT_OPERAND(.from = row, .file = file, .to = amx_x(index), .width = AMX_EXTRACT_16);

    amx_extrh(tile_advance(operand, next));
}

/*
 * Adds each block's rows into its row for l = 0, and stores that. The rows for one l pass in turn
 * round a ring, where a window at lane l of block j ends in block j + 1. X takes odd l, and Y even.
 */
static ALWAYS_INLINE void tile_sum_chunks(tile_shape shape, uint16_t *r) {
    const size_t blocks = shape.phases * shape.accumulators;
    tile_operand to_x = {0, 0}, to_y = {0, 0}, add = {0, 0}, store = {amx_memory_operand(r, 0), 0};

    UNROLL
    for (size_t l = 1; l < shape.g; l += 2) {
        UNROLL
        for (size_t j = 0; j <= blocks; j++) {
            if (j < blocks) {
                tile_extract(&to_x, AMX_FILE_X, j, tile_row(shape, j, l));
            }
            if (j < blocks && l > 1) {
                tile_extract(&to_y, AMX_FILE_Y, j, tile_row(shape, j, l - 1));
            }
            if (j > 0) {
                const size_t row = tile_row(shape, j - 1, 0), x = amx_x(j - 1) + 2 * l;

                if (l > 1) {
                    amx_vecint(tile_advance(&add, AMX_INT_OPERAND(.alu = AMX_ADD_SUM, .row = row, .x = x, .y = x - 2)));
                } else {
                    amx_mac16(tile_advance(&add, AMX_MAC16_OPERAND(.vector = 1, .row = row, .x = x, .skip_y = 1)));
                }
            }
        }
    }
    UNROLL
    for (size_t j = 0; j < blocks; j++) {
        amx_stz(tile_advance(&store, AMX_REGISTER_BYTES * j + AMX_MEMORY_REGISTER_STEP * tile_row(shape, j, 0)));
    }
}

/*
 * Sets TILE_WIDTH sums of r, and spoils the next g - 1 words. It reads a from index -32 to n + 63,
 * where the terms outside 0 <= k < n must vanish, and b from -n - 62 to TILE_WIDTH. It fills at most
 * n + 608 words of `strips`, and loads but ignores up to 112 before them.
 */
static ALWAYS_INLINE void tile_convolve(tile_shape shape, uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n,
                                        uint16_t *strips) {
    const size_t rows_before = ((n + AMX_LANES - 1 - shape.g) / AMX_LANES + 1) & ~(size_t)1;
    const size_t rows = rows_before + shape.phases * shape.accumulators;

    tile_cut_strips(shape, strips, b - AMX_LANES * rows_before - (shape.g - 1), rows);
    memset(strips + AMX_LANES * rows, 0, AMX_REGISTER_BYTES); /* the last load runs past the last strip */
    tile_accumulate(shape, a, n, strips + shape.g * rows_before, shape.g * rows);
    tile_sum_chunks(shape, r);
}

#endif
