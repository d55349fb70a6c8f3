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

/* aese adds a key before the S-box, so each key waits for the next round. */
static void run_rounds(uint8_t *out, const uint8_t *in, size_t blocks, const aes_key *key, size_t first, size_t last) {
    for (size_t i = 0; i < blocks; i++) {
        uint8x16_t state = vld1q_u8(in + AES_BLOCK_BYTES * i);
        uint8x16_t pending = vdupq_n_u8(0);
        for (size_t round = first; round <= last; round++) {
            if (round == key->rounds) {
                state = vaeseq_u8(state, pending);
            } else if (round > 0) {
                state = vaesmcq_u8(vaeseq_u8(state, pending));
            }
            pending = vld1q_u8(key->round_key[round]);
        }
        vst1q_u8(out + AES_BLOCK_BYTES * i, veorq_u8(state, pending));
    }
}

#endif
