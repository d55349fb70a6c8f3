/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_FIRESABER_NEON_API_H
#define PQCLEAN_FIRESABER_NEON_API_H

#include <stddef.h>
#include <stdint.h>

#define PQCLEAN_FIRESABER_NEON_CRYPTO_ALGNAME "FireSaber"
#define PQCLEAN_FIRESABER_NEON_CRYPTO_PUBLICKEYBYTES 1312
#define PQCLEAN_FIRESABER_NEON_CRYPTO_SECRETKEYBYTES 3040
#define PQCLEAN_FIRESABER_NEON_CRYPTO_CIPHERTEXTBYTES 1472
#define PQCLEAN_FIRESABER_NEON_CRYPTO_BYTES 32
#define PQCLEAN_FIRESABER_NEON_CRYPTO_KEYPAIRCOINBYTES 96
#define PQCLEAN_FIRESABER_NEON_CRYPTO_ENCCOINBYTES 32

/* Each returns 0, or -1 with its outputs zeroed. A forged ciphertext gives 0 and an unrelated secret. */
int PQCLEAN_FIRESABER_NEON_crypto_kem_keypair(uint8_t *pk, uint8_t *sk);
int PQCLEAN_FIRESABER_NEON_crypto_kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
int PQCLEAN_FIRESABER_NEON_crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);

/* The same with the random bytes given: CRYPTO_KEYPAIRCOINBYTES and CRYPTO_ENCCOINBYTES of them. */
int PQCLEAN_FIRESABER_NEON_crypto_kem_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins);
int PQCLEAN_FIRESABER_NEON_crypto_kem_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins);

#endif
