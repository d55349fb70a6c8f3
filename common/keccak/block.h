/* Moving at most one block into or out of a state: what the sponge and the queue share. */
#ifndef AMXKEM_KECCAK_BLOCK_H
#define AMXKEM_KECCAK_BLOCK_H

#include "keccak/keccak.h"

static ALWAYS_INLINE size_t block_min(size_t a, size_t b) {
    return a < b ? a : b;
}

/* to = (to & keep) ^ from, on a constant number of bytes that compilers move in vectors. */
static ALWAYS_INLINE void block_piece(uint8_t *to, const uint8_t *from, size_t bytes, uint64_t keep) {
    uint64_t x[4], y[4];
    memcpy(x, to, bytes);
    memcpy(y, from, bytes);
    for (size_t i = 0; i < bytes / 8; i++) {
        x[i] = (x[i] & keep) ^ y[i];
    }
    memcpy(to, x, bytes);
}

static ALWAYS_INLINE void block_merge(uint8_t *to, const uint8_t *from, size_t length, uint64_t keep) {
    size_t i = 0;
    UNROLL
    for (size_t piece = 0; piece < SHAKE128_RATE / 32; piece++) {
        if (length < i + 32) {
            break;
        }
        block_piece(to + i, from + i, 32, keep);
        i += 32;
    }
    if (length & 16) {
        block_piece(to + i, from + i, 16, keep);
        i += 16;
    }
    if (length & 8) {
        block_piece(to + i, from + i, 8, keep);
        i += 8;
    }
    NO_UNROLL
    for (size_t left = length & 7; left > 0; left--, i++) {
        to[i] = (uint8_t)((to[i] & keep) ^ from[i]);
    }
}

static ALWAYS_INLINE void block_xor(uint8_t *to, const uint8_t *from, size_t length) {
    block_merge(to, from, length, UINT64_MAX);
}

static ALWAYS_INLINE void block_copy(uint8_t *to, const uint8_t *from, size_t length) {
    block_merge(to, from, length, 0);
}

/* Ends the input. The first block of output is one permutation away. */
static ALWAYS_INLINE void block_pad(keccak_sponge *sponge) {
    size_t position = sponge->position, rate = sponge->rate;
    uint8_t domain = sponge->domain;
    sponge->state[position] ^= domain;
    sponge->state[rate - 1] ^= 0x80;
    sponge->domain = 0;
    sponge->position = rate;
}

#endif
