/* Generated from src/ntru/binary_neon.h; edit that and run `make generate`. */
/* The kernels of the inversion mod 2, on NEON. binary_portable.h states what each does. */
#ifndef NTRU_BINARY_NEON_H
#define NTRU_BINARY_NEON_H

#include "barrier_neon.h"
#include "bits.h"
#include "poly.h"

static ALWAYS_INLINE void bits_from_poly(bits *r, const poly *a) {
    static const uint16_t weights[8] = {1, 2, 4, 8, 16, 32, 64, 128};
    for (size_t i = 0; i < POLY_LENGTH / 8; i++) {
        const uint16x8_t odd = vtstq_u16(vld1q_u16(a->coeffs + 8 * i), vdupq_n_u16(1));
        ((uint8_t *)r->words)[i] = (uint8_t)vaddvq_u16(vandq_u16(odd, vld1q_u16(weights)));
    }
}

static ALWAYS_INLINE void bits_to_poly(poly *r, const bits *a) {
    static const int16_t shifts[8] = {0, -1, -2, -3, -4, -5, -6, -7};
    for (size_t i = 0; i < POLY_LENGTH / 8; i++) {
        const uint16x8_t byte = vreinterpretq_u16_u8(vld1q_dup_u8((const uint8_t *)a->words + i));
        vst1q_u16(r->coeffs + 8 * i, vandq_u16(vshlq_u16(byte, vld1q_s16(shifts)), vdupq_n_u16(1)));
    }
}

static ALWAYS_INLINE uint64x2_t multiply_low(uint64x2_t a, uint64x2_t b) {
    return vreinterpretq_u64_p128(vmull_p64((poly64_t)vgetq_lane_u64(a, 0), (poly64_t)vgetq_lane_u64(b, 0)));
}

static ALWAYS_INLINE uint64x2_t multiply_high(uint64x2_t a, uint64x2_t b) {
    return vreinterpretq_u64_p128(vmull_high_p64(vreinterpretq_p64_u64(a), vreinterpretq_p64_u64(b)));
}

/* The barrier keeps clang from computing it again, in scalar halves, for every product. */
static ALWAYS_INLINE uint64x2_t sum_of_halves(uint64x2_t a) {
    uint64x2_t sum = veorq_u64(a, vextq_u64(a, a, 1));
    NEON_OPAQUE(sum);
    return sum;
}

/* Column by column over 128-bit limbs, with Karatsuba's three products for each pair of limbs. */
static ALWAYS_INLINE void carryless_product(wide_bits *restrict r, const bits *a, const bits *b) {
    const uint64x2_t zero = vdupq_n_u64(0);
    uint64x2_t x[BITS_LIMBS], y[BITS_LIMBS], x_sums[BITS_LIMBS], y_sums[BITS_LIMBS], carry = zero;
    UNROLL
    for (size_t i = 0; i < BITS_LIMBS; i++) {
        x[i] = vld1q_u64(a->words + 2 * i);
        y[i] = vld1q_u64(b->words + 2 * i);
        x_sums[i] = sum_of_halves(x[i]);
        y_sums[i] = sum_of_halves(y[i]);
    }
    UNROLL
    for (size_t k = 0; k < 2 * BITS_LIMBS; k++) {
        uint64x2_t low = zero, middle = zero, high = zero;
        UNROLL
        for (size_t i = 0; i < BITS_LIMBS; i++) {
            if (i <= k && k - i < BITS_LIMBS) {
                low = veorq_u64(low, multiply_low(x[i], y[k - i]));
                high = veorq_u64(high, multiply_high(x[i], y[k - i]));
                middle = veorq_u64(middle, multiply_low(x_sums[i], y_sums[k - i]));
            }
        }
        middle = veorq_u64(middle, veorq_u64(low, high));
        vst1q_u64(r->words + 2 * k, veorq_u64(veorq_u64(carry, low), vextq_u64(zero, middle, 1)));
        carry = veorq_u64(high, vextq_u64(middle, zero, 1));
    }
}

/* Positions are kept times 32, which leaves a byte's index in the high byte and a bit's in the low. */
static ALWAYS_INLINE uint16x8_t advance_positions(uint16x8_t positions, uint32_t distance) {
    const uint16x8_t sum = vaddq_u16(positions, vdupq_n_u16((uint16_t)(32 * distance)));
    return vminq_u16(sum, vsubq_u16(sum, vdupq_n_u16(32 * NTRU_N)));
}

/* The whole input is a table in registers. Each look-up fetches one bit of each of 16 output bytes. */
static ALWAYS_INLINE void gather_bits(bits *restrict r, const bits *restrict a, uint32_t stride) {
    const uint8x16x4_t head = vld1q_u8_x4((const uint8_t *)a->words);
    uint16_t first[8];
    uint16x8_t low_start;

    for (uint32_t i = 0; i < 8; i++) {
        first[i] = (uint16_t)(32 * mod_n(8 * i * stride));
    }
    low_start = vld1q_u16(first);
    for (size_t limb = 0; limb < BITS_LIMBS; limb++) {
        const uint16x8_t high_start = advance_positions(low_start, mod_n(64 * stride));
        uint16x8_t low = low_start, high = high_start;
        uint8x16_t bytes = vdupq_n_u8(0);
        UNROLL
        for (size_t bit = 0; bit < 8; bit++) {
            const uint8x16_t index = vuzp2q_u8(vreinterpretq_u8_u16(low), vreinterpretq_u8_u16(high));
            const uint8x16_t offset = vshrq_n_u8(vuzp1q_u8(vreinterpretq_u8_u16(low), vreinterpretq_u8_u16(high)), 5);
            uint8x16_t found = vqtbl4q_u8(head, index);
            if (NTRU_N > 512) {
                found = vqtbx3q_u8(found, vld1q_u8_x3((const uint8_t *)a->words + 64), vsubq_u8(index, vdupq_n_u8(64)));
            }
            found = vshlq_u8(found, vreinterpretq_s8_u8(veorq_u8(offset, vdupq_n_u8(7))));
            bytes = vsriq_n_u8(found, bytes, 1);
            low = advance_positions(low, stride);
            high = advance_positions(high, stride);
        }
        vst1q_u8((uint8_t *)r->words + 16 * limb, bytes);
        low_start = advance_positions(high_start, mod_n(64 * stride));
    }
}

#endif
