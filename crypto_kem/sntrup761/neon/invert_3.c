/* Generated from src/sntrup/vector/invert_3.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
/*
 * Inversion mod 3 by bitsliced divsteps. A coefficient is a bit that says whether it is nonzero and
 * one that says whether it is negative; the sign of 0 is arbitrary.
 *
 * Coefficient i lies in vector i mod VECTORS, lane (i / VECTORS) mod LANES, bit i / WORDS. Dividing by
 * x then renames all vectors but one. Instead of multiplying v by x, each step divides r by x, mod
 * x^POLY_LENGTH - 1; that loses nothing, as the final v has fewer coefficients.
 */
#include "invert.h"

#include "bits.h"
#include "ct/ct.h"

#define WORDS ((size_t)POLY_LENGTH / 16)
#define VECTORS (WORDS / LANES)

/* The steps that f and g take before v and r catch up: many, where all four do not fit the registers. */
#define RUN (1 + 38 * (VECTORS / 6))

STATIC_ASSERT(DIVSTEPS % RUN == 0, runs_are_whole);

enum { NONZERO, SIGN };

typedef struct {
    simd planes[2][VECTORS];
} sliced;

/* Slices scratch->trits. */
static NOINLINE void slice(r3_invert_scratch *scratch) {
    for (size_t i = 0; i < WORDS; i += LANES) {
        simd nonzero = simd_set(0), sign = simd_set(0);
        for (size_t bit = 0; bit < 16; bit++) {
            simd trits = simd_load(scratch->trits + bit * WORDS + i);
            nonzero = simd_or(simd_shift_right(nonzero, 1), simd_shift_left(trits, 15));
            sign = simd_or(simd_shift_right(sign, 1), simd_and(trits, simd_set(INT16_MIN)));
        }
        simd_store(scratch->natural[NONZERO] + i, nonzero);
        simd_store(scratch->natural[SIGN] + i, sign);
    }
    for (size_t v = 0; v < VECTORS; v++) {
        for (size_t lane = 0; lane < LANES; lane++) {
            scratch->interleaved[NONZERO][v * LANES + lane] = scratch->natural[NONZERO][lane * VECTORS + v];
            scratch->interleaved[SIGN][v * LANES + lane] = scratch->natural[SIGN][lane * VECTORS + v];
        }
    }
}

/* All ones in the lanes that are odd. */
static ALWAYS_INLINE simd odd_mask(simd a) {
    return simd_negative_mask(simd_shift_left(a, 15));
}

static ALWAYS_INLINE simd even_mask(simd a) {
    return simd_add(simd_and(a, simd_set(1)), simd_set(-1));
}

static NOINLINE void unslice(r3_invert_scratch *scratch) {
    for (size_t v = 0; v < VECTORS; v++) {
        for (size_t lane = 0; lane < LANES; lane++) {
            scratch->natural[NONZERO][lane * VECTORS + v] = scratch->interleaved[NONZERO][v * LANES + lane];
            scratch->natural[SIGN][lane * VECTORS + v] = scratch->interleaved[SIGN][v * LANES + lane];
        }
    }
    for (size_t i = 0; i < WORDS; i += LANES) {
        simd nonzero = simd_load(scratch->natural[NONZERO] + i), sign = simd_load(scratch->natural[SIGN] + i);
        for (size_t bit = 0; bit < 16; bit++) {
            simd unit = simd_or(odd_mask(sign), simd_set(1));
            simd_store(scratch->trits + bit * WORDS + i, simd_and(odd_mask(nonzero), unit));
            nonzero = simd_shift_right(nonzero, 1);
            sign = simd_shift_right(sign, 1);
        }
    }
}

/* Slices scratch->trits into `out`, and clears them. */
static ALWAYS_INLINE void take_trits(sliced *out, r3_invert_scratch *scratch) {
    slice(scratch);
    memset(scratch->trits, 0, sizeof scratch->trits);
    UNROLL
    for (size_t v = 0; v < VECTORS; v++) {
        out->planes[NONZERO][v] = simd_load(scratch->interleaved[NONZERO] + v * LANES);
        out->planes[SIGN][v] = simd_load(scratch->interleaved[SIGN] + v * LANES);
    }
}

/* What a step does, as masks in every lane: it adds c times the top row to the bottom one, and may swap. */
typedef struct {
    simd c_zero, c_sign, swap;
} decision;

