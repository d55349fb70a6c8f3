/* The reference product in Z[x]/(x^256 + 1), and the inputs that the tests try. */
#ifndef SABER_SCHOOLBOOK_H
#define SABER_SCHOOLBOOK_H

#include "harness/check.h"

enum { N = 256 };

/* sum += a b mod 2^16 */
static inline void schoolbook_add(uint16_t sum[N], const uint16_t a[N], const uint16_t b[N]) {
    for (size_t i = 0; i < N; i++) {
        for (size_t j = 0; j < N - i; j++) {
            sum[i + j] = (uint16_t)(sum[i + j] + (uint32_t)a[i] * b[j]);
        }
        for (size_t j = N - i; j < N; j++) {
            sum[i + j - N] = (uint16_t)(sum[i + j - N] - (uint32_t)a[i] * b[j]);
        }
    }
}

static inline uint16_t rounded(uint16_t x, unsigned shift) {
    return (uint16_t)((x + (1U << shift) / 2) >> shift);
}

/* LOW and HIGH give the largest coefficients there can be; the waves, large values inside a transform. */
enum pattern { RANDOM, LOW, HIGH, RANDOM_ENDS, SQUARE_WAVE, PATTERNS };

static inline void fill(uint16_t a[N], enum pattern pattern, int low, int high, uint64_t *seed) {
    size_t wave = random_word(seed) % 512;
    for (size_t i = 0; i < N; i++) {
        uint64_t word = random_word(seed);
        int is_high = pattern == HIGH || (pattern == RANDOM_ENDS && word % 2) || (pattern == SQUARE_WAVE && (i * wave & 256));
        a[i] = (uint16_t)(pattern == RANDOM ? low + (int)(word % (uint64_t)(high - low + 1)) : is_high ? high : low);
    }
}

#endif
