/* The SHA-512 compression function on the Armv8.2 instructions, which do two rounds at a time. */
#ifndef AMXKEM_SHA2_ARM_H
#define AMXKEM_SHA2_ARM_H

#include "sha2/constants.h"
#include "sha2/sha512.h"

#if AMXKEM_ARM_SHA3
#include <arm_neon.h>

/* Rounds 2t and 2t + 1. The pairs (a, b), (c, d), (e, f), (g, h) are v[-t], ... v[3 - t], counting mod 4. */
static ALWAYS_INLINE void two_rounds(uint64x2_t v[4], size_t t, uint64x2_t words) {
    uint64x2_t ab = v[(0 - t) & 3], cd = v[(1 - t) & 3], ef = v[(2 - t) & 3], gh = v[(3 - t) & 3];
    uint64x2_t sum = vaddq_u64(words, vld1q_u64(sha512_round_constants + 2 * t));
    sum = vaddq_u64(vextq_u64(sum, sum, 1), gh);
    sum = vsha512hq_u64(sum, vextq_u64(ef, gh, 1), vextq_u64(cd, ef, 1));
    v[(1 - t) & 3] = vaddq_u64(cd, sum);
    v[(3 - t) & 3] = vsha512h2q_u64(sum, cd, ab);
}

/* Replaces pair t of the message words, in a ring of 8 pairs, by pair t + 8. */
static ALWAYS_INLINE void expand(uint64x2_t w[8], size_t t) {
    uint64x2_t early = vsha512su0q_u64(w[t & 7], w[(t + 1) & 7]);
    w[t & 7] = vsha512su1q_u64(early, w[(t + 7) & 7], vextq_u64(w[(t + 4) & 7], w[(t + 5) & 7], 1));
}

static void compress(uint64_t state[8], const uint8_t *blocks, size_t count) {
    for (; count > 0; count--, blocks += SHA512_BLOCK_BYTES) {
        uint64x2_t v[4], w[8];
        OBSERVE(sha512_round_constants); /* or the compiler loads all 80 before the loop, and spills them */
        UNROLL
        for (size_t i = 0; i < 4; i++) {
            v[i] = vld1q_u64(state + 2 * i);
        }
        UNROLL
        for (size_t i = 0; i < 8; i++) {
            w[i] = vreinterpretq_u64_u8(vrev64q_u8(vld1q_u8(blocks + 16 * i)));
        }
        UNROLL
        for (size_t t = 0; t < SHA512_ROUNDS / 2; t++) {
            two_rounds(v, t, w[t & 7]);
            if (t + 8 < SHA512_ROUNDS / 2) {
                expand(w, t);
            }
        }
        UNROLL
        for (size_t i = 0; i < 4; i++) {
            vst1q_u64(state + 2 * i, vaddq_u64(v[i], vld1q_u64(state + 2 * i)));
        }
    }
}

#endif
#endif
