/* Generated from src/ntru/hps/variant.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512 /* for tools that lack the Makefile's flags */
/* NTRU-HPS: g and m have a fixed weight, half of it 1 and half -1, so that they vanish at x = 1. */
#include "variant.h"

#include "ct/ct.h"

#define WEIGHT (NTRU_Q / 8 - 2)

/*
 * Shuffles the coefficients by sorting them under 30-bit keys. The specification tags -1 with 2;
 * the tag 3 sorts the same way, and sign-extends to -1.
 */
static void sample_fixed_weight(poly *restrict r, const uint8_t *coins, sort_keys *restrict keys) {
    unpack_keys(keys, coins);

    /* Half the weight is one short of q/16: tag whole vectors, then put three tags right. */
    for (size_t i = 0; i < NTRU_Q / 16; i++) {
        keys->words[i] |= 1;
        keys->words[i + NTRU_Q / 16] |= 3;
    }
    keys->words[WEIGHT / 2] |= 3;
    keys->words[WEIGHT] &= ~3;
    keys->words[WEIGHT + 1] &= ~3;

    sort_i32(keys->words, NTRU_DEGREE);
    memset(keys->words + NTRU_DEGREE, 0, sizeof(int32_t) * (POLY_LENGTH - NTRU_DEGREE));
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        r->coeffs[i] = floor_quarters((uint16_t)((uint32_t)keys->words[i] << 14));
    }
}

void sample_plaintext(poly *r, poly *m, const uint8_t *coins, sort_keys *keys) {
    sample_iid(r, coins);
    sample_fixed_weight(m, coins + IID_COIN_BYTES, keys);
}

void sample_private_key(poly *f, poly *g, const uint8_t *coins, sort_keys *keys) {
    sample_plaintext(f, g, coins, keys);
}

void poly_scale(poly *restrict r, const poly *restrict a) {
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        r->coeffs[i] = (uint16_t)(3 * a->coeffs[i]);
    }
}

/* Lift(m) is m itself. */
void poly_add_lift(poly *restrict c, const poly *restrict m, int sign, poly *restrict spare) {
    (void)spare;
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        c->coeffs[i] += (uint16_t)((uint32_t)sign * m->coeffs[i]);
    }
}

uint32_t poly_not_message_mask(const poly *m) {
    uint16_t sum = 0, weight = 0;
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        sum += m->coeffs[i];
        weight += (uint16_t)((uint32_t)m->coeffs[i] * m->coeffs[i]);
    }
    return ct_nonzero_mask32((uint32_t)(sum | (weight ^ WEIGHT)));
}
