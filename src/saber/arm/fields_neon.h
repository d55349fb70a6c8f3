/* The bit fields of pack.c on NEON: eight fields, `bits` bytes, to a vector. Shuffles and shifts fold to constants. */
#ifndef SABER_FIELDS_NEON_H
#define SABER_FIELDS_NEON_H

#include <arm_neon.h>

#include "base/bytes.h"
#include "poly.h"

#define GROUPS (SABER_N / 8)

static ALWAYS_INLINE uint16x8_t gather16(uint8x16_t bytes, uint8x16_t index) {
    return vreinterpretq_u16_u8(vqtbl1q_u8(bytes, index));
}

/* The low `kept` bits of a group's fields, each at the top of its lane, above arbitrary bits. */
static ALWAYS_INLINE uint16x8_t load_group(const uint8_t *in, size_t group, size_t bits, size_t kept) {
    static const uint16_t lanes[8] = {0, 1, 2, 3, 4, 5, 6, 7};
    /* The last groups share a load that ends with the array. */
    size_t start = group * bits, last = PACKED_BYTES(bits) - 16, base = start < last ? start : last;
    uint8x16_t bytes = vld1q_u8(in + base);

    /* A lane takes the two bytes that end with its field's top bit, and shifts that bit up. */
    uint16x8_t top = vmlaq_n_u16(vdupq_n_u16((uint16_t)(kept - 1)), vld1q_u16(lanes), (uint16_t)bits);
    uint8x16_t index = vreinterpretq_u8_u16(vmulq_n_u16(vshrq_n_u16(top, 3), 0x0101));
    int16x8_t shift = vreinterpretq_s16_u16(vbicq_u16(vdupq_n_u16(7), top));
    index = vaddq_u8(index, vreinterpretq_u8_u16(vdupq_n_u16(0x00ff)));
    index = vaddq_u8(index, vdupq_n_u8((uint8_t)(start - base)));
    if (kept <= 10) {
        return vshlq_u16(gather16(bytes, index), shift);
    }
    /* A wider field can reach into a third byte. */
    uint16x8_t below = vshlq_u16(gather16(bytes, vsubq_u8(index, vdupq_n_u8(2))), vsubq_s16(shift, vdupq_n_s16(16)));
    return vmlaq_u16(below, gather16(bytes, index), vshlq_u16(vdupq_n_u16(1), shift));
}

static ALWAYS_INLINE void read_fields(poly *r, const uint8_t *in, size_t bits, size_t kept) {
    const int16x8_t down = vdupq_n_s16((int16_t)((int)kept - 16));
    UNROLL
    for (size_t group = 0; group < GROUPS; group++) {
        int16x8_t fields = vreinterpretq_s16_u16(load_group(in, group, bits, kept));
        vst1q_u16(r->coeffs + 8 * group, vreinterpretq_u16_s16(vshlq_s16(fields, down)));
    }
}

/* The low bits of eight lanes, joined in the first `bits` bytes. */
static ALWAYS_INLINE uint8x16_t join_group(uint16x8_t x, size_t bits) {
    static const uint8_t positions[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    uint32x4_t two = vreinterpretq_u32_u16(x);
    two = vbslq_u32(vdupq_n_u32((1U << bits) - 1), two, vshlq_u32(two, vdupq_n_s32((int)bits - 16)));
    uint64x2_t four = vreinterpretq_u64_u32(two);
    four = vbslq_u64(vdupq_n_u64((1U << (2 * bits)) - 1), four, vshlq_u64(four, vdupq_n_s64(2 * (int64_t)bits - 32)));

    /* The upper four fields start in byte bits / 2: in its middle if bits is odd. */
    uint8x16_t position = vld1q_u8(positions), middle = vdupq_n_u8((uint8_t)(bits >> 1));
    uint8x16_t upper = vandq_u8(vcgeq_u8(position, middle), vsubq_u8(vdupq_n_u8(8), middle));
    if ((bits & 1) == 0) {
        return vqtbl1q_u8(vreinterpretq_u8_u64(four), vaddq_u8(position, upper));
    }
    uint64x2_t raised = vshlq_n_u64(four, 4);
    uint64x2_t lower_bits = vcombine_u64(vcreate_u64((UINT64_C(1) << (4 * bits)) - 1), vcreate_u64(0));
    return vbslq_u8(vreinterpretq_u8_u64(lower_bits), vreinterpretq_u8_u64(four),
                    vqtbl1q_u8(vreinterpretq_u8_u64(raised), vaddq_u8(position, upper)));
}

static ALWAYS_INLINE void write_fields(uint8_t *out, const poly *a, size_t bits) {
    UNROLL
    for (size_t group = 0; group < GROUPS; group++) {
        uint8x16_t bytes = join_group(vld1q_u16(a->coeffs + 8 * group), bits);
        uint64x2_t words = vreinterpretq_u64_u8(bytes);
        uint8_t *to = out + group * bits;
        /* A whole vector where later groups overwrite its surplus. */
        if (group * bits + 16 <= PACKED_BYTES(bits)) {
            vst1q_u8(to, bytes);
        } else if (bits <= 8) {
            store_le(to, vgetq_lane_u64(words, 0), bits);
        } else {
            store64_le(to, vgetq_lane_u64(words, 0));
            store_le(to + 8, vgetq_lane_u64(words, 1), bits - 8);
        }
    }
}

/* With its high half inverted, a field has bits / 2 more ones than the coefficient. */
static ALWAYS_INLINE void read_binomial(poly *r, const uint8_t *in, size_t bits) {
    const size_t half = bits >> 1;
    if (bits == 8) {
        UNROLL
        for (size_t i = 0; i < SABER_N; i += 16) {
            uint8x16_t ones = vcntq_u8(veorq_u8(vld1q_u8(in + i), vdupq_n_u8(0xf0)));
            vst1q_u16(r->coeffs + i, vsubl_u8(vget_low_u8(ones), vdup_n_u8(4)));
            vst1q_u16(r->coeffs + i + 8, vsubl_high_u8(ones, vdupq_n_u8(4)));
        }
        return;
    }
    UNROLL
    for (size_t group = 0; group < GROUPS; group++) {
        uint16x8_t fields = veorq_u16(load_group(in, group, bits, bits), vdupq_n_u16((uint16_t)(0xffffU << (16 - half))));
        fields = vandq_u16(fields, vdupq_n_u16((uint16_t)(0xffffU << (16 - bits))));
        uint16x8_t ones = vpaddlq_u8(vcntq_u8(vreinterpretq_u8_u16(fields)));
        vst1q_u16(r->coeffs + 8 * group, vsubq_u16(ones, vdupq_n_u16((uint16_t)half)));
    }
}

#endif
