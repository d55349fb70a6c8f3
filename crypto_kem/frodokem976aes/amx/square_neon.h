/* Generated from src/frodo/arm/square_neon.h; edit that and run `make generate`. */
#ifndef FRODO_SQUARE_NEON_H
#define FRODO_SQUARE_NEON_H

#include "rows_neon.h"
#include "square.h"

void square_add(uint16_t out[SQUARE_ENTRIES], const matrix *left, const matrix *right) {
    add_rows(out, left->entry, FRODO_NBAR, FRODO_N, right->entry, FRODO_N);
}

/* Lane k is the sum of the lanes of v[k]. */
static ALWAYS_INLINE uint16x8_t totals(const uint16x8_t v[8]) {
    return vpaddq_u16(vpaddq_u16(vpaddq_u16(v[0], v[1]), vpaddq_u16(v[2], v[3])),
                      vpaddq_u16(vpaddq_u16(v[4], v[5]), vpaddq_u16(v[6], v[7])));
}

void square_sub_transposed(uint16_t out[SQUARE_ENTRIES], const matrix *left, const matrix *right) {
    for (size_t i = 0; i < FRODO_NBAR; i += 2, out += 2 * FRODO_NBAR) {
        uint16x8_t upper[FRODO_NBAR], lower[FRODO_NBAR];
        UNROLL
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            upper[k] = lower[k] = vdupq_n_u16(0);
        }
        for (size_t j = 0; j < FRODO_N; j += 8) {
            uint16x8_t first = vld1q_u16(left->entry + FRODO_N * i + j), second = vld1q_u16(left->entry + FRODO_N * (i + 1) + j);
            UNROLL
            for (size_t k = 0; k < FRODO_NBAR; k++) {
                uint16x8_t factor = vld1q_u16(right->entry + FRODO_N * k + j);
                upper[k] = vmlaq_u16(upper[k], first, factor);
                lower[k] = vmlaq_u16(lower[k], second, factor);
            }
        }
        vst1q_u16(out, vsubq_u16(vld1q_u16(out), totals(upper)));
        vst1q_u16(out + FRODO_NBAR, vsubq_u16(vld1q_u16(out + FRODO_NBAR), totals(lower)));
    }
}

#endif
