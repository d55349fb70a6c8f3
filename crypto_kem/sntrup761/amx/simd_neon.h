/* Generated from src/sntrup/arm/simd_neon.h; edit that and run `make generate`. */
/* The vocabulary of simd_portable.h, on NEON. */
#ifndef SNTRUP_SIMD_NEON_H
#define SNTRUP_SIMD_NEON_H

#include <arm_neon.h>

#include "poly.h"

#define LANES 8
#define ROW 16

typedef int16x8_t simd;

#define simd_load vld1q_s16
#define simd_store vst1q_s16
#define simd_set vdupq_n_s16
#define simd_mul_round15 vqrdmulhq_s16
#define simd_mul_round27(a, b) vrshrq_n_s16(vqdmulhq_s16(a, b), 12)
#define simd_and vandq_s16
#define simd_clear vbicq_s16
#define simd_or vorrq_s16
#define simd_xor veorq_s16
#define simd_xor3(a, b, c) veorq_s16(veorq_s16(a, b), c) /* compilers make it eor3 where there is one */
#define simd_shift_left vshlq_n_s16
#define simd_shift_right(a, bits) vreinterpretq_s16_u16(vshrq_n_u16(vreinterpretq_u16_s16(a), bits))
#define simd_negative_mask(a) vshrq_n_s16(a, 15)
#define simd_first(a) vdupq_laneq_s16(a, 0)
#define simd_slide_down(low, high) vextq_s16(low, high, 1)
#define simd_slide_up(low, high) vextq_s16(low, high, LANES - 1)

/* Through unsigned lanes, since gcc takes overflow in the signed intrinsics to be undefined. */
#define WRAPPING(op, a, b) vreinterpretq_s16_u16(op(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)))

static ALWAYS_INLINE simd simd_add(simd a, simd b) {
    return WRAPPING(vaddq_u16, a, b);
}

static ALWAYS_INLINE simd simd_sub(simd a, simd b) {
    return WRAPPING(vsubq_u16, a, b);
}

static ALWAYS_INLINE simd simd_mul(simd a, simd b) {
    return WRAPPING(vmulq_u16, a, b);
}

/* Given the intrinsic, clang often makes three instructions of it. */
static ALWAYS_INLINE simd simd_select(simd mask, simd if_set, simd if_clear) {
    __asm__("bit %0.16b, %1.16b, %2.16b" : "+w"(if_clear) : "w"(if_set), "w"(mask));
    return if_clear;
}

static ALWAYS_INLINE simd simd_hidden(simd a) {
    __asm__ __volatile__("" : "+w"(a));
    return a;
}

static ALWAYS_INLINE simd montgomery(int32x4_t low, int32x4_t high) {
    simd multiple = vuzp1q_s16(vreinterpretq_s16_s32(low), vreinterpretq_s16_s32(high));
    multiple = simd_mul(multiple, simd_set(Q_INVERSE));
    low = vmlsl_n_s16(low, vget_low_s16(multiple), SNTRUP_Q);
    high = vmlsl_high_n_s16(high, multiple, SNTRUP_Q);
    return vuzp2q_s16(vreinterpretq_s16_s32(low), vreinterpretq_s16_s32(high));
}

/* Factors are taken from a vector's lanes, so that the multiplications are by element. */
static ALWAYS_INLINE simd simd_weigh(const simd *in, const int16_t *weights, size_t terms) {
    int32x4_t low = vdupq_n_s32(0), high = low;
    UNROLL
    for (size_t j = 0; j < terms; j++) {
        simd factors = simd_load(weights + (j & ~(size_t)7));
        low = vmlal_n_s16(low, vget_low_s16(in[j]), factors[j & 7]);
        high = vmlal_high_n_s16(high, in[j], factors[j & 7]);
    }
    return montgomery(low, high);
}

/* The sum fits 16 bits. Barrett's multiplication by 1 / 2^16 mod q follows. */
static ALWAYS_INLINE simd simd_weigh_small(const simd *in, const int16_t *weights, size_t terms) {
    simd factors = simd_load(weights), sum = simd_set(0);
    UNROLL
    for (size_t j = 0; j < terms; j++) {
        sum = vmlaq_n_s16(sum, in[j], factors[j]);
    }
    simd quotient = simd_mul_round15(sum, simd_set(COMPANION(R_INVERSE)));
    return simd_sub(simd_mul(sum, simd_set(R_INVERSE)), simd_mul(quotient, simd_set(SNTRUP_Q)));
}

typedef struct {
    int32x4_t sums[4];
} row_sum;

static ALWAYS_INLINE row_sum row_sum_zero(void) {
    int32x4_t zero = vdupq_n_s32(0);
    row_sum sum = {{zero, zero, zero, zero}};
    return sum;
}

/* A window of four lanes is a half of one of 16 windows of eight, of which 12 cost an instruction. */
static ALWAYS_INLINE void row_convolve(row_sum *sum, const int16_t *a, const simd *b) {
    simd windows[4][4];
    UNROLL
    for (size_t v = 0; v < 4; v++) {
        windows[v][0] = b[v];
        windows[v][1] = vextq_s16(b[v], b[(v + 1) & 3], 1);
        windows[v][2] = vextq_s16(b[v], b[(v + 1) & 3], 2);
        windows[v][3] = vextq_s16(b[v], b[(v + 1) & 3], 3);
    }
    UNROLL
    for (size_t j = 0; j < ROW; j++) {
        simd factors = simd_load(a + (j & 8));
        UNROLL
        for (size_t quarter = 0; quarter < 4; quarter++) {
            size_t start = ROW + 4 * quarter - j;
            simd window = windows[start / 8][start & 3];
            if (start & 4) {
                sum->sums[quarter] = vmlal_high_n_s16(sum->sums[quarter], window, factors[j & 7]);
            } else {
                sum->sums[quarter] = vmlal_n_s16(sum->sums[quarter], vget_low_s16(window), factors[j & 7]);
            }
        }
    }
}

static ALWAYS_INLINE void row_reduce(int16_t *out, const row_sum *sum) {
    simd_store(out, montgomery(sum->sums[0], sum->sums[1]));
    simd_store(out + LANES, montgomery(sum->sums[2], sum->sums[3]));
}

#endif
