/* Compiled inside each directory of crypto_kem/: its row of the catalog. lib/Makefile gives the ENTRY_* macros.
 * tidy: lightsaber clean -DENTRY_SET="" -DENTRY_IMPLEMENTATION="" */
#include "entry.h"

#include "params.h"

/* api.h declares these too, but not under the library's prefix. */
int NS(crypto_kem_keypair)(uint8_t *pk, uint8_t *sk);
int NS(crypto_kem_keypair_derand)(uint8_t *pk, uint8_t *sk, const uint8_t *coins);
int NS(crypto_kem_keypair_batch)(uint8_t *pk, uint8_t *sk, size_t count);
int NS(crypto_kem_enc)(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
int NS(crypto_kem_enc_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins);
int NS(crypto_kem_enc_4x)(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
int NS(crypto_kem_dec)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
int NS(crypto_kem_dec_4x)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);

const amxkem ENTRY_SYMBOL = {
    .name = ENTRY_SET,
    .implementation = ENTRY_IMPLEMENTATION,
    .sizes = {
        [AMXKEM_PUBLIC_KEY] = PUBLIC_KEY_BYTES,
        [AMXKEM_SECRET_KEY] = SECRET_KEY_BYTES,
        [AMXKEM_CIPHERTEXT] = CIPHERTEXT_BYTES,
        [AMXKEM_SHARED_SECRET] = SHARED_SECRET_BYTES,
        [AMXKEM_KEYPAIR_COINS] = KEYPAIR_COIN_BYTES,
        [AMXKEM_ENC_COINS] = ENC_COIN_BYTES,
    },
    .keypair = NS(crypto_kem_keypair),
    .keypair_derand = NS(crypto_kem_keypair_derand),
    .enc = NS(crypto_kem_enc),
    .enc_derand = NS(crypto_kem_enc_derand),
    .dec = NS(crypto_kem_dec),
    #if defined(SNTRUP_P)
    .keypair_batch = NS(crypto_kem_keypair_batch),
    #endif
    #if defined(FRODO_N)
    .enc_4x = NS(crypto_kem_enc_4x),
    .dec_4x = NS(crypto_kem_dec_4x),
    #endif
};
