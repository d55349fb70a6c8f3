#include "sha2/sha512.h"

#include <string.h>

#include "sha2/constants.h"

/* Each of these defines compress(), and compress_pair() if it sets SHA512_HAS_PAIR. */
#if AMXKEM_ARM_SHA3
#include "sha2/arm.h"
#elif AMXKEM_AVX512
#include "sha2/avx512.h"
#elif AMXKEM_AVX2
#include "sha2/avx2.h"
#else
#include "sha2/portable.h"
#endif

static ALWAYS_INLINE void store64_be(uint8_t *out, uint64_t word) {
    UNROLL
    for (size_t i = 0; i < 8; i++) {
        out[i] = (uint8_t)(word >> (56 - 8 * i));
    }
}

void sha512_init(sha512_state *state) {
    memcpy(state->words, sha512_initial, sizeof state->words);
}

size_t sha512_pad(uint8_t *message, size_t length) {
    size_t padded = SHA512_PADDED(length);
    memset(message + length, 0, padded - length);
    message[length] = 0x80;
    store64_be(message + padded - 8, (uint64_t)length * 8);
    return padded / SHA512_BLOCK_BYTES;
}

void sha512_absorb(sha512_state *state, const uint8_t *blocks, size_t count) {
    compress(state->words, blocks, count);
}

void sha512_absorb_pair(sha512_state *state0, const uint8_t *blocks0, sha512_state *state1, const uint8_t *blocks1,
                        size_t count) {
    #if defined(SHA512_HAS_PAIR)
    compress_pair(state0->words, blocks0, state1->words, blocks1, count);
    #else
    sha512_absorb(state0, blocks0, count);
    sha512_absorb(state1, blocks1, count);
    #endif
}

void sha512_digest(uint8_t *out, size_t length, const sha512_state *state) {
    for (size_t i = 0; i < length / 8; i++) {
        store64_be(out + 8 * i, state->words[i]);
    }
}
