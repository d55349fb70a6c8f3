/* Directories behind one interface, so that a program is compiled once for all of them. */
#ifndef HARNESS_KEM_H
#define HARNESS_KEM_H

#include <stddef.h>
#include <stdint.h>

/* Room for any set's keys, ciphertext or coins. */
enum { KEM_MAX_BYTES = 44 * 1024, KEM_MAX_SECRET_BYTES = 32 };

struct kem {
    const char *set, *impl;
    size_t pk_bytes, sk_bytes, ct_bytes, ss_bytes, keypair_coin_bytes, enc_coin_bytes;
    int (*keypair)(uint8_t *pk, uint8_t *sk);
    int (*enc)(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
    int (*dec)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
    int (*keypair_derand)(uint8_t *pk, uint8_t *sk, const uint8_t *coins);
    int (*enc_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins);
    /* Null where the family has none. */
    int (*enc_4x)(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
    int (*enc_4x_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins);
    int (*dec_4x)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
    int (*keypair_batch)(uint8_t *pk, uint8_t *sk, size_t count);
    int (*keypair_batch_derand)(uint8_t *pk, uint8_t *sk, size_t count, const uint8_t *coins);
};

/* The directories that this program was linked with, then a null pointer. */
extern const struct kem *const kems[];

#endif
