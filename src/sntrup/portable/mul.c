/* Schoolbook products. */
#include "mul.h"

#include <string.h>

#include "reduce.h"

/* The terms that are summed between reductions: TERMS HALF_Q^2 < 2^31. */
#define TERMS 64

/* A value congruent to the inner product mod q. It is below 2^23 in size, as 7 q is close to 2^15. */
static int32_t inner_product(const int16_t *a, const int16_t *b) {
    int32_t sum = 0;
    for (size_t i = 0; i < TERMS; i++) {
        sum += a[i] * b[i];
    }
    return sum - (sum >> 15) * 7 * SNTRUP_Q;
}

void rq_mul(poly *out, const poly *a, const poly *b, mul_scratch *scratch) {
    /* b[k - i] is last[i - k], with zeros for TERMS places on both sides. */
    int16_t *last = scratch->reversed + TERMS + POLY_LENGTH;
    int16_t *product = scratch->product;
    memset(scratch->reversed, 0, sizeof scratch->reversed);
    for (size_t i = 0; i < SNTRUP_P; i++) {
        *(last - i) = b->coeffs[i];
    }

    for (size_t k = 0; k < 2 * SNTRUP_P; k++) {
        int16_t sum = 0;
        for (size_t i = 0; i <= k && i < SNTRUP_P; i += TERMS) {
            if (k < i + TERMS + SNTRUP_P) {
                sum = reduce_q(sum + inner_product(a->coeffs + i, last + i - k));
            }
        }
        product[k] = sum;
    }

    /* x^(p + i) = x^(i + 1) + x^i */
    memset(out, 0, sizeof(*out));
    out->coeffs[0] = reduce_q(product[0] + product[SNTRUP_P]);
    for (size_t i = 1; i < SNTRUP_P; i++) {
        out->coeffs[i] = reduce_q(product[i] + product[SNTRUP_P + i] + product[SNTRUP_P + i - 1]);
    }
}

void rq_mul_small(poly *out, const poly *a, const poly *b, mul_scratch *scratch) {
    rq_mul(out, a, b, scratch);
}

/* Over the integers a coefficient is at most 3p <= HALF_Q, so the product mod q is exact. */
void r3_mul(poly *out, const poly *a, const poly *b, mul_scratch *scratch) {
    rq_mul(out, a, b, scratch);
    for (size_t i = 0; i < SNTRUP_P; i++) {
        out->coeffs[i] = reduce_3(out->coeffs[i]);
    }
}
