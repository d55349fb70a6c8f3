/* One divstep at a time, exactly as invert.h states them. */
#include "invert.h"

#include <string.h>

#include "ct/ct.h"
#include "reduce.h"

static ALWAYS_INLINE int16_t reduce(int32_t x, int modulus) {
    if (modulus == 3) {
        return reduce_3((int16_t)x);
    }
    return reduce_q(x);
}

/* Swaps the rows if `swap` is all ones, then sets bottom = f0 bottom - g0 top. */
static ALWAYS_INLINE void eliminate(poly *restrict top, poly *restrict bottom, int16_t swap, int16_t f0, int16_t g0,
                                    int modulus) {
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        int16_t difference = (int16_t)(swap & (top->coeffs[i] ^ bottom->coeffs[i]));
        int16_t upper = (int16_t)(top->coeffs[i] ^ difference);
        int16_t lower = (int16_t)(bottom->coeffs[i] ^ difference);
        top->coeffs[i] = upper;
        bottom->coeffs[i] = reduce(f0 * lower - g0 * upper, modulus);
    }
}

/* Runs all the divsteps on a, and returns delta. */
static ALWAYS_INLINE int32_t run_divsteps(divstep_state *s, const poly *a, int modulus) {
    int32_t delta = 1;
    memset(s, 0, sizeof(*s));
    s->f.coeffs[0] = s->r.coeffs[0] = 1;
    s->f.coeffs[SNTRUP_P - 1] = s->f.coeffs[SNTRUP_P] = -1;
    for (size_t i = 0; i < SNTRUP_P; i++) {
        s->g.coeffs[i] = a->coeffs[SNTRUP_P - 1 - i];
    }

    for (size_t step = 0; step < DIVSTEPS; step++) {
        uint32_t f0 = (uint32_t)s->f.coeffs[0], g0 = (uint32_t)s->g.coeffs[0];
        uint32_t swap = ct_negative_mask32(-delta) & ct_nonzero_mask32(g0);
        int16_t new_f0 = (int16_t)ct_select32(swap, g0, f0), new_g0 = (int16_t)ct_select32(swap, f0, g0);
        delta = (int32_t)ct_select32(swap, (uint32_t)(-delta), (uint32_t)delta) + 1;

        memmove(s->v.coeffs + 1, s->v.coeffs, SNTRUP_P * sizeof(int16_t));
        s->v.coeffs[0] = 0;
        eliminate(&s->f, &s->g, (int16_t)swap, new_f0, new_g0, modulus);
        eliminate(&s->v, &s->r, (int16_t)swap, new_f0, new_g0, modulus);
        memmove(s->g.coeffs, s->g.coeffs + 1, (SNTRUP_P + 1) * sizeof(int16_t));
    }
    return delta;
}

static ALWAYS_INLINE void scale_reversed(poly *out, const poly *v, int16_t factor, int modulus) {
    memset(out, 0, sizeof(*out));
    for (size_t i = 0; i < SNTRUP_P; i++) {
        out->coeffs[i] = reduce(factor * v->coeffs[SNTRUP_P - 1 - i], modulus);
    }
}

void rq_invert_triple(poly *out, const poly *a, rq_invert_scratch *scratch, mul_scratch *mul) {
    (void)mul; /* only AMX needs it */
    run_divsteps(scratch, a, SNTRUP_Q);
    scale_reversed(out, &scratch->v, reciprocal_q(reduce_q(3 * scratch->f.coeffs[0])), SNTRUP_Q);
}

uint32_t r3_invert(poly *out, const poly *a, r3_invert_scratch *scratch) {
    int32_t delta = run_divsteps(scratch, a, 3);
    scale_reversed(out, &scratch->v, scratch->f.coeffs[0], 3); /* 1 and -1 are their own inverses */
    return ct_nonzero_mask32((uint32_t)delta);
}
