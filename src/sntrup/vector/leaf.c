#include "leaf.h"

#include "simd_reduce.h"

#define LEAF_VECTORS (LEAF_STEPS / LANES)

STATIC_ASSERT(SPARE_STEPS < LEAF_STEPS, only_the_last_leaf_is_cut_short);

/* What a step does, in every lane. */
typedef struct {
    factor f0, g0;
    simd swap;
} decision;

typedef struct {
    simd f[LEAF_VECTORS], g[LEAF_VECTORS];
    simd n[2][2][LEAF_VECTORS];
    simd entering; /* the coefficient of 1 / x in n[0][0] */
    simd minus_delta;
    factor f0;
} leaf_state;

/*
 * Sets bottom = f0 bottom - g0 top, and top to the old bottom if they swap. A swap would only negate
 * the former, so it is left out. Results are at most q (1 + 2 * 0.56 LEAF_BOUND / 2^15) in size.
 */
static ALWAYS_INLINE void eliminate(simd *top, simd *bottom, decision d) {
    simd upper = simd_hidden(*top), lower = simd_hidden(*bottom);
    simd quotient = simd_sub(simd_mul_round15(lower, d.f0.companion), simd_mul_round15(upper, d.g0.companion));
    simd low = simd_sub(simd_hidden(simd_mul(lower, d.f0.value)), simd_mul(upper, d.g0.value));
    *bottom = simd_hidden(simd_sub_multiple(low, quotient, SNTRUP_Q));
    *top = simd_hidden(simd_select(d.swap, lower, upper));
}

/* One divstep, while the matrix fills `grown` vectors and the rest of the leaf needs `left` of f and g. */
static ALWAYS_INLINE void divstep(leaf_state *s, size_t grown, size_t left) {
    simd zero = simd_set(0);
    decision d = {s->f0, factor_of(simd_first(s->g[0])), zero};
    simd g0_nonzero = simd_or(d.g0.value, simd_sub(zero, d.g0.value));
    d.swap = simd_hidden(simd_negative_mask(simd_and(g0_nonzero, s->minus_delta)));
    s->minus_delta = simd_add(simd_xor(s->minus_delta, d.swap), simd_xor(d.swap, simd_set(-1)));

    UNROLL
    for (size_t v = 0; v < left; v++) {
        eliminate(&s->f[v], &s->g[v], d);
    }
    UNROLL
    for (size_t v = 1; v < left; v++) {
        s->g[v - 1] = simd_slide_down(s->g[v - 1], s->g[v]);
    }
    s->g[left - 1] = simd_slide_down(s->g[left - 1], s->g[left - 1]); /* what comes in is never used */

    UNROLL
    for (size_t j = 0; j < 2; j++) {
        UNROLL
        for (size_t v = grown - 1; v > 0; v--) {
            s->n[0][j][v] = simd_slide_up(s->n[0][j][v - 1], s->n[0][j][v]);
            eliminate(&s->n[0][j][v], &s->n[1][j][v], d);
        }
        s->n[0][j][0] = simd_slide_up(s->entering, s->n[0][j][0]);
        eliminate(&s->n[0][j][0], &s->n[1][j][0], d);
        s->entering = zero;
    }

    s->f0.value = simd_select(d.swap, d.g0.value, d.f0.value);
    s->f0.companion = simd_select(d.swap, d.g0.companion, d.f0.companion);
}

void leaf(const matrix *out, const int16_t *f, const int16_t *g, size_t steps, progress *p) {
    simd zero = simd_set(0), one = simd_set(1);
    int16_t lanes[LANES];
    leaf_state s;
    UNROLL
    for (size_t v = 0; v < LEAF_VECTORS; v++) {
        s.f[v] = simd_load(f + v * LANES);
        s.g[v] = simd_load(g + v * LANES);
        s.n[0][0][v] = s.n[0][1][v] = s.n[1][0][v] = s.n[1][1][v] = zero;
    }
    s.entering = one;
    s.n[1][1][0] = simd_slide_up(one, zero);
    s.minus_delta = simd_set(p->minus_delta);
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

    UNROLL
    for (size_t e = 0; e < 4; e++) {
        UNROLL
        for (size_t v = 0; v < LEAF_VECTORS; v++) {
            simd_store(out->entry[e / 2][e & 1] + v * LANES, s.n[e / 2][e & 1][v]);
        }
    }
    simd_store(lanes, s.minus_delta);
    p->minus_delta = lanes[0];
    simd_store(lanes, s.f0.value);
    p->f0 = lanes[0];
}

void start_divsteps(poly *restrict f, poly *restrict g, const poly *restrict a) {
    memset(f, 0, sizeof(*f));
    f->coeffs[0] = 1;
    f->coeffs[SNTRUP_P - 1] = f->coeffs[SNTRUP_P] = -1;
    for (size_t i = 0; i < SNTRUP_P; i++) {
        g->coeffs[i] = a->coeffs[SNTRUP_P - 1 - i];
    }
    poly_clear_padding(g);
}

void finish_divsteps(poly *restrict out, const int16_t *restrict v, const progress *p) {
    int16_t scale = reciprocal_q(reduce_q(3 * p->f0));
    for (size_t i = 0; i < SNTRUP_P; i++) {
        out->coeffs[i] = reduce_q(scale * v[SNTRUP_P - 1 - i]);
    }
    poly_clear_padding(out);
}
