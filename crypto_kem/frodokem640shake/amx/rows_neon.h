/* Generated from src/frodo/arm/rows_neon.h; edit that and run `make generate`. */
/* A few rows times a matrix of eight columns, on NEON. */
#ifndef FRODO_ROWS_NEON_H
#define FRODO_ROWS_NEON_H

#include <arm_neon.h>

#include "sizes.h"

/* Four multiply-add units with a latency of three need twelve sums to keep busy. */
#define MOST_ROWS 16

/* out (rows x 8) += left right, for rows of `length` entries, a multiple of 8, that lie `stride` apart. */
static ALWAYS_INLINE void add_rows(uint16_t *out, const uint16_t *left, size_t rows, size_t stride, const uint16_t *right, size_t length) {
    uint16x8_t sum[MOST_ROWS];

    UNROLL
    for (size_t i = 0; i < rows; i++) {
        sum[i] = vld1q_u16(out + FRODO_NBAR * i);
    }
    NO_UNROLL
    for (const uint16_t *end = left + length; left < end; left += 8, right += 8 * FRODO_NBAR) {
        uint16x8x4_t low = vld1q_u16_x4(right), high = vld1q_u16_x4(right + 4 * FRODO_NBAR);
        UNROLL
        for (size_t i = 0; i < rows; i++) {
            uint16x8_t row = vld1q_u16(left + stride * i);
            sum[i] = vmlaq_laneq_u16(sum[i], low.val[0], row, 0);
            sum[i] = vmlaq_laneq_u16(sum[i], low.val[1], row, 1);
            sum[i] = vmlaq_laneq_u16(sum[i], low.val[2], row, 2);
            sum[i] = vmlaq_laneq_u16(sum[i], low.val[3], row, 3);
            sum[i] = vmlaq_laneq_u16(sum[i], high.val[0], row, 4);
            sum[i] = vmlaq_laneq_u16(sum[i], high.val[1], row, 5);
            sum[i] = vmlaq_laneq_u16(sum[i], high.val[2], row, 6);
            sum[i] = vmlaq_laneq_u16(sum[i], high.val[3], row, 7);
        }
    }
    UNROLL
    for (size_t i = 0; i < rows; i++) {
        vst1q_u16(out + FRODO_NBAR * i, sum[i]);
    }
}

#endif
