/* Generated from src/ntru/hrss/variant.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2 /* for tools that lack the Makefile's flags */
/* NTRU-HRSS: any weight will do, because g and m are given a factor x - 1. */
#include "variant.h"

#include "blocks.h"
#include "ct/ct.h"

void sample_plaintext(poly *r, poly *m, const uint8_t *coins, sort_keys *keys) {
    (void)keys;
    sample_iid(r, coins);
    sample_iid(m, coins + IID_COIN_BYTES);
}

/* Negating the even coefficients negates the correlation of neighbours. */
static void make_correlation_nonnegative(poly *a) {
    uint16_t correlation = 0, sign;
    for (size_t i = 0; i < POLY_LENGTH - 1; i++) {
        correlation += (uint16_t)((uint32_t)a->coeffs[i] * a->coeffs[i + 1]);
    }
    sign = (uint16_t)(ct_negative_mask32((int16_t)correlation) | 1);
    for (size_t i = 0; i < POLY_LENGTH; i += 2) {
        a->coeffs[i] = (uint16_t)((uint32_t)a->coeffs[i] * sign);
    }
}

void sample_private_key(poly *f, poly *g, const uint8_t *coins, sort_keys *keys) {
    sample_plaintext(f, g, coins, keys);
    make_correlation_nonnegative(f);
    make_correlation_nonnegative(g);
}

void poly_scale(poly *restrict r, const poly *restrict a) {
    r->coeffs[0] = (uint16_t)(3 * (a->coeffs[NTRU_DEGREE] - a->coeffs[0]));
    for (size_t i = 1; i < POLY_LENGTH; i++) {
        r->coeffs[i] = (uint16_t)(3 * (a->coeffs[i - 1] - a->coeffs[i]));
    }
}

/*
 * Lift(m) = (x - 1) b, where b is the ternary m/(x - 1) mod (3, Phi), of degree below n - 1.
 * So (x - 1) b = m + k Phi mod 3. Setting x = 1 gives k = m(1), and comparing coefficients gives
 * b[i] = -(m[0] + ... + m[i]) - (i + 1) k, which is reduced as in trit().
 */
STATIC_ASSERT(NTRU_N % 3 == 2, n_is_minus_one_mod_3);

void poly_add_lift(poly *restrict c, const poly *restrict m, int sign, poly *restrict spare) {
    uint16_t factor = (uint16_t)((uint32_t)(0 - sign) * THIRD), step;

    running_sums(spare, m);
    step = (uint16_t)((uint32_t)trit(spare->coeffs[NTRU_DEGREE]) * factor);
    OPAQUE(factor); /* or clang derives 32-bit lanes from where these came from */
    OPAQUE(step);
    for (uint16_t i = 0; i < (uint16_t)POLY_LENGTH; i++) {
        /* The fractions that give b[i] and b[i - 1]. At i = 0 the latter is b[n - 1] = 0. */
        const uint16_t sum = (uint16_t)((uint32_t)spare->coeffs[i] * factor + (uint32_t)i * step + EIGHTH);
        const uint16_t here = (uint16_t)(sum + step), before = (uint16_t)(sum - (uint32_t)m->coeffs[i] * factor);
        c->coeffs[i] += (uint16_t)(floor_quarters(before) - floor_quarters(here));
    }
}

uint32_t poly_not_message_mask(const poly *m) {
    (void)m;
    return 0;
}
