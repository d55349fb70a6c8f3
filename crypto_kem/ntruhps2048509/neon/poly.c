/* Generated from src/ntru/poly.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
/* The loops run over whole padded polynomials in 16-bit arithmetic, which compilers vectorise. */
#include "poly.h"

#include "ct/ct.h"

void poly_complete_sum_zero(poly *a) {
    uint16_t sum = 0;
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        sum += a->coeffs[i];
    }
    a->coeffs[NTRU_DEGREE] = (uint16_t)(0 - sum);
}

void poly_conjugate(poly *restrict r, const poly *restrict a) {
    poly_clear_tail(r);
    r->coeffs[0] = a->coeffs[0];
    reverse_words(r->coeffs + 1, a->coeffs + 1, NTRU_DEGREE);
}

void poly_reduce(poly *a) {
    const uint16_t top = a->coeffs[NTRU_DEGREE];
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        a->coeffs[i] -= top;
    }
    poly_clear_tail(a);
}

/* Two centred values differ by less than q <= 2^13, as trit() requires. */
void poly_reduce_mod3(poly *a, size_t pivot) {
    uint16_t offset = (uint16_t)(EIGHTH - centred(a->coeffs[pivot]) * THIRD);
    OPAQUE(offset);
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        a->coeffs[i] = floor_quarters((uint16_t)(centred(a->coeffs[i]) * THIRD + offset));
    }
}

/* x is -1, 0 or 1 just if x + 1 and x + 2 both lie in 0..3. */
uint32_t poly_not_ternary_mask(const poly *a) {
    uint16_t seen = 0;
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        seen |= (uint16_t)((a->coeffs[i] + 1) | (a->coeffs[i] + 2));
    }
    return ct_nonzero_mask32(seen & (NTRU_Q - 4));
}
