#include "keccak/permute.h"

#include "base/bytes.h"
#include "keccak/block.h"
#include "keccak/rounds.h"

typedef uint64_t scalar_word;
#define scalar_xor(a, b) ((a) ^ (b))
#define scalar_xor3(a, b, c) ((a) ^ (b) ^ (c))
#define scalar_chi(a, b, c) ((a) ^ (~(b) & (c)))
#define scalar_splat(a) (a)
static ALWAYS_INLINE uint64_t scalar_rol(uint64_t a, unsigned n) {
    return a << n | a >> (64 - n);
}

void keccak_permute(uint8_t *to, const uint8_t *from) {
    uint64_t a[KECCAK_WORDS];
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        a[i] = load64_le(from + 8 * i);
    }
    KECCAK_PERMUTE(scalar, a);
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        store64_le(to + 8 * i, a[i]);
    }
}

void keccak_permute_many(uint8_t *const to[], const uint8_t *const from[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        keccak_permute(to[i], from[i]);
    }
}

void keccak_permute_interleaved(uint64_t words[KECCAK_WORDS * KECCAK_WAYS]) {
    uint8_t state[KECCAK_STATE_BYTES];
    for (size_t way = 0; way < KECCAK_WAYS; way++) {
        for (size_t i = 0; i < KECCAK_WORDS; i++) {
            store64_le(state + 8 * i, words[i * KECCAK_WAYS + way]);
        }
        keccak_permute(state, state);
        for (size_t i = 0; i < KECCAK_WORDS; i++) {
            words[i * KECCAK_WAYS + way] = load64_le(state + 8 * i);
        }
    }
}

size_t keccak_absorb_blocks(uint8_t *state, size_t rate, const uint8_t *in, size_t length) {
    size_t done = 0;
    for (; length - done >= rate; done += rate) {
        block_xor(state, in + done, rate);
        keccak_permute(state, state);
    }
    return done;
}
