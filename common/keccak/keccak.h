/* SHA-3 and SHAKE (FIPS 202). The caller supplies the sponge, so that it lies in the workspace
 * that the operation wipes. For several hashes at once, see queue.h. */
#ifndef AMXKEM_KECCAK_KECCAK_H
#define AMXKEM_KECCAK_KECCAK_H

#include "base/compiler.h"
#include "keccak/permute.h"

#include <string.h>

#define SHAKE128_RATE 168
#define SHAKE256_RATE 136
#define SHA3_256_RATE 136
#define SHA3_512_RATE 72

/* A function is its rate, and above that its domain bits with the first bit of padding. */
typedef unsigned keccak_function;
#define KECCAK_SHAKE(rate) (0x1f00U | (rate))
#define KECCAK_SHAKE128 KECCAK_SHAKE(SHAKE128_RATE)
#define KECCAK_SHAKE256 KECCAK_SHAKE(SHAKE256_RATE)
#define KECCAK_SHA3_256 (0x0600U | SHA3_256_RATE)
#define KECCAK_SHA3_512 (0x0600U | SHA3_512_RATE)

typedef struct {
    ALIGNED(32) uint8_t state[KECCAK_STATE_BYTES];
    size_t position; /* bytes of the current block already absorbed or squeezed */
    size_t rate;
    uint8_t domain;  /* 0 once the input is padded */
} keccak_sponge;

static ALWAYS_INLINE void keccak_init(keccak_sponge *sponge, keccak_function function) {
    /* In pieces, because gcc turns one memset of this size into a slow `rep stos`. */
    UNROLL
    for (size_t i = 0; i < 192; i += 64) {
        memset(sponge->state + i, 0, 64);
    }
    memset(sponge->state + 192, 0, 8);
    sponge->position = 0;
    sponge->rate = function & 0xff;
    sponge->domain = (uint8_t)(function >> 8);
}

/* A cheaper keccak_absorb for seeds and counters: the input so far must stay below one block. */
static ALWAYS_INLINE void keccak_prefix(keccak_sponge *sponge, const uint8_t *in, size_t length) {
    size_t position = sponge->position;
    DEBUG_ASSERT(position + length < sponge->rate);
    memcpy(sponge->state + position, in, length);
    sponge->position = position + length;
}

/* Ends the input, as the first squeeze does. The first block of output is one permutation away. */
static ALWAYS_INLINE void keccak_pad(keccak_sponge *sponge) {
    size_t position = sponge->position, rate = sponge->rate;
    uint8_t domain = sponge->domain;
    sponge->state[position] ^= domain;
    sponge->state[rate - 1] ^= 0x80;
    sponge->domain = 0;
    sponge->position = rate;
}

/* Appends input. Not allowed after the first squeeze. */
#define keccak_absorb COMMON(keccak_absorb)
void keccak_absorb(keccak_sponge *sponge, const uint8_t *in, size_t length);

/* Writes the next `length` bytes of output. The first call pads the input. */
#define keccak_squeeze COMMON(keccak_squeeze)
void keccak_squeeze(keccak_sponge *sponge, uint8_t *out, size_t length);

/* A whole hash. `out` may overlap `in`. */
#define keccak_hash COMMON(keccak_hash)
void keccak_hash(keccak_sponge *sponge, keccak_function function, uint8_t *out, size_t out_length,
                 const uint8_t *in, size_t in_length);

static inline void sha3_256(keccak_sponge *sponge, uint8_t out[32], const uint8_t *in, size_t length) {
    keccak_hash(sponge, KECCAK_SHA3_256, out, 32, in, length);
}

static inline void sha3_512(keccak_sponge *sponge, uint8_t out[64], const uint8_t *in, size_t length) {
    keccak_hash(sponge, KECCAK_SHA3_512, out, 64, in, length);
}

#endif
