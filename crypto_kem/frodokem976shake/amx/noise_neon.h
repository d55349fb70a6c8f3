/* Generated from src/frodo/arm/noise_neon.h; edit that and run `make generate`. */
#ifndef FRODO_NOISE_NEON_H
#define FRODO_NOISE_NEON_H

#include <arm_neon.h>

#include "noise.h"
#include "search.h"

/* Compares whole words: u >> 1 exceeds t just if u exceeds 2t + 1. */
static ALWAYS_INLINE uint16x8_t reaches_mask(uint16x8_t words, uint16x8_t index, size_t step) {
    uint16_t table[8];

    UNROLL
    for (size_t p = 0; p < 8; p++) {
        table[p] = (uint16_t)(2 * threshold(p, step) + 1);
    }
    uint8x16_t bounds = vqtbl1q_u8(vreinterpretq_u8_u16(vld1q_u16(table)), vreinterpretq_u8_u16(index));
    return vcgtq_u16(words, vreinterpretq_u16_u8(bounds));
}

static ALWAYS_INLINE uint16x8_t sample(const uint8_t *random) {
    uint16x8_t words = vreinterpretq_u16_u8(vld1q_u8(random)), index = vdupq_n_u16(SEARCH_START);

    UNROLL
    for (size_t step = 8; step > 1; step /= 2) {
        if (step < FRODO_CDF_LENGTH) {
            index = vbslq_u16(vdupq_n_u16((uint16_t)(step / 2 * SEARCH_STRIDE)), reaches_mask(words, index, step), index);
        }
    }
    uint16x8_t magnitude = vsubq_u16(vandq_u16(index, vdupq_n_u16(0xff)), reaches_mask(words, index, 1));
    uint16x8_t negative = vtstq_u16(words, vdupq_n_u16(1));
    return vsubq_u16(veorq_u16(magnitude, negative), negative);
}

void noise_sample(uint16_t *words, size_t count) {
    for (uint16_t *end = words + count; words < end; words += 16) {
        uint16x8x2_t samples = {{sample((const uint8_t *)words), sample((const uint8_t *)(words + 8))}};
        vst1q_u16_x2(words, samples);
    }
}

void noise_add(uint16_t *restrict entries, const uint8_t *restrict random, size_t count) {
    for (uint16_t *end = entries + count; entries < end; entries += 16, random += 32) {
        uint16x8x2_t sums = vld1q_u16_x2(entries);
        sums.val[0] = vaddq_u16(sums.val[0], sample(random));
        sums.val[1] = vaddq_u16(sums.val[1], sample(random + 16));
        vst1q_u16_x2(entries, sums);
    }
}

#endif
