/* Moving at most one block into or out of a state: what the sponge and the queue share. */
#ifndef AMXKEM_KECCAK_BLOCK_H
#define AMXKEM_KECCAK_BLOCK_H

#include "keccak/keccak.h"

static ALWAYS_INLINE size_t block_min(size_t a, size_t b) {
    return a < b ? a : b;
}

#if AMXKEM_GNU_C && (AMXKEM_AVX2 || AMXKEM_NEON)
typedef uint64_t block_unit __attribute__((vector_size(AMXKEM_AVX2 ? 32 : 16)));
#else
typedef uint64_t block_unit;
#endif

/* to = (to & keep) ^ from, on one value of the given type. */
#define BLOCK_MERGE(type, to, from, keep) \
    do {                                  \
        type x, y;                        \
        memcpy(&x, to, sizeof x);         \
        memcpy(&y, from, sizeof y);       \
        x = (x & (keep)) ^ y;             \
        memcpy(to, &x, sizeof x);         \
    } while (0)

static ALWAYS_INLINE void block_merge(uint8_t *restrict to, const uint8_t *restrict from, size_t length, uint64_t keep) {
    UNROLL
    for (size_t end = 32; end <= SHAKE128_RATE; end += 32) {
        if (length < end) {
            break;
        }
        UNROLL
        for (size_t i = 0; i < 32; i += sizeof(block_unit)) {
            BLOCK_MERGE(block_unit, to + end - 32 + i, from + end - 32 + i, keep);
        }
    }
    size_t i = length & ~(size_t)31;
    NO_UNROLL
    for (; i + 8 <= length; i += 8) {
        OPAQUE(i); /* the tails are not worth vectorising */
        BLOCK_MERGE(uint64_t, to + i, from + i, keep);
    }
    NO_UNROLL
    for (; i < length; i++) {
        OPAQUE(i);
        to[i] = (uint8_t)((to[i] & keep) ^ from[i]);
    }
}

static ALWAYS_INLINE void block_xor(uint8_t *to, const uint8_t *from, size_t length) {
    block_merge(to, from, length, UINT64_MAX);
}

static ALWAYS_INLINE void block_copy(uint8_t *to, const uint8_t *from, size_t length) {
    block_merge(to, from, length, 0);
}

#endif
