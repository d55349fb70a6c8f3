/*
 * Inversion mod q by jumping divsteps. The next n divsteps depend only on n coefficients of f and g,
 * and amount to a matrix N of polynomials with n coefficients:
 *
 *     x^n (f', g') = diag(x, 1) N (f, g)
 *
 * A jump finds the matrix of its first half, applies it to f and g, finds that of its second half,
 * and multiplies the two. The v of invert.h is entry (0, 1) of the matrix of all the steps.
 * A row may be scaled at will, as long as f' or g' is scaled with it.
 */
#include "invert.h"
#include "simd_reduce.h"
#include "transform.h"

/* Jumps of half a block are made step by step, in registers. */
#define LEAF_STEPS (BLOCK / 2)
#define LEAF_VECTORS (LEAF_STEPS / LANES)
#define SPARE_STEPS (2 * POLY_LENGTH - DIVSTEPS)

STATIC_ASSERT(SPARE_STEPS < LEAF_STEPS, only_the_last_leaf_is_cut_short);

typedef struct {
    simd minus_delta; /* in every lane */
    simd f0;          /* the same, after the last leaf */
} progress;

/*
 * Sets bottom = f0 bottom - g0 top, and top to the old bottom if they swap. A swap would only negate
 * the former, so it is left out. Results are at most q (1 + 2 * 0.56 TRANSFORM_BOUND / 2^15) < 5520 in size.
 */
static ALWAYS_INLINE void eliminate(simd *top, simd *bottom, factor f0, factor g0, simd swap) {
    simd low = simd_sub(simd_mul(*bottom, f0.value), simd_mul(*top, g0.value));
    simd quotient = simd_sub(simd_mul_round15(*bottom, f0.companion), simd_mul_round15(*top, g0.companion));
    *top = simd_select(swap, *bottom, *top);
    *bottom = simd_sub_multiple(low, quotient, SNTRUP_Q);
}

typedef struct {
    simd f[LEAF_VECTORS], g[LEAF_VECTORS];
    simd n[2][2][LEAF_VECTORS];
    simd entering; /* the coefficient of 1 / x in n[0][0] */
    simd minus_delta;
    factor f0;
} leaf_state;

/* One divstep, while the matrix fills `grown` vectors and the rest of the leaf needs `left` of f and g. */
static ALWAYS_INLINE void divstep(leaf_state *s, size_t grown, size_t left) {
    simd zero = simd_set(0);
    factor f0 = s->f0, g0 = factor_of(simd_first(s->g[0]));
    simd g0_nonzero = simd_or(g0.value, simd_sub(zero, g0.value));
    simd swap = simd_hidden(simd_negative_mask(simd_and(g0_nonzero, s->minus_delta)));
    s->minus_delta = simd_add(simd_xor(s->minus_delta, swap), simd_xor(swap, simd_set(-1)));
    s->f0.value = simd_select(swap, g0.value, f0.value);
    s->f0.companion = simd_select(swap, g0.companion, f0.companion);

    UNROLL
    for (size_t v = 0; v < left; v++) {
        eliminate(&s->f[v], &s->g[v], f0, g0, swap);
    }
    UNROLL
    for (size_t v = 0; v + 1 < left; v++) {
        s->g[v] = simd_slide_down(s->g[v], s->g[v + 1]);
    }
    s->g[left - 1] = simd_slide_down(s->g[left - 1], zero);

    UNROLL
    for (size_t j = 0; j < 2; j++) {
        simd below = s->entering;
        s->entering = zero;
        UNROLL
        for (size_t v = 0; v < grown; v++) {
            simd top = simd_slide_up(below, s->n[0][j][v]);
            below = s->n[0][j][v];
            eliminate(&top, &s->n[1][j][v], f0, g0, swap);
            s->n[0][j][v] = top;
        }
    }
}

