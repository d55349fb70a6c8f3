/* Generated from src/sntrup/small.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
/* Plain loops of a fixed length, which compilers vectorise for every backend. */
#include "small.h"

#include "base/bytes.h"
#include "ct/ct.h"

#define TOP_BIT 0x80000000U

void small_sample(poly *restrict out, const sample_coins *restrict coins) {
    for (size_t i = 0; i < SNTRUP_P; i++) {
        uint32_t fraction = load32_le(coins->bytes + 4 * i) & 0x3fffffff;
        out->coeffs[i] = (int16_t)((int32_t)((3 * fraction) >> 30) - 1);
    }
    poly_clear_padding(out);
}

/* Each word's low two bits are a code, which sorting shuffles. Flipping the top bit makes the order unsigned. */
void short_sample(poly *restrict out, sample_coins *restrict coins) {
    for (size_t i = 0; i < SNTRUP_W; i++) {
        coins->words[i] = (int32_t)((load32_le(coins->bytes + 4 * i) & ~1U) ^ TOP_BIT);
    }
    for (size_t i = SNTRUP_W; i < SNTRUP_P; i++) {
        coins->words[i] = (int32_t)((load32_le(coins->bytes + 4 * i) & ~3U) ^ (TOP_BIT | 1));
    }
    sort_i32(coins->words, SNTRUP_P);
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        out->coeffs[i] = (int16_t)((coins->words[i] & 3) - 1);
    }
    poly_clear_padding(out);
}

void short_or_default(poly *a) {
    uint16_t weight = 0;
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        weight = (uint16_t)(weight + (a->coeffs[i] & 1));
    }
    int16_t keep = (int16_t)ct_zero_mask32((uint32_t)weight ^ SNTRUP_W);
    int16_t fallback = (int16_t)(keep + 1);
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        a->coeffs[i] &= keep;
    }
    for (size_t i = 0; i < SNTRUP_W; i++) {
        a->coeffs[i] |= fallback;
    }
}

/* The last byte holds a single coefficient. */
STATIC_ASSERT(SNTRUP_P % 4 == 1, one_coefficient_is_left_over);

void small_encode(uint8_t out[restrict SMALL_BYTES], const poly *restrict a) {
    for (size_t i = 0; i < SMALL_BYTES - 1; i++) {
        const int16_t *c = a->coeffs + 4 * i;
        out[i] = (uint8_t)(c[0] + 4 * c[1] + 16 * c[2] + 64 * c[3] + 0x55);
    }
    out[SMALL_BYTES - 1] = (uint8_t)(a->coeffs[SNTRUP_P - 1] + 1);
}

static ALWAYS_INLINE int16_t decode_two_bits(int bits) {
    return (int16_t)(((bits & 2) - 1) & ((bits & 1) - 1));
}

void small_decode(poly *restrict out, const uint8_t in[restrict SMALL_BYTES]) {
    for (size_t i = 0; i < SMALL_BYTES; i++) {
        UNROLL
        for (size_t k = 0; k < 4; k++) {
            out->coeffs[4 * i + k] = decode_two_bits(in[i] >> (2 * k));
        }
    }
    poly_clear_padding(out);
}
