/* Generated from src/sntrup/vector/poly.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512 /* for tools that lack the Makefile's flags */
#include "poly.h"

#include "simd_reduce.h"

void poly_round_to_thirds(poly *a) {
    for (size_t i = 0; i < POLY_LENGTH; i += LANES) {
        simd_store(a->coeffs + i, simd_round_third(simd_load(a->coeffs + i)));
    }
}

void poly_times9_mod3(poly *a) {
    for (size_t i = 0; i < POLY_LENGTH; i += LANES) {
        simd_store(a->coeffs + i, simd_reduce_3(simd_centre(simd_mul(simd_load(a->coeffs + i), simd_set(9)))));
    }
}
