/* Two states on NEON without the SHA-3 instructions; one is faster in integers. Part of permute.c. */
#ifndef AMXKEM_KECCAK_NEON_H
#define AMXKEM_KECCAK_NEON_H

#include <arm_neon.h>

#include "keccak/scalar.h"

typedef uint64x2_t pair_word;
#define pair_xor veorq_u64
#define pair_xor3(a, b, c) veorq_u64(veorq_u64(a, b), c)
#define pair_chi(a, b, c) veorq_u64(a, vbicq_u64(c, b))
#define pair_splat vdupq_n_u64
#define pair_rol(a, n) vsriq_n_u64(vshlq_n_u64(a, n), a, 64 - (n))

NOINLINE void keccak_permute_interleaved(uint64_t words[KECCAK_WORDS * KECCAK_WAYS]) {
    pair_word a[KECCAK_WORDS];
    UNROLL
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        a[i] = vld1q_u64(words + 2 * i);
    }
    KECCAK_PERMUTE(pair, a);
    UNROLL
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        vst1q_u64(words + 2 * i, a[i]);
    }
}

void keccak_permute_many(uint8_t *const to[], const uint8_t *const from[], size_t count) {
    if (count == 1) {
        keccak_permute(to[0], from[0]);
        return;
    }
    const uint8_t *from0 = from[0], *from1 = from[1];
    uint8_t *to0 = to[0], *to1 = to[1];
    pair_word a[KECCAK_WORDS];
    UNROLL
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        a[i] = vreinterpretq_u64_u8(vcombine_u8(vld1_u8(from0 + 8 * i), vld1_u8(from1 + 8 * i)));
    }
    KECCAK_PERMUTE(pair, a);
    UNROLL
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        vst1_u8(to0 + 8 * i, vget_low_u8(vreinterpretq_u8_u64(a[i])));
        vst1_u8(to1 + 8 * i, vget_high_u8(vreinterpretq_u8_u64(a[i])));
    }
}

#endif
