/* NTRU's products by Toom-Cook steps, which spend the 16 - log q spare bits of a word. */
#include "mul.h"

#include "polymul/cyclic.h"

void poly_mul_begin(void) {
}

void poly_mul_end(void) {
}

void poly_mul(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    static const hankel_plan plan = {MUL_FIRST, MUL_MIDDLE, MUL_LAST, MUL_LEAF};

    polymul_cyclic(&plan, r->coeffs, a->coeffs, b->coeffs, NTRU_N, scratch->full);
}

/* In words too: bytes have no bits to spare for Toom-Cook, which gains nearly as much as narrower lanes. */
void poly_mul_mod256(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    static const hankel_plan plan = {NARROW_FIRST, NARROW_MIDDLE, NARROW_LAST, NARROW_LEAF};

    if (MUL_HAS_NARROW_PLAN) {
        polymul_cyclic(&plan, r->coeffs, a->coeffs, b->coeffs, NTRU_N, scratch->narrow);
    } else {
        poly_mul(r, a, b, scratch);
    }
}
