/* Generated from src/sntrup/transform/mul.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
/* Products through the transform, on enough cosets for all 2p - 1 coefficients. */
#include "mul.h"

#include "simd_reduce.h"
#include "transform.h"

#define COSETS (2 * POLY_BLOCKS)

/* Multiplies the two spectra, and reduces by x^(p + i) = x^(i + 1) + x^i. */
static ALWAYS_INLINE void finish(poly *out, mul_scratch *scratch, int mod_3) {
    int16_t *product = scratch->spectra[0];
    spectrum_mul(product, scratch->spectra[1], COSETS);
    interpolate(product, COSETS, COSETS);

    product[0] = (int16_t)(product[0] - product[SNTRUP_P - 1]); /* which the loop adds, though it does not wrap */
    for (size_t i = 0; i < POLY_LENGTH; i += LANES) {
        simd wrapped = simd_add(simd_load(product + SNTRUP_P + i), simd_load(product + SNTRUP_P - 1 + i));
        simd sum = simd_centre(simd_add(simd_load(product + i), wrapped));
        if (mod_3) {
            sum = simd_reduce_3(sum);
        }
        simd_store(out->coeffs + i, sum);
    }
    poly_clear_padding(out);
}

void rq_mul(poly *out, const poly *a, const poly *b, mul_scratch *scratch) {
    evaluate(scratch->spectra[0], COSETS, a->coeffs, POLY_BLOCKS, 0);
    evaluate(scratch->spectra[1], COSETS, b->coeffs, POLY_BLOCKS, 0);
    finish(out, scratch, 0);
}

void rq_mul_small(poly *out, const poly *a, const poly *b, mul_scratch *scratch) {
    evaluate(scratch->spectra[0], COSETS, a->coeffs, POLY_BLOCKS, 0);
    evaluate_small(scratch->spectra[1], COSETS, b);
    finish(out, scratch, 0);
}

/* Over the integers a coefficient is at most 3p <= HALF_Q, so the product mod q is exact. */
void r3_mul(poly *out, const poly *a, const poly *b, mul_scratch *scratch) {
    evaluate_small(scratch->spectra[0], COSETS, a);
    evaluate_small(scratch->spectra[1], COSETS, b);
    finish(out, scratch, 1);
}
