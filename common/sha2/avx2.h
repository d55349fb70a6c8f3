/* SHA-512 with the rounds in general registers, while vectors work out the schedules of two blocks. */
#ifndef AMXKEM_SHA2_AVX2_H
#define AMXKEM_SHA2_AVX2_H

#include "sha2/round.h"
#include "sha2/sha512.h"
#include "sha2/x86_schedule.h"

#if AMXKEM_AVX2

/* Constant plus word for round t of block b is at [t / 2][b][t % 2]. */
typedef struct {
    uint64_t addends[SHA512_ROUNDS / 2][2][2] ALIGNED(32);
} schedule;

static ALWAYS_INLINE void load_state(uint64_t v[8], const uint64_t state[8]) {
    UNROLL
    for (size_t i = 0; i < 8; i++) {
        v[i] = state[i];
    }
}

/* Runs the rounds from `first` on, and adds the result to the state. */
static ALWAYS_INLINE void finish_block(uint64_t state[8], uint64_t v[8], const schedule *s, size_t block, size_t first) {
    NO_UNROLL
    for (size_t pair = first / 2; pair < SHA512_ROUNDS / 2; pair += 8) {
        UNROLL
        for (size_t t = 0; t < 16; t++) {
            sha512_round(v, t, s->addends[pair + t / 2][block][t & 1]);
        }
    }
    UNROLL
    for (size_t i = 0; i < 8; i++) {
        OPAQUE(v[i]); /* a vector addition would keep the next block waiting */
        state[i] += v[i];
    }
}

/* Compresses block0, and leaves block1's schedule. */
static NOINLINE void first_block(uint64_t state[8], const uint8_t *block0, const uint8_t *block1, schedule *s) {
    uint64_t v[8];
    __m256i w[8];
    load_state(v, state);
    load_words(w, block0, block1);
    UNROLL
    for (size_t t = 0; t < 8; t++) {
        _mm256_storeu_si256((void *)s->addends[t], plus_constants(w[t], 2 * t));
    }
    NO_UNROLL
    for (size_t pair = 0; pair < SHA512_ROUNDS / 2 - 8; pair += 8) {
        OBSERVE(s); /* loading the addends is cheaper than extracting them */
        UNROLL
        for (size_t t = 0; t < 8; t++) {
            sha512_round(v, 2 * t, s->addends[pair + t][0][0]);
            expand(w, t);
            sha512_round(v, 2 * t + 1, s->addends[pair + t][0][1]);
            _mm256_storeu_si256((void *)s->addends[pair + 8 + t], plus_constants(w[t], 2 * (pair + 8 + t)));
        }
    }
    finish_block(state, v, s, 0, SHA512_ROUNDS - 16);
}

static NOINLINE void second_block(uint64_t state[8], const schedule *s) {
    uint64_t v[8];
    load_state(v, state);
    finish_block(state, v, s, 1, 0);
}

static void compress(uint64_t state[8], const uint8_t *blocks, size_t count) {
    schedule s;
    for (; count >= 2; count -= 2, blocks += (size_t)2 * SHA512_BLOCK_BYTES) {
        first_block(state, blocks, blocks + SHA512_BLOCK_BYTES, &s);
        second_block(state, &s);
    }
    if (count > 0) {
        first_block(state, blocks, blocks, &s);
    }
}

#endif
#endif
