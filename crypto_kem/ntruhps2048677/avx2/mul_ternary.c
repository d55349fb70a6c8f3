/* Generated from src/ntru/x86/mul_ternary.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2 /* for tools that lack the Makefile's flags */
#include "mul.h"

#include "polymul/ternary_x86.h"

STATIC_ASSERT(sizeof(mul_scratch) >= sizeof(uint16_t) * POLYMUL_TERNARY_SCRATCH(NTRU_N), ternary_scratch_fits);

void poly_mul_ternary(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    polymul_cyclic_ternary(r->coeffs, a->coeffs, b->coeffs, NTRU_N, scratch->full);
}
