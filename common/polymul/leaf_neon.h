/* The schoolbook Hankel product on NEON: one multiply-add by a lane for each 8 terms. */
#ifndef AMXKEM_POLYMUL_LEAF_NEON_H
#define AMXKEM_POLYMUL_LEAF_NEON_H

#include "polymul/lanes.h"

enum { LEAF_MAX = 56 };

/* Loads `count` consecutive vectors, four at a time. */
static ALWAYS_INLINE void leaf_load(uint16x8_t *out, const uint16_t *in, size_t count) {
    UNROLL
    for (size_t i = 0; i < count; i += 4) {
        if (count - i >= 4) {
            const uint16x8x4_t four = vld1q_u16_x4(in + 8 * i);

            out[i] = four.val[0], out[i + 1] = four.val[1], out[i + 2] = four.val[2], out[i + 3] = four.val[3];
        } else if (count - i == 3) {
            const uint16x8x3_t three = vld1q_u16_x3(in + 8 * i);

            out[i] = three.val[0], out[i + 1] = three.val[1], out[i + 2] = three.val[2];
        } else {
            out[i] = vld1q_u16(in + 8 * i);
            if (count - i == 2) {
                out[i + 1] = vld1q_u16(in + 8 * i + 8);
            }
        }
    }
}

/*
 * v[i] = sum of t[i + j] v[j] for i, j < m, spoiling v up to a multiple of 8. Rows 8i onward meet
 * column 8j + lane in the window at t[8 (i + j) + lane], so one load serves a whole antidiagonal.
 */
static ALWAYS_INLINE void leaf_product(uint16_t *v, const uint16_t *t, size_t m) {
    const size_t rows = (m + 7) / 8;
    uint16x8_t sums[LEAF_MAX / 8], factors[LEAF_MAX / 8], windows[2 * LEAF_MAX / 8];

    UNROLL
    for (size_t i = 0; i < rows; i++) {
        factors[i] = vld1q_u16(v + 8 * i);
        sums[i] = vdupq_n_u16(0);
    }
    UNROLL
    for (size_t lane = 0; lane < 8; lane++) {
        const size_t columns = (m + 7 - lane) / 8;

        leaf_load(windows, t + lane, rows + columns - 1);
        UNROLL
        for (size_t j = 0; j < columns; j++) {
            UNROLL
            for (size_t i = 0; i < rows; i++) {
                sums[i] = vmlaq_n_u16(sums[i], windows[i + j], factors[j][lane]);
                __asm__ __volatile__("" : "+w"(sums[i])); /* reordered, the sums would spill */
            }
        }
    }
    UNROLL
    for (size_t i = 0; i < rows; i++) {
        vst1q_u16(v + 8 * i, sums[i]);
    }
}

#endif
