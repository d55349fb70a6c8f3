/* The schoolbook product that every other one must match, and operands to try them on. */
#ifndef TEST_POLYMUL_REFERENCE_H
#define TEST_POLYMUL_REFERENCE_H

#include <string.h>

#include "harness/check.h"

/* r = a b mod 2^16, with a_length + b_length coefficients, the last 0. It is not what sanitizers are here to check. */
__attribute__((no_sanitize("address", "undefined"), noinline))
static void schoolbook(uint16_t *restrict r, const uint16_t *a, size_t a_length, const uint16_t *b, size_t b_length) {
    memset(r, 0, (a_length + b_length) * sizeof * r);
    for (size_t i = 0; i < a_length; i++) {
        for (size_t j = 0; j < b_length; j++) {
            r[i + j] = (uint16_t)(r[i + j] + (uint32_t)a[i] * b[j]);
        }
    }
}

/* Reduces 2n coefficients mod x^n - sign. */
static inline void fold(uint16_t *r, const uint16_t *full, size_t n, int sign) {
    for (size_t i = 0; i < n; i++) {
        r[i] = (uint16_t)(full[i] + sign * full[n + i]);
    }
}

enum pattern { RANDOM, ALL_ONES, MOST_POSITIVE, MOST_NEGATIVE, BYTE_LIMITS, TOP_ONLY, PATTERNS };

static inline void fill(uint64_t *seed, uint16_t *out, size_t n, enum pattern pattern) {
    for (size_t i = 0; i < n; i++) {
        const uint16_t values[PATTERNS] = {
            (uint16_t)random_word(seed), 0xffff, 0x7fff, 0x8000, i % 2 ? 0x007f : 0xff80, i == n - 1
        };
        out[i] = values[pattern];
    }
}

static inline void check_equal(const char *what, size_t n, const uint16_t *got, const uint16_t *wanted, size_t count,
                               unsigned mask) {
    for (size_t i = 0; i < count; i++) {
        CHECK(((got[i] ^ wanted[i]) & mask) == 0, "%s, n = %zu: coefficient %zu is %u, not %u", what, n, i, got[i] & mask,
              wanted[i] & mask);
    }
}

#endif
