/* Generated from src/ntru/vector/mul.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512 /* for tools that lack the Makefile's flags */
/* NTRU's products by Toom-Cook steps, which spend the 16 - log q spare bits of a word. */
#include "mul.h"

#include "polymul/cyclic.h"

void poly_mul_begin(void) {
}

void poly_mul_end(void) {
}

void poly_mul(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    const polymul_plan plan = {MUL_FIRST, MUL_MIDDLE, MUL_LAST, MUL_LEAF};

    polymul_cyclic(plan, r->coeffs, a->coeffs, b->coeffs, NTRU_N, scratch->words);
}

/* Bytes have no bits to spare for Toom-Cook, which gains as much as their narrower lanes would. */
void poly_mul_mod256(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    poly_mul(r, a, b, scratch);
}

void poly_mul_ternary(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    poly_mul(r, a, b, scratch);
}
