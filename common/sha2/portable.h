/* The SHA-512 compression function in plain C. */
#ifndef AMXKEM_SHA2_PORTABLE_H
#define AMXKEM_SHA2_PORTABLE_H

#include "sha2/constants.h"
#include "sha2/round.h"
#include "sha2/sha512.h"

static ALWAYS_INLINE uint64_t load64_be(const uint8_t *in) {
    uint64_t word = 0;
    UNROLL
    for (size_t i = 0; i < 8; i++) {
        word |= (uint64_t)in[i] << (56 - 8 * i);
    }
    return word;
}

/* Replaces message word t, in a ring of 16, by word t + 16. */
static ALWAYS_INLINE void expand(uint64_t w[16], size_t t) {
    uint64_t early = w[(t + 1) & 15], late = w[(t + 14) & 15];
    w[t] += w[(t + 9) & 15];
    w[t] += rotate_right(early, 1) ^ rotate_right(early, 8) ^ (early >> 7);
    w[t] += rotate_right(late, 19) ^ rotate_right(late, 61) ^ (late >> 6);
}

static void compress(uint64_t state[8], const uint8_t *blocks, size_t count) {
    for (; count > 0; count--, blocks += SHA512_BLOCK_BYTES) {
        uint64_t v[8], w[16];
        UNROLL
        for (size_t i = 0; i < 8; i++) {
            v[i] = state[i];
        }
        UNROLL
        for (size_t t = 0; t < 16; t++) {
            w[t] = load64_be(blocks + 8 * t);
            sha512_round(v, t, sha512_round_constants[t] + w[t]);
        }
        NO_UNROLL
        for (size_t done = 16; done < SHA512_ROUNDS; done += 16) {
            UNROLL
            for (size_t t = 0; t < 16; t++) {
                expand(w, t);
                sha512_round(v, t, sha512_round_constants[done + t] + w[t]);
            }
        }
        UNROLL
        for (size_t i = 0; i < 8; i++) {
            state[i] += v[i];
        }
    }
}

#endif
