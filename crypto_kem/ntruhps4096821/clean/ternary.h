/* Generated from src/ntru/ternary.h; edit that and run `make generate`. */
/* Products of ternary polynomials, as mul.h makes them. The vector backends have a method of their own. */
#ifndef NTRU_TERNARY_H
#define NTRU_TERNARY_H

#include "mul.h"

typedef mul_scratch ternary_scratch;

/* r = a b mod (q, x^n - 1), which is exact because n < q/2. r may be a or b. */
static inline void ternary_product(poly *r, const poly *a, const poly *b, ternary_scratch *scratch) {
    poly_mul_ternary(r, a, b, scratch);
}

/* The same, where b is the conjugate of a. */
static inline void ternary_norm(poly *r, const poly *a, const poly *b, ternary_scratch *scratch) {
    poly_mul_ternary(r, a, b, scratch);
}

#endif
