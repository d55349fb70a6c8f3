/* Generated from src/mlkem/neon/lanes.h; edit that and run `make generate`. */
/* Eight lanes. See modular.h. */
#ifndef MLKEM_LANES_H
#define MLKEM_LANES_H

#include <arm_neon.h>

#include "base/compiler.h"

typedef int16x8_t lanes;
#define LANES 8
#define LOG_LANES 3

/* These go through unsigned lanes because gcc writes the signed ones as C operators, which may not wrap. */
#define WRAPPING(op, a, b) vreinterpretq_s16_u16(op(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)))

#define lanes_load vld1q_s16
#define lanes_store vst1q_s16
#define lanes_set vdupq_n_s16
#define lanes_add vaddq_s16
#define lanes_sub vsubq_s16
#define lanes_mul(a, b) WRAPPING(vmulq_u16, a, b)
#define lanes_mul_sub vmlsq_s16
#define lanes_mul_round vqrdmulhq_s16
#define lanes_mul_floor vqdmulhq_s16
#define lanes_shift_left(a, n) vshlq_s16(a, vdupq_n_s16((int16_t)(n)))
#define lanes_greater_mask(a, b) vreinterpretq_s16_u16(vcgtq_s16(a, b))
#define lanes_min_unsigned(a, b) WRAPPING(vminq_u16, a, b)

static ALWAYS_INLINE void lanes_load_four(lanes v[4], const int16_t *in) {
    int16x8x4_t four = vld1q_s16_x4(in);
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        v[i] = four.val[i];
    }
}

/* In runs of `width` lanes, swaps the odd runs of x with the even runs of y. */
static ALWAYS_INLINE void lanes_exchange(lanes *x, lanes *y, int width) {
    if (width == 4) {
        int64x2_t a = vreinterpretq_s64_s16(*x), b = vreinterpretq_s64_s16(*y);
        *x = vreinterpretq_s16_s64(vtrn1q_s64(a, b));
        *y = vreinterpretq_s16_s64(vtrn2q_s64(a, b));
    } else {
        int32x4_t a = vreinterpretq_s32_s16(*x), b = vreinterpretq_s32_s16(*y);
        *x = vreinterpretq_s16_s32(vtrn1q_s32(a, b));
        *y = vreinterpretq_s16_s32(vtrn2q_s32(a, b));
    }
}

/* Two vectors in memory, whose pairs of lanes belong alternately to x and to y. */
static ALWAYS_INLINE void lanes_load_pairs(lanes *x, lanes *y, const int16_t *in) {
    int32x4x2_t both = vld2q_s32((const void *)in);
    *x = vreinterpretq_s16_s32(both.val[0]);
    *y = vreinterpretq_s16_s32(both.val[1]);
}

static ALWAYS_INLINE void lanes_store_pairs(int16_t *out, lanes x, lanes y) {
    int32x4x2_t both = {{vreinterpretq_s32_s16(x), vreinterpretq_s32_s16(y)}};
    vst2q_s32((void *)out, both);
}

#endif
