/* AES rounds on AES-NI; part of aes.c. */
#ifndef AMXKEM_AES_ROUNDS_X86_H
#define AMXKEM_AES_ROUNDS_X86_H

#include <immintrin.h>

#include "aes/aes.h"

/* ShiftRows changes nothing when all four columns are equal. */
static uint32_t sub_word(uint32_t word) {
    return (uint32_t)_mm_cvtsi128_si32(_mm_aesenclast_si128(_mm_set1_epi32((int)word), _mm_setzero_si128()));
}

static __m128i load_block(const uint8_t *in) {
    return _mm_loadu_si128((const void *)in);
}

/* Round by round over all the blocks, which keeps the AES units full. */
static void run_rounds(uint8_t *out, const uint8_t *in, size_t blocks, const aes_key *key, size_t first, size_t last) {
    for (size_t round = first, rounds = key->rounds; round <= last; round++, in = out) {
        __m128i round_key = load_block(key->round_key[round]);
        for (size_t i = 0; i < AES_BLOCK_BYTES * blocks; i += AES_BLOCK_BYTES) {
            __m128i state = load_block(in + i);
            if (round == 0) {
                state = _mm_xor_si128(state, round_key);
            } else if (round < rounds) {
                state = _mm_aesenc_si128(state, round_key);
            } else {
                state = _mm_aesenclast_si128(state, round_key);
            }
            _mm_storeu_si128((void *)(out + i), state);
        }
    }
}

#endif