/* c = -g[0] / f[0] */
static ALWAYS_INLINE decision decide(const sliced *f, const sliced *g, simd *minus_delta) {
    decision d;
    d.c_zero = simd_hidden(even_mask(simd_first(g->planes[NONZERO][0])));
    d.c_sign = simd_hidden(even_mask(simd_first(simd_xor(f->planes[SIGN][0], g->planes[SIGN][0]))));
    d.swap = simd_hidden(simd_clear(simd_negative_mask(*minus_delta), d.c_zero));
    *minus_delta = simd_add(simd_xor(*minus_delta, d.swap), simd_xor(d.swap, simd_set(-1)));
    return d;
}

/* Sets bottom = (bottom + c top) / x, and top to the old bottom if they swap. */
static ALWAYS_INLINE void eliminate(sliced *top, sliced *bottom, decision d, int cyclic) {
    simd sums[2][VECTORS];
    UNROLL
    for (size_t v = 0; v < VECTORS; v++) {
        simd nonzero = bottom->planes[NONZERO][v], sign = bottom->planes[SIGN][v], top_sign = top->planes[SIGN][v];
        simd term = simd_clear(top->planes[NONZERO][v], d.c_zero);
        /* The sum has the term's sign, unless the bottom equals the term (1 + 1 = -1) or stands alone with the other. */
        simd flip = simd_hidden(simd_and(nonzero, simd_xor3(simd_hidden(simd_xor(sign, term)), top_sign, d.c_sign)));
        sums[NONZERO][v] = simd_or(simd_xor(nonzero, term), flip);
        sums[SIGN][v] = simd_xor3(flip, top_sign, d.c_sign);
        top->planes[NONZERO][v] = simd_select(d.swap, nonzero, top->planes[NONZERO][v]);
        top->planes[SIGN][v] = simd_select(d.swap, sign, top_sign);
    }
    UNROLL
    for (size_t plane = 0; plane < 2; plane++) {
        simd lowest = sums[plane][0], carried = simd_shift_right(lowest, 1);
        if (cyclic) {
            carried = simd_or(carried, simd_shift_left(lowest, 15));
        }
        UNROLL
        for (size_t v = 1; v < VECTORS; v++) {
            bottom->planes[plane][v - 1] = sums[plane][v];
        }
        bottom->planes[plane][VECTORS - 1] = simd_slide_down(lowest, carried);
    }
}

uint32_t r3_invert(poly *out, const poly *a, r3_invert_scratch *scratch) {
    int16_t *trits = scratch->trits;
    simd minus_delta = simd_set(-1);
    sliced f, g, v, r;

    memset(trits, 0, sizeof scratch->trits);
    take_trits(&v, scratch);
    trits[(DIVSTEPS - 1) % POLY_LENGTH] = 1; /* so that v ends in its place */
    take_trits(&r, scratch);
    trits[0] = 1;
    trits[SNTRUP_P - 1] = trits[SNTRUP_P] = -1;
    take_trits(&f, scratch);
    for (size_t i = 0; i < SNTRUP_P; i++) {
        trits[i] = a->coeffs[SNTRUP_P - 1 - i];
    }
    take_trits(&g, scratch);

    NO_UNROLL
    for (size_t step = 0; step < DIVSTEPS; step += RUN) {
        decision decisions[RUN];
        NO_UNROLL
        for (size_t i = 0; i < RUN; i++) {
            decisions[i] = decide(&f, &g, &minus_delta);
            eliminate(&f, &g, decisions[i], 0);
        }
        NO_UNROLL
        for (size_t i = 0; i < RUN; i++) {
            eliminate(&v, &r, decisions[i], 1);
        }
    }

    simd f0_sign = odd_mask(simd_first(f.planes[SIGN][0]));
    UNROLL
    for (size_t i = 0; i < VECTORS; i++) {
        simd_store(scratch->interleaved[NONZERO] + i * LANES, v.planes[NONZERO][i]);
        simd_store(scratch->interleaved[SIGN] + i * LANES, simd_xor(v.planes[SIGN][i], f0_sign));
    }
    unslice(scratch);
    for (size_t i = 0; i < SNTRUP_P; i++) {
        out->coeffs[i] = trits[SNTRUP_P - 1 - i];
    }
    poly_clear_padding(out);

    simd_store(trits, minus_delta);
    return ct_nonzero_mask32((uint16_t)trits[0]);
}
