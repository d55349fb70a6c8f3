/* Generated from src/sntrup/small.h; edit that and run `make generate`. */
/* Small and short polynomials: sampling, encoding, and the check of the weight. */
#ifndef SNTRUP_SMALL_H
#define SNTRUP_SMALL_H

#include "poly.h"
#include "sort/sort.h"

#define SMALL_BYTES ((SNTRUP_P + 3) / 4)
#define SAMPLE_BYTES (4 * SNTRUP_P)

/* The caller writes SAMPLE_BYTES random bytes; a sampler uses them up. */
typedef union {
    uint8_t bytes[4 * SORT_ROOM(SNTRUP_P)] ALIGNED(64);
    int32_t words[SORT_ROOM(SNTRUP_P)];
} sample_coins;

#define small_sample NS(small_sample)
void small_sample(poly *restrict out, const sample_coins *restrict coins);

#define short_sample NS(short_sample)
void short_sample(poly *restrict out, sample_coins *restrict coins);

/* Replaces a small polynomial that is not short by 1 + x + ... + x^(w - 1). */
#define short_or_default NS(short_or_default)
void short_or_default(poly *a);

/* Two bits hold each coefficient plus 1. */
#define small_encode NS(small_encode)
void small_encode(uint8_t out[restrict SMALL_BYTES], const poly *restrict a);

/* The code 3, which no encoder writes, is read as 0, so that the result is small whatever the input. */
#define small_decode NS(small_decode)
void small_decode(poly *restrict out, const uint8_t in[restrict SMALL_BYTES]);

#endif
