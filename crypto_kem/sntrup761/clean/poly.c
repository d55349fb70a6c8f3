/* Generated from src/sntrup/portable/poly.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
#include "poly.h"

#include "reduce.h"

void poly_round_to_thirds(poly *a) {
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        a->coeffs[i] = round_third(a->coeffs[i]);
    }
}

void poly_times9_mod3(poly *a) {
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        a->coeffs[i] = reduce_3(reduce_q(9 * a->coeffs[i]));
    }
}
