/* Generated from src/ntru/blocks_neon.h; edit that and run `make generate`. */
/* Block kernels on NEON. blocks_portable.h states what each does, and tables.h the layouts. */
#ifndef NTRU_BLOCKS_NEON_H
#define NTRU_BLOCKS_NEON_H

#include "poly.h"
#include "tables.h"

#include <arm_neon.h>

#define Q_BLOCK 32
#define Q_REACH (3 * NTRU_LOG_Q + 16)

#define FIRST_PAIR_BITS(i) ((1 << PAIR_SHIFT(PAIR_AT(8 * (i) + 7))) - 1)

static ALWAYS_INLINE void pack_q_block(void *out, const void *in) {
    static const int32_t shifts[4] = {TABLE4(PAIR_SHIFT, 0)};
    static const uint8_t first[16] = {TABLE16(PAIR_FIRST, 0)}, last[16] = {TABLE16(PAIR_LAST, 0)};
    static const uint8_t from_first[16] = {TABLE16(FIRST_PAIR_BITS, 0)};
    const uint16x8x4_t coeffs = vld1q_u16_x4(in);
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        uint32x4_t pairs = vreinterpretq_u32_u16(coeffs.val[i]);
        uint8x16_t lanes, bytes;
        pairs = vsliq_n_u32(pairs, vshrq_n_u32(pairs, 16), NTRU_LOG_Q);
        lanes = vreinterpretq_u8_u32(vshlq_u32(pairs, vld1q_s32(shifts)));
        bytes = vqtbl1q_u8(lanes, vld1q_u8(last));
        if (PAIR_BITS % 8 != 0) {
            bytes = vbslq_u8(vld1q_u8(from_first), vqtbl1q_u8(lanes, vld1q_u8(first)), bytes);
        }
        vst1q_u8((uint8_t *)out + i * NTRU_LOG_Q, bytes);
    }
}

/* Coefficient i starts in byte COEFF_BYTE(i), and ends in one of the next two. */
#define COEFF_BYTE(i) ((i) * NTRU_LOG_Q / 8)
#define COEFF_LOW(i) (COEFF_BYTE((i) / 2) + (i) % 2)
#define COEFF_HIGH(i) (COEFF_BYTE((i) / 2) + 2)
#define COEFF_DOWN(i) (-((i) * NTRU_LOG_Q % 8))
#define COEFF_UP(i) ((uint16_t)(0x10000 >> ((i) * NTRU_LOG_Q % 8)))

static ALWAYS_INLINE void unpack_q_block(void *out, const void *in) {
    static const uint8_t low[16] = {TABLE16(COEFF_LOW, 0)}, high[16] = {TABLE16(COEFF_HIGH, 0)};
    static const int16_t down[8] = {TABLE8(COEFF_DOWN, 0)};
    static const uint16_t up[8] = {TABLE8(COEFF_UP, 0)};
    uint16x8x4_t coeffs;
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        const uint8x16_t bytes = vld1q_u8((const uint8_t *)in + i * NTRU_LOG_Q);
        uint16x8_t x = vshlq_u16(vreinterpretq_u16_u8(vqtbl1q_u8(bytes, vld1q_u8(low))), vld1q_s16(down));
        if (NTRU_LOG_Q % 4 != 0) {
            x = vmlaq_u16(x, vreinterpretq_u16_u8(vqtbl1q_u8(bytes, vld1q_u8(high))), vld1q_u16(up));
        }
        coeffs.val[i] = x;
    }
    vst1q_u16_x4(out, coeffs);
}

#define PACK_TRITS_BLOCK 80
#define PACK_TRITS_REACH_IN 80
#define PACK_TRITS_REACH_OUT 16

static ALWAYS_INLINE uint8x16_t load_digits(const uint16_t *in) {
    const uint8x16_t low = vuzp1q_u8(vreinterpretq_u8_u16(vld1q_u16(in)), vreinterpretq_u8_u16(vld1q_u16(in + 8)));
    return vminq_u8(vandq_u8(low, vdupq_n_u8(3)), vdupq_n_u8(2));
}

#define FIVE_TIMES(i) (5 * (i))

