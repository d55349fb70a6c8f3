/* One state in 64-bit integers. Part of permute.c. */
#ifndef AMXKEM_KECCAK_SCALAR_H
#define AMXKEM_KECCAK_SCALAR_H

#include "base/bytes.h"
#include "keccak/rounds.h"

typedef uint64_t scalar_word;
#define scalar_xor(a, b) ((a) ^ (b))
#define scalar_xor3(a, b, c) ((a) ^ (b) ^ (c))
#define scalar_chi(a, b, c) ((a) ^ (~(b) & (c)))
#define scalar_splat(a) (a)

static ALWAYS_INLINE uint64_t scalar_rol(uint64_t a, unsigned n) {
    return a << n | a >> (64 - n);
}

NOINLINE void keccak_permute(uint8_t *to, const uint8_t *from) {
    uint64_t a[KECCAK_WORDS];
    UNROLL
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        a[i] = load64_le(from + 8 * i);
    }
    KECCAK_PERMUTE(scalar, a);
    UNROLL
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        store64_le(to + 8 * i, a[i]);
    }
}

size_t keccak_absorb_blocks(uint8_t *state, size_t rate, const uint8_t *in, size_t length) {
    size_t done = 0;
    for (; length - done >= rate; done += rate) {
        NO_UNROLL
        for (size_t i = 0; i < rate; i += 8) {
            OPAQUE(i); /* a vector load would stall on the permutation's narrow stores */
            store64_le(state + i, load64_le(state + i) ^ load64_le(in + done + i));
        }
        keccak_permute(state, state);
    }
    return done;
}

#endif
