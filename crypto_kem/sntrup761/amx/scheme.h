/* Generated from src/sntrup/scheme.h; edit that and run `make generate`. */
/* What key generation and the KEM share: the layout of keys, the hashes and the source of random bytes. */
#ifndef SNTRUP_SCHEME_H
#define SNTRUP_SCHEME_H

#include <string.h>

#include "radix.h"
#include "randombytes.h"
#include "sha2/sha512.h"
#include "small.h"

#define HASH_BYTES 32

/* A secret key is f, 1 / g mod 3, the public key, rho, and the public key's hash. */
#define SK_F 0
#define SK_G_INVERSE (SK_F + SMALL_BYTES)
#define SK_PUBLIC_KEY (SK_G_INVERSE + SMALL_BYTES)
#define SK_RHO (SK_PUBLIC_KEY + RQ_BYTES)
#define SK_KEY_HASH (SK_RHO + SMALL_BYTES)

STATIC_ASSERT(RQ_BYTES == PUBLIC_KEY_BYTES && SK_KEY_HASH + HASH_BYTES == SECRET_KEY_BYTES, key_sizes_agree);
STATIC_ASSERT(THIRDS_BYTES + HASH_BYTES == CIPHERTEXT_BYTES, ciphertext_size_agrees);

/* A hash is the first half of SHA-512, over one of these bytes and the input. */
enum hash_domain { HASH_REJECTION, HASH_SESSION, HASH_CONFIRMATION, HASH_INPUT, HASH_PUBLIC_KEY };

#define HASH_BLOCKS(input_bytes) SHA512_BLOCKS(1 + (input_bytes))
#define HASH_ROOM(input_bytes) SHA512_PADDED(1 + (input_bytes))

/* Frames the input, whose place is message + 1, and readies a state for it. */
static inline void hash_start(sha512_state *state, uint8_t *message, enum hash_domain domain, size_t input_bytes) {
    message[0] = (uint8_t)domain;
    sha512_pad(message, 1 + input_bytes);
    sha512_init(state);
}

/* Takes the bytes from the caller's coins, moving on past them, or from the generator if *coins is null. */
static inline int draw(uint8_t *out, size_t length, const uint8_t **coins) {
    if (*coins == NULL) {
        return PQCLEAN_randombytes(out, length);
    }
    memcpy(out, *coins, length);
    *coins += length;
    return 0;
}

#endif
