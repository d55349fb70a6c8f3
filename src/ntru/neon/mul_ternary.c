#include "mul.h"

/* That product keeps 12 bits, sign-extended, and a coefficient here is at most n < 2^11 in size. */
void poly_mul_ternary(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    poly_mul_mod256(r, a, b, scratch);
}
