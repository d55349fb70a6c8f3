/* Generated from src/frodo/arm/pack_neon.h; edit that and run `make generate`. */
/* At 16 bits, packing swaps bytes. At 15, big-endian word i of a group of eight entries is
 * e[i] << (i + 1) | e[i + 1] >> (14 - i), and its last byte belongs to the next group. */
#ifndef FRODO_PACK_NEON_H
#define FRODO_PACK_NEON_H

#include <arm_neon.h>
#include <string.h>

#include "pack.h"

static const int16_t one_to_eight[8] = {1, 2, 3, 4, 5, 6, 7, 8};

static ALWAYS_INLINE uint8x16_t pack_group(const uint16_t *entries) {
    uint16x8_t words = vld1q_u16(entries);

    if (FRODO_LOG_Q == 15) {
        int16x8_t shift = vld1q_s16(one_to_eight);
        uint16x8_t next = vextq_u16(vandq_u16(words, vdupq_n_u16(0x7fff)), vdupq_n_u16(0), 1);
        words = vorrq_u16(vshlq_u16(words, shift), vshlq_u16(next, vsubq_s16(shift, vdupq_n_s16(15))));
    }
    return vrev16q_u8(vreinterpretq_u8_u16(words));
}

static ALWAYS_INLINE uint16x8_t unpack_group(const uint8_t *in) {
    uint16x8_t words = vreinterpretq_u16_u8(vrev16q_u8(vld1q_u8(in)));

    if (FRODO_LOG_Q == 15) {
        int16x8_t shift = vld1q_s16(one_to_eight);
        uint16x8_t previous = vshlq_u16(vextq_u16(words, words, 7), vsubq_s16(vdupq_n_s16(16), shift));
        words = vandq_u16(vorrq_u16(previous, vshlq_u16(words, vnegq_s16(shift))), vdupq_n_u16(0x7fff));
    }
    return words;
}

void pack(uint8_t *restrict out, const uint16_t *restrict entries, size_t count) {
    uint8_t last[16];

    for (; count > 16; count -= 16, entries += 16, out += PACKED_BYTES(16)) {
        vst1q_u8(out, pack_group(entries));
        vst1q_u8(out + FRODO_LOG_Q, pack_group(entries + 8));
    }
    vst1q_u8(out, pack_group(entries));
    vst1q_u8(last, pack_group(entries + 8));
    memcpy(out + FRODO_LOG_Q, last, FRODO_LOG_Q);
}

void unpack(uint16_t *restrict entries, const uint8_t *restrict in, size_t count) {
    uint8_t last[16] = {0};

    for (; count > 16; count -= 16, entries += 16, in += PACKED_BYTES(16)) {
        vst1q_u16(entries, unpack_group(in));
        vst1q_u16(entries + 8, unpack_group(in + FRODO_LOG_Q));
    }
    memcpy(last, in + FRODO_LOG_Q, FRODO_LOG_Q);
    vst1q_u16(entries, unpack_group(in));
    vst1q_u16(entries + 8, unpack_group(last));
}

#endif