/* Writes the matrix of `steps` <= LEAF_STEPS divsteps, padded to a block. */
static NOINLINE void leaf(const matrix *out, const int16_t *f, const int16_t *g, size_t steps, progress *p) {
    simd zero = simd_set(0), one = simd_set(1);
    leaf_state s;
    UNROLL
    for (size_t v = 0; v < LEAF_VECTORS; v++) {
        s.f[v] = simd_load(f + v * LANES);
        s.g[v] = simd_load(g + v * LANES);
        s.n[0][0][v] = s.n[0][1][v] = s.n[1][0][v] = s.n[1][1][v] = zero;
    }
    s.entering = one;
    s.n[1][1][0] = simd_slide_up(one, zero);
    s.minus_delta = p->minus_delta;
    s.f0 = factor_of(simd_first(s.f[0]));

    UNROLL
    for (size_t v = 0; v < LEAF_VECTORS; v++) {
        size_t count = LANES;
        if (steps < LANES) {
            count = steps;
        }
        steps -= count;
        NO_UNROLL
        for (; count > 0; count--) {
            divstep(&s, v + 1, LEAF_VECTORS - v);
        }
    }

    p->minus_delta = s.minus_delta;
    p->f0 = s.f0.value;
    UNROLL
    for (size_t e = 0; e < 4; e++) {
        int16_t *entry = out->entry[e / 2][e & 1];
        UNROLL
        for (size_t v = 0; v < LEAF_VECTORS; v++) {
            simd_store(entry + v * LANES, s.n[e / 2][e & 1][v]);
            simd_store(entry + LEAF_STEPS + v * LANES, zero);
        }
    }
}

static matrix matrix_at(int16_t *room, size_t size) {
    matrix m = {{{room, room + size}, {room + 2 * size, room + 3 * size}}};
    return m;
}

static void evaluate_rows(const matrix *m, size_t rows, size_t cosets, size_t blocks) {
    for (size_t i = 0; i < rows; i++) {
        evaluate(m->entry[i][0], cosets, m->entry[i][0], blocks, 0);
        evaluate(m->entry[i][1], cosets, m->entry[i][1], blocks, 0);
    }
}

/*
 * Writes the matrix of `blocks` * BLOCK divsteps, or of a leaf if blocks is 0. The jumps that end the
 * inversion have rows = 1: only their top row is wanted, and they leave out the spare steps.
 *
 * Every result is known to fit `cosets` blocks, though the products that lead to it are longer: f'
 * and g' because their division by a power of x is exact, and the outermost v by the theorem.
 */
static void jump(const matrix *out, size_t rows, const int16_t *f, const int16_t *g, size_t blocks, progress *p,
                 int16_t *room) {
    if (blocks == 0) {
        leaf(out, f, g, LEAF_STEPS - (2 - rows) * SPARE_STEPS, p);
        return;
    }
    size_t half = blocks / 2, cosets = blocks, first_column = 0;
    if (blocks > POLY_BLOCKS) {
        cosets = POLY_BLOCKS;
        first_column = 1;
    }
    size_t size = cosets * BLOCK;
    int16_t *next_f = room, *next_g = room + size;
    matrix second = matrix_at(room + 2 * size, size);

    jump(out, 2, f, g, half, p, room);
    evaluate_rows(out, 2, cosets, half);
    spectrum_times_x(out->entry[0][0], cosets);
    spectrum_times_x(out->entry[0][1], cosets);

    evaluate(next_f, cosets, f, cosets, half);
    evaluate(next_g, cosets, g, cosets, half);
    spectrum_apply(next_f, next_g, out, 2, cosets);
    interpolate(next_f, half, cosets);
    interpolate(next_g, half, cosets);
    if (half == 0) { /* half a block is divided out by skipping it */
        next_f += LEAF_STEPS;
        next_g += LEAF_STEPS;
    }

    jump(&second, rows, next_f, next_g, half, p, room + 6 * size);
    evaluate_rows(&second, rows, cosets, half);
    for (size_t j = first_column; j < 2; j++) {
        spectrum_apply(out->entry[0][j], out->entry[1][j], &second, rows, cosets);
        for (size_t i = 0; i < rows; i++) {
            interpolate(out->entry[i][j], cosets, cosets);
        }
    }
}

void rq_invert_triple(poly *out, const poly *a, rq_invert_scratch *scratch) {
    int16_t *f = scratch->f.coeffs, *g = scratch->g.coeffs;
    matrix all = matrix_at(scratch->result, POLY_LENGTH);
    progress p = {simd_set(-1), simd_set(0)};

    memset(f, 0, sizeof scratch->f);
    f[0] = 1;
    f[SNTRUP_P - 1] = f[SNTRUP_P] = -1;
    for (size_t i = 0; i < SNTRUP_P; i++) {
        g[i] = a->coeffs[SNTRUP_P - 1 - i];
    }
    poly_clear_padding(&scratch->g);

    jump(&all, 1, f, g, 2 * POLY_BLOCKS, &p, scratch->jumps);

    simd_store(f, p.f0);
    int16_t scale = reciprocal_q(reduce_q(3 * f[0]));
    for (size_t i = 0; i < SNTRUP_P; i++) {
        out->coeffs[i] = reduce_q(scale * all.entry[0][1][SNTRUP_P - 1 - i]);
    }
    poly_clear_padding(out);
}
