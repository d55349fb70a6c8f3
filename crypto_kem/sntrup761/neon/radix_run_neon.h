/* Generated from src/sntrup/arm/radix_run_neon.h; edit that and run `make generate`. */
/* Runs of like pairs, eight at a time: the count is rounded up. */
#ifndef SNTRUP_RADIX_RUN_NEON_H
#define SNTRUP_RADIX_RUN_NEON_H

#include <arm_neon.h>

#include "radix_pair.h"

static ALWAYS_INLINE void merge_run(uint8_t *out, uint16_t *rests, const uint16_t *digits, size_t count,
                                    const radix_pair *pair) {
    uint16x8_t bias = vdupq_n_u16((uint16_t)pair->bias), radix = vdupq_n_u16((uint16_t)pair->radix);
    for (size_t i = 0; i < count; i += 8) {
        uint16x8x2_t both = vld2q_u16(digits + 2 * i);
        uint16x8_t low = vaddq_u16(both.val[0], bias), high = vaddq_u16(both.val[1], bias);
        uint32x4_t first = vmlal_u16(vmovl_u16(vget_low_u16(low)), vget_low_u16(high), vget_low_u16(radix));
        uint32x4_t second = vmlal_high_u16(vmovl_high_u16(low), high, radix);
        uint16x8_t bottom = vuzp1q_u16(vreinterpretq_u16_u32(first), vreinterpretq_u16_u32(second));
        if (pair->bytes == 1) {
            vst1_u8(out + i, vmovn_u16(bottom));
            vst1q_u16(rests + i, vshrn_high_n_u32(vshrn_n_u32(first, 8), second, 8));
        } else {
            vst1q_u8(out + 2 * i, vreinterpretq_u8_u16(bottom));
            vst1q_u16(rests + i, vuzp2q_u16(vreinterpretq_u16_u32(first), vreinterpretq_u16_u32(second)));
        }
    }
}

/* number * reciprocal >> bits, for the numbers of two vectors. */
#define QUOTIENTS(first, second, reciprocal, bits) vreinterpretq_u16_s16( \
        vshrn_high_n_s32(vshrn_n_s32(vqdmulhq_n_s32(first, reciprocal), (bits) - 31), \
                         vqdmulhq_n_s32(second, reciprocal), (bits) - 31))

/* The quotients of the numbers whose halves these are. */
static ALWAYS_INLINE uint16x8_t divide(uint16x8_t bottom, uint16x8_t top, uint32_t reciprocal) {
    int32x4_t first = vreinterpretq_s32_u16(vzip1q_u16(bottom, top));
    int32x4_t second = vreinterpretq_s32_u16(vzip2q_u16(bottom, top));
    /* The multiplication is signed. A radix below 512 comes with numbers that are exact at half the precision. */
    if (reciprocal > INT32_MAX) {
        return QUOTIENTS(first, second, (int32_t)(reciprocal / 2 + 1), RECIPROCAL_BITS - 1);
    }
    return QUOTIENTS(first, second, (int32_t)reciprocal, RECIPROCAL_BITS);
}

static ALWAYS_INLINE void split_run(uint16_t *digits, const uint8_t *in, const uint16_t *rests, size_t count,
                                    const radix_pair *pair) {
    uint16x8_t bias = vdupq_n_u16((uint16_t)pair->bias), high_radix = vdupq_n_u16((uint16_t)pair->high_radix);
    for (size_t i = 0; i < count; i += 8) {
        uint16x8_t bottom, top = vld1q_u16(rests + i);
        if (pair->bytes == 1) {
            bottom = vaddw_u8(vshlq_n_u16(top, 8), vld1_u8(in + i));
            top = vshrq_n_u16(top, 8);
        } else {
            bottom = vreinterpretq_u16_u8(vld1q_u8(in + 2 * i));
        }
        uint16x8_t quotient = divide(bottom, top, pair->reciprocal);
        uint16x8x2_t both;
        both.val[0] = vsubq_u16(vmlsq_n_u16(bottom, quotient, (uint16_t)pair->radix), bias);
        both.val[1] = vsubq_u16(vminq_u16(quotient, vsubq_u16(quotient, high_radix)), bias);
        vst2q_u16(digits + 2 * i, both);
    }
}

#endif
