/* K-PKE (FIPS 203, section 5), cut where the KEM's own hashes can share a queue with it. */
#ifndef MLKEM_PKE_H
#define MLKEM_PKE_H

#include "expand.h"

#define MESSAGE_BYTES 32
#define HASH_BYTES 32
#define VECTOR_BYTES (MLKEM_K * POLY_BYTES(12)) /* t in the public key, and s in the secret one */

/* The part of a workspace that follows from the public key alone, and needs no wiping. */
typedef struct {
    poly_row row, t;
    entry_stream matrix[MLKEM_K][MLKEM_K];
    keccak_job key_hash;
    keccak_queue queue;
} pke_public;

typedef struct {
    poly_factor vector[MLKEM_K];
    ALIGNED(64) int16_t product[MLKEM_N], term[MLKEM_N];
    union {
        noise_stream noise[2 * MLKEM_K + 1];
        ALIGNED(64) int16_t s[MLKEM_K * MLKEM_N];
    } input;
} pke_secret;

/* From rho and sigma, makes pk, the encoded s, and H(pk). The queue must be empty. */
#define pke_keypair NS(pke_keypair)
void pke_keypair(uint8_t *pk, uint8_t *s, uint8_t hash[HASH_BYTES], const uint8_t seeds[2 * SEED_BYTES],
                 pke_public *shown, pke_secret *hidden);

/* Encryption takes three calls. The first decodes t and queues the matrix. */
#define pke_load_key NS(pke_load_key)
void pke_load_key(const uint8_t *pk, pke_public *shown);

#define pke_queue_noise NS(pke_queue_noise)
void pke_queue_noise(const uint8_t seed[SEED_BYTES], pke_public *shown, pke_secret *hidden);

/* Drains the queue first. */
#define pke_encrypt NS(pke_encrypt)
void pke_encrypt(uint8_t *ct, const uint8_t message[MESSAGE_BYTES], pke_public *shown, pke_secret *hidden);

#define pke_decrypt NS(pke_decrypt)
void pke_decrypt(uint8_t message[MESSAGE_BYTES], const uint8_t *ct, const uint8_t *s, pke_secret *hidden);

#endif
