/* AES-128 and AES-256 encryption (FIPS 197) in constant time: on the CPU's AES
 * instructions where the implementation has them, bitsliced elsewhere. */
#ifndef AMXKEM_AES_H
#define AMXKEM_AES_H

#include <stddef.h>
#include <stdint.h>

#include "base/target.h"

#define AES_BLOCK_BYTES 16
#define AES128_ROUNDS 10
#define AES256_ROUNDS 14

/* An expanded key: round keys 0 to `rounds`, in the standard's byte order. */
typedef struct {
    uint8_t round_key[AES256_ROUNDS + 1][AES_BLOCK_BYTES];
    size_t rounds;
} aes_key;

#define aes128_expand COMMON(aes128_expand)
void aes128_expand(aes_key *key, const uint8_t bytes[16]);

#define aes256_expand COMMON(aes256_expand)
void aes256_expand(aes_key *key, const uint8_t bytes[32]);

/* Encrypts consecutive blocks independently (ECB). out may equal in. */
#define aes_encrypt COMMON(aes_encrypt)
void aes_encrypt(uint8_t *out, const uint8_t *in, size_t blocks, const aes_key *key);

/* The two halves of the cipher, for callers that know a short cut to the state
 * between them. aes_begin stops after round `round` and its key; aes_finish
 * runs the rest. 0 < round < key->rounds, and out may equal in. */
#define aes_begin COMMON(aes_begin)
void aes_begin(uint8_t *out, const uint8_t *in, size_t blocks, const aes_key *key, size_t round);

#define aes_finish COMMON(aes_finish)
void aes_finish(uint8_t *out, const uint8_t *in, size_t blocks, const aes_key *key, size_t round);

#endif