static ALWAYS_INLINE void pack_trits_block(void *out, const void *in) {
    static const uint8_t every_fifth[16] = {TABLE16(FIVE_TIMES, 0)};
    const uint16_t *coeffs = in;
    const uint8x16x4_t head = {{load_digits(coeffs), load_digits(coeffs + 16), load_digits(coeffs + 32), load_digits(coeffs + 48)}};
    const uint8x16_t rest = load_digits(coeffs + 64);
    uint8x16_t bytes = vdupq_n_u8(0);
    UNROLL
    for (uint8_t k = 0; k < 5; k++) {
        const uint8x16_t index = vaddq_u8(vld1q_u8(every_fifth), vdupq_n_u8(k));
        const uint8x16_t digits = vqtbx1q_u8(vqtbl4q_u8(head, index), rest, vsubq_u8(index, vdupq_n_u8(64)));
        bytes = vmlaq_u8(bytes, digits, vdupq_n_u8((uint8_t)POWER_OF_3(k)));
    }
    vst1q_u8(out, bytes);
}

#define UNPACK_TRITS_BLOCK 40

/* Digit k of a byte b is floor(b/3^k) mod 3, and that quotient is (2 * 2b * ceil(2^14/3^k)) >> 16. */
#define TRIT_SOURCE(i) ((i) / 10 * 2 + (i) % 2)
#define TRIT_RECIPROCAL(i) ((16383 + POWER_OF_3((i) % 5)) / POWER_OF_3((i) % 5))

static ALWAYS_INLINE void unpack_trits_block(void *out, const void *in) {
    static const uint8_t sources[80] = {TABLE64(TRIT_SOURCE, 0), TABLE16(TRIT_SOURCE, 64)};
    static const int16_t reciprocals[40] = {TABLE32(TRIT_RECIPROCAL, 0), TABLE8(TRIT_RECIPROCAL, 32)};
    const uint8x16_t doubled = vreinterpretq_u8_u16(vshll_n_u8(vld1_u8(in), 1));
    UNROLL
    for (size_t i = 0; i < 5; i++) {
        const int16x8_t spread = vreinterpretq_s16_u8(vqtbl1q_u8(doubled, vld1q_u8(sources + 16 * i)));
        const uint16x8_t quotients = vreinterpretq_u16_s16(vqdmulhq_s16(spread, vld1q_s16(reciprocals + 8 * i)));
        vst1q_s16((int16_t *)out + 8 * i, vrshrq_n_s16(vreinterpretq_s16_u16(vmulq_n_u16(quotients, THIRD)), 14));
    }
}

#define KEY_BLOCK 16
#define KEY_REACH (3 * 15 + 16)

static ALWAYS_INLINE void unpack_keys_block(void *out, const void *in) {
    static const uint8_t spread[16] = {TABLE16(KEY_SPREAD, 0)};
    static const int64_t pair_to_bit_2[2] = {2, -2};
    static const int32_t second_to_top[4] = {0, 2, 0, 2};
    uint32x4x4_t keys;
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        const uint8x16_t bytes = vqtbl1q_u8(vld1q_u8((const uint8_t *)in + 15 * i), vld1q_u8(spread));
        const uint64x2_t pairs = vshlq_u64(vreinterpretq_u64_u8(bytes), vld1q_s64(pair_to_bit_2));
        keys.val[i] = vbicq_u32(vshlq_u32(vreinterpretq_u32_u64(pairs), vld1q_s32(second_to_top)), vdupq_n_u32(3));
    }
    vst1q_u32_x4(out, keys);
}

/* With four neighbours in four vectors, only every fourth sum has to travel across lanes. */
static ALWAYS_INLINE void running_sums(poly *r, const poly *a) {
    const uint16x8_t zero = vdupq_n_u16(0);
    uint16x8_t carry = zero;
    for (size_t i = 0; i < POLY_LENGTH; i += 32) {
        uint16x8x4_t x = vld4q_u16(a->coeffs + i);
        uint16x8_t sums = vaddq_u16(vaddq_u16(x.val[0], x.val[1]), vaddq_u16(x.val[2], x.val[3]));
        sums = vaddq_u16(sums, vextq_u16(zero, sums, 7));
        sums = vaddq_u16(sums, vextq_u16(zero, sums, 6));
        sums = vaddq_u16(vaddq_u16(sums, vextq_u16(zero, sums, 4)), carry);
        carry = vdupq_laneq_u16(sums, 7);
        UNROLL
        for (size_t k = 4; k > 0; k--) {
            const uint16x8_t before = vsubq_u16(sums, x.val[k - 1]);
            x.val[k - 1] = sums;
            sums = before;
        }
        vst4q_u16(r->coeffs + i, x);
    }
}

#endif
