/* Fields of d bits in a little-endian string of 256 of them, eight at a time. */
#ifndef MLKEM_BITS_H
#define MLKEM_BITS_H

#include "params.h"

#include "lanes.h"
#include "layout.h"

static ALWAYS_INLINE uint16x8_t field_bytes(uint8x16_t bytes, size_t i, int d, int at, int third) {
    uint8_t index[16];
    int16_t shift[8];
    field_indices(index, i, d, third);
    UNROLL
    for (int j = 0; j < 8; j++) {
        shift[j] = (int16_t)(field_slack(j, d) + d + at - 16 - 8 * third);
    }
    return vshlq_u16(vreinterpretq_u16_u8(vqtbl1q_u8(bytes, vld1q_u8(index))), vld1q_s16(shift));
}

/* Octet i, each field times 2^at. */
static ALWAYS_INLINE lanes bits_load(const uint8_t *in, size_t i, int d, int at) {
    uint8x16_t bytes = vld1q_u8(in + octet_address(i, d));
    uint16x8_t fields = field_bytes(bytes, i, d, at, 0);
    if (d == 11) {
        fields = vorrq_u16(fields, field_bytes(bytes, i, d, at, 1));
    }
    return vreinterpretq_s16_u16(vandq_u16(fields, vdupq_n_u16((uint16_t)(((1 << d) - 1) << at))));
}

/* Shift and insert: keeps the low `bits` of each element, and puts its upper half above them. */
#define JOIN_32(x, bits) vreinterpretq_u8_u32(vsliq_n_u32(vreinterpretq_u32_u8(x), vshrq_n_u32(vreinterpretq_u32_u8(x), 16), bits))
#define JOIN_64(x, bits) vreinterpretq_u8_u64(vsliq_n_u64(vreinterpretq_u64_u8(x), vshrq_n_u64(vreinterpretq_u64_u8(x), 32), bits))

/* The octet's d bytes, and then arbitrary ones. Shift counts must be literal, hence the cases. */
static ALWAYS_INLINE uint8x16_t join_fields(uint8x16_t x, int d) {
    uint8_t index[16];
    if (d == 12 || d == 4) {
        const uint8x16_t threes = {0, 1, 2, 4, 5, 6, 8, 9, 10, 12, 13, 14}, ones = {0, 4, 8, 12};
        return d == 12 ? vqtbl1q_u8(JOIN_32(x, 12), threes) : vqtbl1q_u8(JOIN_32(x, 4), ones);
    }
    x = d == MLKEM_DU ? JOIN_32(x, MLKEM_DU) : JOIN_32(x, MLKEM_DV);
    x = d == MLKEM_DU ? JOIN_64(x, 2 * MLKEM_DU) : JOIN_64(x, 2 * MLKEM_DV);
    if (d % 2 == 0) {
        octet_indices(index, d);
        return vqtbl1q_u8(x, vld1q_u8(index));
    }
    const int64x2_t nibble_up = {0, 4};
    const uint64x2_t from_low = {(UINT64_C(1) << (4 * d)) - 1, 0};
    x = vreinterpretq_u8_u64(vshlq_u64(vreinterpretq_u64_u8(x), nibble_up));
    half_indices(index, d, 1);
    return vbslq_u8(vreinterpretq_u8_u64(from_low), x, vqtbl1q_u8(x, vld1q_u8(index)));
}

/* Sets octet i to the low bits of each lane. Octets must be stored in order. */
static ALWAYS_INLINE void bits_store(uint8_t *out, size_t i, int d, lanes x) {
    out += i * (size_t)d;
    if (d == 1) {
        const int16x8_t weights = {1, 2, 4, 8, 16, 32, 64, 128};
        *out = (uint8_t)vaddvq_s16(vandq_s16(vreinterpretq_s16_u16(vtstq_s16(x, vdupq_n_s16(1))), weights));
        return;
    }
    uint8x16_t bytes = join_fields(vreinterpretq_u8_s16(x), d);
    if (octet_address(i, d) == i * (size_t)d) {
        vst1q_u8(out, bytes);
    } else {
        uint64x2_t words = vreinterpretq_u64_u8(bytes);
        octet_store_exact(out, d, vgetq_lane_u64(words, 0), vgetq_lane_u64(words, 1));
    }
}

#endif
