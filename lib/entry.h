/* What the library knows of one directory of crypto_kem/. */
#ifndef AMXKEM_LIB_ENTRY_H
#define AMXKEM_LIB_ENTRY_H

#include "amxkem.h"

#define ITEM_KINDS (AMXKEM_ENC_COINS + 1)

struct amxkem {
    const char *name;
    const char *implementation;
    size_t sizes[ITEM_KINDS];

    int (*keypair)(uint8_t *pk, uint8_t *sk);
    int (*keypair_derand)(uint8_t *pk, uint8_t *sk, const uint8_t *coins);
    int (*enc)(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
    int (*enc_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins);
    int (*dec)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);

    /* NULL where the scheme has nothing better than single calls. */
    int (*keypair_batch)(uint8_t *pk, uint8_t *sk, size_t count);
    int (*enc_4x)(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
    int (*dec_4x)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
};

#endif
