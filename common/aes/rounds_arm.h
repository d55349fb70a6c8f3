/* AES rounds on the Armv8 instructions; part of aes.c. */
#ifndef AMXKEM_AES_ROUNDS_ARM_H
#define AMXKEM_AES_ROUNDS_ARM_H

#include <arm_neon.h>

#include "aes/aes.h"

/* ShiftRows changes nothing when all four columns are equal. */
static uint32_t sub_word(uint32_t word) {
    uint8x16_t state = vaeseq_u8(vreinterpretq_u8_u32(vdupq_n_u32(word)), vdupq_n_u8(0));
    return vgetq_lane_u32(vreinterpretq_u32_u8(state), 0);
}

/* Round by round over all the blocks, which keeps the AES units full.
 * aese would add a key before the S-box; the standard's rounds add theirs last. */
static void run_rounds(uint8_t *out, const uint8_t *in, size_t blocks, const aes_key *key, size_t first, size_t last) {
    for (size_t round = first, rounds = key->rounds; round <= last; round++, in = out) {
        uint8x16_t round_key = vld1q_u8(key->round_key[round]);
        for (size_t i = 0; i < AES_BLOCK_BYTES * blocks; i += AES_BLOCK_BYTES) {
            uint8x16_t state = vld1q_u8(in + i);
            if (round == rounds) {
                state = vaeseq_u8(state, vdupq_n_u8(0));
            } else if (round > 0) {
                state = vaesmcq_u8(vaeseq_u8(state, vdupq_n_u8(0)));
            }
            vst1q_u8(out + i, veorq_u8(state, round_key));
        }
    }
}

#endif
