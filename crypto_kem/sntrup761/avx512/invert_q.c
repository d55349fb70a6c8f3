/* Generated from src/sntrup/transform/invert_q.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512 /* for tools that lack the Makefile's flags */
/*
 * Inversion mod q by jumping divsteps, recursively. A jump finds the matrix of its first half (see
 * leaf.h), applies it to f and g, finds the matrix of its second half, and multiplies the two.
 */
#include "invert.h"

#include "leaf.h"
#include "transform.h"

STATIC_ASSERT(2 * LEAF_STEPS == BLOCK && TRANSFORM_BOUND <= LEAF_BOUND, a_leaf_is_half_a_block);

static matrix matrix_at(int16_t *room, size_t size) {
    matrix m;
    for (size_t e = 0; e < 4; e++) {
        m.entry[e / 2][e & 1] = room + e * size;
    }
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
        for (size_t e = 0; e < 4; e++) {
            memset(out->entry[e / 2][e & 1] + LEAF_STEPS, 0, LEAF_STEPS * sizeof(int16_t));
        }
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

void rq_invert_triple(poly *out, const poly *a, rq_invert_scratch *scratch, mul_scratch *mul) {
    matrix all = matrix_at(scratch->result, POLY_LENGTH);
    progress p = {-1, 0};
    (void)mul; /* only AMX needs it */
    start_divsteps(&scratch->f, &scratch->g, a);
    jump(&all, 1, scratch->f.coeffs, scratch->g.coeffs, 2 * POLY_BLOCKS, &p, scratch->jumps);
    finish_divsteps(out, all.entry[0][1], &p);
}
