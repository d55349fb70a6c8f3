/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_FRODOKEM640AES_AVX2_API_H
#define PQCLEAN_FRODOKEM640AES_AVX2_API_H

#include <stddef.h>
#include <stdint.h>

#define PQCLEAN_FRODOKEM640AES_AVX2_CRYPTO_ALGNAME "FrodoKEM-640-AES"
#define PQCLEAN_FRODOKEM640AES_AVX2_CRYPTO_PUBLICKEYBYTES 9616
#define PQCLEAN_FRODOKEM640AES_AVX2_CRYPTO_SECRETKEYBYTES 19888
#define PQCLEAN_FRODOKEM640AES_AVX2_CRYPTO_CIPHERTEXTBYTES 9720
#define PQCLEAN_FRODOKEM640AES_AVX2_CRYPTO_BYTES 16
#define PQCLEAN_FRODOKEM640AES_AVX2_CRYPTO_KEYPAIRCOINBYTES 48
#define PQCLEAN_FRODOKEM640AES_AVX2_CRYPTO_ENCCOINBYTES 16

/* Each returns 0, or -1 with its outputs zeroed. A forged ciphertext gives 0 and an unrelated secret. */
int PQCLEAN_FRODOKEM640AES_AVX2_crypto_kem_keypair(uint8_t *pk, uint8_t *sk);
int PQCLEAN_FRODOKEM640AES_AVX2_crypto_kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
int PQCLEAN_FRODOKEM640AES_AVX2_crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);

/* The same with the random bytes given: CRYPTO_KEYPAIRCOINBYTES and CRYPTO_ENCCOINBYTES of them. */
int PQCLEAN_FRODOKEM640AES_AVX2_crypto_kem_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins);
int PQCLEAN_FRODOKEM640AES_AVX2_crypto_kem_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins);

/* Four calls under one key. ct, ss and coins each hold four items in a row. */
int PQCLEAN_FRODOKEM640AES_AVX2_crypto_kem_enc_4x(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
int PQCLEAN_FRODOKEM640AES_AVX2_crypto_kem_enc_4x_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins);
int PQCLEAN_FRODOKEM640AES_AVX2_crypto_kem_dec_4x(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);

#endif
