/* Generated from src/frodo/noise_portable.h; edit that and run `make generate`. */
#ifndef FRODO_NOISE_PORTABLE_H
#define FRODO_NOISE_PORTABLE_H

#include "base/bytes.h"
#include "noise.h"

static ALWAYS_INLINE uint16_t sample(uint16_t word) {
    static const uint16_t cdf[FRODO_CDF_LENGTH] = {FRODO_CDF};
    uint16_t sign = word & 1, magnitude = 0;

    /* Both sides are below 2^15, so bit 15 of the difference compares them. The last entry is 2^15 - 1. */
    UNROLL
    for (size_t i = 0; i < FRODO_CDF_LENGTH - 1; i++) {
        magnitude += (uint16_t)(cdf[i] - (word >> 1)) >> 15;
    }
    return (uint16_t)((magnitude ^ (0 - sign)) + sign);
}

void noise_sample(uint16_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        words[i] = sample(load16_le((const uint8_t *)&words[i]));
    }
}

void noise_add(uint16_t *restrict entries, const uint8_t *restrict random, size_t count) {
    for (size_t i = 0; i < count; i++) {
        entries[i] += sample(load16_le(random + 2 * i));
    }
}

#endif
