/* Generated from src/frodo/pke.h; edit that and run `make generate`. */
/* FrodoPKE, on one message or on several under one key. */
#ifndef FRODO_PKE_H
#define FRODO_PKE_H

#include "expand.h"
#include "multiply.h"

#include "keccak/queue.h"

#define FRODO_XOF KECCAK_SHAKE(FRODO_XOF_RATE)
#define SECRET_MATRIX_BYTES (2 * LONG_ENTRIES)

/* Errors are drawn four blocks of the XOF at a time. */
#define PIECE_ENTRIES ((size_t)2 * FRODO_XOF_RATE)

/* The small secrets of one operation. */
typedef struct {
    keccak_job noise; /* gives the secret matrix and then the errors */
    keccak_job hash;  /* takes the public key or the ciphertext */
    uint8_t piece[2 * PIECE_ENTRIES];
    uint8_t message[FRODO_SEED_BYTES];
    uint8_t seeds[2 * FRODO_SEED_BYTES + SEED_A_BYTES]; /* seedSE | k, or key generation's coins */
} item;

/* The parts of a workspace for `count` operations: 1 or FRODO_BATCH. */
typedef struct {
    size_t count;
    item *items;
    matrix *secret, *sum; /* one of each for every item */
    expander *a;
    multiply_scratch scratch;
} batch;

/* Completes pk, whose seed is in place, and writes S^T. The caller has begun the item's hash;
 * it absorbs the rest of pk. */
#define pke_keypair NS(pke_keypair)
void pke_keypair(const batch *b, uint8_t *pk, uint8_t secret[SECRET_MATRIX_BYTES], const uint8_t *seed_se);

/* Encrypts each item's message with its seedSE, to consecutive ciphertexts. The caller has begun
 * each item's hash; it absorbs that item's ciphertext in `hashed`, which may equal ct.
 * ct may lie in b->secret. */
#define pke_encrypt NS(pke_encrypt)
void pke_encrypt(const batch *b, uint8_t *ct, const uint8_t *hashed, const uint8_t *pk);

/* Decrypts consecutive ciphertexts to the items' messages. */
#define pke_decrypt NS(pke_decrypt)
void pke_decrypt(const batch *b, const uint8_t *ct, const uint8_t secret[SECRET_MATRIX_BYTES]);

#endif
