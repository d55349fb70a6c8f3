/* Generated from src/ntru/portable/mul.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
/* The schoolbook product, which is exact modulo 2^16 and so serves every precision. */
#include "mul.h"

#include <stddef.h>
#include <string.h>

void poly_mul_begin(void) {
}

void poly_mul_end(void) {
}

/* r = sum of a[i] x^i b, where x^i b is a window on two periods of b. */
void poly_mul(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    memset(scratch, 0, sizeof * scratch);
    memcpy(scratch->a, a->coeffs, sizeof scratch->a);
    memcpy(scratch->b_twice, b->coeffs, sizeof scratch->a);
    memcpy(scratch->b_twice + NTRU_N, b->coeffs, sizeof scratch->a);

    memset(r, 0, sizeof * r);
    for (size_t i = 0; i < NTRU_N; i++) {
        const uint32_t factor = scratch->a[i];
        const uint16_t *rotated = scratch->b_twice + NTRU_N - i;

        for (size_t j = 0; j < POLY_LENGTH; j++) {
            r->coeffs[j] = (uint16_t)(r->coeffs[j] + factor * rotated[j]);
        }
    }
}

void poly_mul_mod256(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    poly_mul(r, a, b, scratch);
}
