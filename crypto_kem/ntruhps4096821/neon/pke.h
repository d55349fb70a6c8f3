/* Generated from src/ntru/pke.h; edit that and run `make generate`. */
/* The deterministic public-key encryption under the KEM. A plaintext is a pair of ternary r and m. */
#ifndef NTRU_PKE_H
#define NTRU_PKE_H

#include "scratch.h"

/* The secret key is f, 1/f mod (3, Phi), 1/h mod (q, Phi), and then the KEM's rejection key. */
#define SK_F 0
#define SK_F_INVERSE PACKED_TRIT_BYTES
#define SK_H_INVERSE (2 * PACKED_TRIT_BYTES)
#define SK_REJECTION_KEY (SK_H_INVERSE + PACKED_Q_BYTES)

/* Everything here may be handed to AMX. Encryption and decryption leave `keypair_only` untouched. */
typedef struct {
    UNIT_ALIGNED scratch_space scratch;
    poly r, m, spare;
    poly keypair_only[3];
} workspace;

/* Reads ENC_COIN_BYTES coins, which may lie in the scratch, and writes sk up to its rejection key. */
#define pke_keypair NS(pke_keypair)
void pke_keypair(uint8_t *pk, uint8_t *sk, const uint8_t *coins, workspace *w);

/* Encrypts w->r and w->m, and overwrites w->r. */
#define pke_encrypt NS(pke_encrypt)
void pke_encrypt(uint8_t *ct, const uint8_t *pk, workspace *w);

/* Recovers w->m, and w->r mod q. Returns 0 if ct is their encryption, and all ones if it is nobody's. */
#define pke_decrypt NS(pke_decrypt)
uint32_t pke_decrypt(const uint8_t *ct, const uint8_t *sk, workspace *w);

#endif
