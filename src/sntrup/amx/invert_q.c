/*
 * Inversion mod q by jumping divsteps: the CPU finds the matrix of each leaf, and AMX applies it.
 *
 * Let M = diag(x, 1) N be the matrix of the first n steps. As M's right column has degree at most n,
 * and f and g move up by x^n, one pair of polynomials holds all that is needed, side by side:
 *
 *     P = M (x f, 1 + x g) = (x v, r) + x^(n + 1) (f', g')      mod x^1536
 *
 * So a jump is a single product of P by a leaf's M. It is made in passes of 512 coefficients, with
 * one outer product for each of the two polynomials c, residue r < 16 and slice s < 4:
 *
 *     X lane 2 i + row = M[row][c][16 s - r + i]    a window on the matrix, which fills the ring
 *     Y lane j         = P[c][16 (j - s) + r]       a window on a column, in Y0 and Y1 or in Y2 and Y3
 *     Z[j][2 i + row]  = (M P)[row][16 j + i]       32 bits
 *
 * P stays in columns of stride 16, which is how extrv reads it from Z. Y7 is for fold.h.
 */
#include "invert.h"

#include "fold.h"
#include "leaf.h"
#include "simd_reduce.h"

#define STRIDE 16
#define PASS ((size_t)STRIDE * AMX_LANES)
#define SLICES 4
#define LENGTH ((size_t)2 * POLY_LENGTH)

/* Where each entry of M starts in its 64 places of the ring. The zeros before it serve its neighbour too. */
#define MARGIN (STRIDE - 1)
#define PLACE_BYTES (2 * LANE_BYTES)

/* What the folds leave: 2^12 + 4 * 990. */
#define STATE_BOUND 8056

STATIC_ASSERT((MARGIN + LEAF_STEPS + 1) / SLICES == STRIDE, the_matrix_fills_the_ring);
STATIC_ASSERT(2 * LEAF_STEPS <= INT32_MAX / HALF_Q / STATE_BOUND, sums_fit_32_bits);

/* Coefficient k of P[c]. A column starts with a register of zeros, for k < 0. */
static ALWAYS_INLINE int16_t *coefficient(jump_scratch *s, size_t c, size_t k) {
    return &s->columns[k % STRIDE][c][AMX_LANES + k / STRIDE];
}

static void centre(int16_t *a) {
    UNROLL
    for (size_t i = 0; i < LEAF_STEPS; i += LANES) {
        simd_store(a + i, simd_centre(simd_load(a + i)));
    }
}

/* Copies the first coefficients of f' or g' after n steps, n a multiple of 16. The last leaf's last is not in P. */
static void gather(int16_t *out, jump_scratch *s, size_t c, size_t n) {
    const int16_t *origin = coefficient(s, c, n);
    UNROLL
    for (size_t k = 1; k < LEAF_STEPS; k++) {
        out[k - 1] = origin[coefficient(s, 0, k) - coefficient(s, 0, 0)];
    }
    if (n + LEAF_STEPS < LENGTH) {
        out[LEAF_STEPS - 1] = *coefficient(s, c, n + LEAF_STEPS);
    }
    centre(out);
}

/* Interleaves the rows of M. The top one is x times that of N. */
static void lay_out(jump_scratch *restrict s, const matrix *n) {
    for (size_t c = 0; c < 2; c++) {
        const int16_t *top = n->entry[0][c], *bottom = n->entry[1][c];
        int16_t *ring = s->ring[c] + (size_t)2 * MARGIN;
        centre(n->entry[0][c]);
        centre(n->entry[1][c]);
        for (size_t k = 0; k < LEAF_STEPS; k++) {
            ring[2 * k + 1] = bottom[k];
            ring[2 * k + 2] = top[k];
        }
    }
}

static void multiply(const jump_scratch *s, size_t pass) {
    const uint64_t next_slice = STRIDE * PLACE_BYTES * AMX_X_BYTE_STEP - LANE_BYTES * AMX_Y_BYTE_STEP;
    const uint64_t next_column = sizeof s->ring[0] * AMX_X_BYTE_STEP + amx_y(2);
    uint64_t start = AMX_MAC16_OPERAND(.wide = 1, .x = MARGIN * PLACE_BYTES, .y = amx_y(1));

    amx_zero_z();
    UNROLL
    for (size_t k = 0; k < 8; k += 2) {
        amx_load_x_pair(k, (const uint8_t *)s->ring + amx_x(k));
    }
    NO_UNROLL
    for (size_t r = 0; r < STRIDE; r++, start -= PLACE_BYTES * AMX_X_BYTE_STEP) {
        UNROLL
        for (size_t c = 0; c < 2; c++) {
            uint64_t load = amx_memory_operand(s->columns[r][c] + pass * AMX_LANES, 2 * c);
            uint64_t product = start + c * next_column;
            amx_ldy(advance(&load, AMX_MEMORY_REGISTER_STEP + AMX_REGISTER_BYTES));
            amx_ldy(load);
            UNROLL
            for (size_t slice = 0; slice < SLICES; slice++) {
                amx_mac16(advance(&product, next_slice));
            }
        }
    }
}

/* Folds Z from 2^31 through 2^26, 2^20 and 2^15 to STATE_BOUND, and stores its lanes' low halves as columns. */
static void collect(jump_scratch *s, size_t pass) {
    fold(AMX_LANES, 16);
    fold(AMX_LANES, 15);
    fold(AMX_LANES, 15);
    fold(AMX_LANES, 13);
    NO_UNROLL
    for (size_t i = 0; i < STRIDE; i += 4) {
        extract_columns(4 * i, 4);
        store_x(s->columns[i][0] + (pass + 1) * AMX_LANES, sizeof s->columns[0][0] / LANE_BYTES);
    }
}

void rq_invert_triple(poly *out, const poly *a, rq_invert_scratch *scratch, mul_scratch *mul) {
    jump_scratch *s = &mul->jump;
    int16_t *f = scratch->f.coeffs, *g = scratch->g.coeffs;
    matrix n = {{{scratch->entries[0][0], scratch->entries[0][1]}, {scratch->entries[1][0], scratch->entries[1][1]}}};
    progress p = {-1, 0};

    start_divsteps(&scratch->f, &scratch->g, a);
    memset(s, 0, sizeof(*s));
    *coefficient(s, 1, 0) = 1;
    for (size_t k = 0; k <= SNTRUP_P; k++) {
        *coefficient(s, 0, k + 1) = f[k];
        *coefficient(s, 1, k + 1) = g[k];
    }
    load_multiples();

    for (size_t done = 0; done < LENGTH; done += LEAF_STEPS) {
        size_t steps = LEAF_STEPS, wanted = done + LEAF_STEPS + POLY_LENGTH;
        if (done + LEAF_STEPS == LENGTH) {
            steps -= SPARE_STEPS;
            wanted = POLY_LENGTH; /* v alone */
        }
        gather(f, s, 0, done);
        gather(g, s, 1, done);
        leaf(&n, f, g, steps, &p);
        lay_out(s, &n);
        /* In place, from the top down. */
        for (size_t pass = LENGTH / PASS; pass-- > 0;) {
            if (pass * PASS < wanted) {
                multiply(s, pass);
                collect(s, pass);
            }
        }
    }

    for (size_t k = 0; k < SNTRUP_P; k++) {
        f[k] = reduce_q(*coefficient(s, 0, k + 1));
    }
    finish_divsteps(out, f, &p);
}
