/* Generated from src/mlkem/neon/sample.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
#include "poly.h"

#include <arm_neon.h>

#include "base/bytes.h"
#include "compact.h"

/* Decodes 32 candidates from 48 bytes. Returns in each byte two bits of an octet's mask of kept ones.
 * The tests work on the bytes as loaded: q - 1 is 0x0d00. */
static ALWAYS_INLINE uint8x16_t decode_candidates(uint8_t *out, const uint8_t *in) {
    const uint8x16_t even_bits = vreinterpretq_u8_u32(vdupq_n_u32(0x40100401));
    uint8x16x3_t b = vld3q_u8(in);
    uint8x16_t even_high = vandq_u8(b.val[1], vdupq_n_u8(15)), odd_nibble = vshrq_n_u8(b.val[1], 4);
    uint8x16_t even_kept = vcleq_u8(even_high, vsubq_u8(vdupq_n_u8(0x0c), vceqzq_u8(b.val[0])));
    uint8x16_t odd_kept = vcleq_u8(b.val[2], vsubq_u8(vdupq_n_u8(0xd0), vminq_u8(odd_nibble, vdupq_n_u8(1))));
    uint8x16x4_t candidates = {{b.val[0], even_high, vsliq_n_u8(odd_nibble, b.val[2], 4), vshrq_n_u8(b.val[2], 4)}};
    vst4q_u8(out, candidates);
    return vbslq_u8(even_bits, even_kept, vandq_u8(odd_kept, vaddq_u8(even_bits, even_bits)));
}

/* Decodes every candidate into `out`, and then closes the gaps, eight candidates at a time. */
static ALWAYS_INLINE size_t sample_uniform(uint8_t *out, const uint8_t *in, size_t octets) {
    uint8_t masks[UNIFORM_BLOCKS * BLOCK_CANDIDATES / 8];
    UNROLL
    for (size_t i = 0; i + 8 <= octets; i += 8) {
        uint8x16_t low = decode_candidates(out + 16 * i, in + 12 * i);
        uint8x16_t sums = vpaddq_u8(low, decode_candidates(out + 16 * (i + 4), in + 12 * (i + 4)));
        vst1_u8(masks + i, vget_low_u8(vpaddq_u8(sums, sums)));
    }
    UNROLL
    for (size_t i = octets & ~(size_t)7; i < octets; i += 4) {
        size_t first = i + 4 <= octets ? i : octets - 4; /* the last step overlaps the one before */
        uint8x16_t bits = decode_candidates(out + 16 * first, in + 12 * first), sums = vpaddq_u8(bits, bits);
        store32_le(masks + first, vgetq_lane_u32(vreinterpretq_u32_u8(vpaddq_u8(sums, sums)), 0));
    }
    OBSERVE(masks);

    uint8_t *next = out;
    UNROLL
    for (size_t i = 0; i < octets; i += 2) {
        uint8x16_t candidates[2] = {vld1q_u8(out + 16 * i), vld1q_u8(out + 16 * i + 16)};
        UNROLL
        for (size_t j = 0; j < 2; j++) {
            size_t mask = masks[i + j];
            vst1q_u8(next, vqtbl1q_u8(candidates[j], vreinterpretq_u8_u16(vld1q_u16(compact_shuffle[mask]))));
            next += compact_bytes[mask];
        }
    }
    return (size_t)(next - out) / 2;
}

size_t poly_sample_uniform(int16_t *restrict out, const uint8_t *restrict in, size_t blocks) {
    if (blocks == 1) {
        return sample_uniform((uint8_t *)out, in, BLOCK_CANDIDATES / 8);
    }
    return sample_uniform((uint8_t *)out, in, UNIFORM_BLOCKS * BLOCK_CANDIDATES / 8);
}

/* Looks up both bytes of the coefficient that each nibble gives. */
static void sample_noise_2(int16_t *restrict r, const uint8_t *restrict in) {
    const int8x16_t low = {0, 1, 1, 2, -1, 0, 0, 1, -1, 0, 0, 1, -2, -1, -1, 0}, high = vshrq_n_s8(low, 7);
    UNROLL
    for (size_t i = 0; i < MLKEM_N / 2; i += 16) {
        uint8x16_t bytes = vld1q_u8(in + i), even = vandq_u8(bytes, vdupq_n_u8(15)), odd = vshrq_n_u8(bytes, 4);
        int8x16x4_t out = {{vqtbl1q_s8(low, even), vqtbl1q_s8(high, even), vqtbl1q_s8(low, odd), vqtbl1q_s8(high, odd)}};
        vst4q_s8((int8_t *)(r + 2 * i), out);
    }
}

/* With the three subtracted bits flipped, a coefficient is the weight of its six bits, less 3.
 * Over three bytes those bits are 0xe38e38. */
static void sample_noise_3(int16_t *restrict r, const uint8_t *restrict in) {
    const uint8x16_t three = vdupq_n_u8(3), nibble = vdupq_n_u8(0x0f);
    UNROLL
    for (size_t i = 0; i < MLKEM_N / 4; i += 16) {
        uint8x16x3_t b = vld3q_u8(in + 3 * i);
        uint8x16_t b0 = veorq_u8(b.val[0], vdupq_n_u8(0x38)), b1 = veorq_u8(b.val[1], vdupq_n_u8(0x8e));
        uint8x16_t b2 = veorq_u8(b.val[2], vdupq_n_u8(0xe3));
        uint8x16_t fields[4] = {
            vshlq_n_u8(b0, 2), vbslq_u8(nibble, b1, vandq_u8(b0, vdupq_n_u8(0xc0))),
            vbslq_u8(nibble, vandq_u8(b2, three), b1), vshrq_n_u8(b2, 2)
        };
        uint16x8x4_t low, high;
        UNROLL
        for (size_t j = 0; j < 4; j++) {
            uint8x16_t weight = vcntq_u8(fields[j]);
            low.val[j] = vsubl_u8(vget_low_u8(weight), vget_low_u8(three));
            high.val[j] = vsubl_high_u8(weight, three);
        }
        vst4q_u16((uint16_t *)r + 4 * i, low);
        vst4q_u16((uint16_t *)r + 4 * i + 32, high);
    }
}

void poly_sample_noise(int16_t r[MLKEM_N], const uint8_t *in, unsigned eta) {
    if (MLKEM_ETA1 == 3 && eta == 3) {
        sample_noise_3(r, in);
    } else {
        sample_noise_2(r, in);
    }
}
