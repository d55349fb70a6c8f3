#include "ct/ct.h"

#include <string.h>

#include "base/bytes.h"

#if AMXKEM_NEON
#include <arm_neon.h>
#endif

uint32_t ct_differ_mask(const uint8_t *a, const uint8_t *b, size_t length) {
    uint64_t difference = 0;
    size_t i = 0;
    #if AMXKEM_NEON
    uint8x16_t lanes = vdupq_n_u8(0);
    for (; i + 64 <= length; i += 64) {
        uint8x16x4_t x = vld1q_u8_x4(a + i), y = vld1q_u8_x4(b + i);
        uint8x16_t low = vorrq_u8(veorq_u8(x.val[0], y.val[0]), veorq_u8(x.val[1], y.val[1]));
        uint8x16_t high = vorrq_u8(veorq_u8(x.val[2], y.val[2]), veorq_u8(x.val[3], y.val[3]));
        lanes = vorrq_u8(lanes, vorrq_u8(low, high));
    }
    difference = vmaxvq_u32(vreinterpretq_u32_u8(lanes));
    #endif
    for (; i + 8 <= length; i += 8) {
        difference |= load64_le(a + i) ^ load64_le(b + i);
    }
    for (; i < length; i++) {
        difference |= (uint64_t)(a[i] ^ b[i]);
    }
    return ct_nonzero_mask32((uint32_t)(difference | difference >> 32));
}

void ct_copy_if(uint8_t *out, const uint8_t *in, size_t length, uint32_t mask) {
    uint64_t wide = (uint64_t)mask << 32 | mask;
    size_t i = 0;
    OPAQUE(wide);
    for (; i + 8 <= length; i += 8) {
        uint64_t old = load64_le(out + i);
        store64_le(out + i, old ^ (wide & (old ^ load64_le(in + i))));
    }
    for (; i < length; i++) {
        out[i] ^= (uint8_t)(wide & (uint64_t)(out[i] ^ in[i]));
    }
}

void ct_wipe(void *data, size_t length) {
    #if AMXKEM_GNU_C
    uint8_t *next = data;
    #if AMXKEM_NEON
    uint8x16x4_t zero = {{vdupq_n_u8(0), vdupq_n_u8(0), vdupq_n_u8(0), vdupq_n_u8(0)}};
    for (; length >= 256; length -= 256) {
        UNROLL
        for (size_t i = 0; i < 4; i++, next += 64) {
            vst1q_u8_x4(next, zero);
            OPAQUE(next);
        }
    }
    #endif
    memset(next, 0, length);
    OBSERVE(data);
    #else
    volatile uint8_t *bytes = data;
    for (size_t i = 0; i < length; i++) {
        bytes[i] = 0;
    }
    #endif
}
