/*
 * SHA-512 (FIPS 180-4) of messages that the caller holds whole, with room for the padding:
 *
 *     uint8_t message[SHA512_PADDED(length)];
 *     sha512_init(&state);
 *     sha512_absorb(&state, message, sha512_pad(message, length));
 *     sha512_digest(out, 64, &state);
 *
 * Blocks may be absorbed in several calls, and beside those of another message.
 */
#ifndef AMXKEM_SHA2_SHA512_H
#define AMXKEM_SHA2_SHA512_H

#include "base/compiler.h"

#define SHA512_BLOCK_BYTES 128

/* The stack that absorbing takes, which holds words of the message: for operation_end. */
#define SHA512_SPILL_BYTES 1792

/* Padding takes at least one byte for its marker and 16 for the length. */
#define SHA512_BLOCKS(length) (((length) + 17 + SHA512_BLOCK_BYTES - 1) / SHA512_BLOCK_BYTES)
#define SHA512_PADDED(length) (SHA512_BLOCKS(length) * SHA512_BLOCK_BYTES)

typedef struct {
    uint64_t words[8];
} sha512_state;

#define sha512_init COMMON(sha512_init)
void sha512_init(sha512_state *state);

/* Pads the message in place to SHA512_PADDED(length) bytes, and returns the number of blocks. */
#define sha512_pad COMMON(sha512_pad)
size_t sha512_pad(uint8_t *message, size_t length);

#define sha512_absorb COMMON(sha512_absorb)
void sha512_absorb(sha512_state *state, const uint8_t *blocks, size_t count);

/* Absorbs `count` blocks into each of two states. With AVX-512 the second is almost free. */
#define sha512_absorb_pair COMMON(sha512_absorb_pair)
void sha512_absorb_pair(sha512_state *state0, const uint8_t *blocks0, sha512_state *state1, const uint8_t *blocks1,
                        size_t count);

/* Writes the first `length` bytes of the hash: a multiple of 8, at most 64. */
#define sha512_digest COMMON(sha512_digest)
void sha512_digest(uint8_t *out, size_t length, const sha512_state *state);

#endif
