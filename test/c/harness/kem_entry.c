/* Compiled inside each directory: its row of `kems`. tidy: lightsaber clean -DSET_NAME="" -DIMPL_NAME="" */
#include "api.h"
#include "harness/kem.h"
#include "params.h"

const struct kem NS(kem) = {
    .set = SET_NAME,
    .impl = IMPL_NAME,
    .pk_bytes = NS(CRYPTO_PUBLICKEYBYTES),
    .sk_bytes = NS(CRYPTO_SECRETKEYBYTES),
    .ct_bytes = NS(CRYPTO_CIPHERTEXTBYTES),
    .ss_bytes = NS(CRYPTO_BYTES),
    .keypair_coin_bytes = NS(CRYPTO_KEYPAIRCOINBYTES),
    .enc_coin_bytes = NS(CRYPTO_ENCCOINBYTES),
    .keypair = NS(crypto_kem_keypair),
    .enc = NS(crypto_kem_enc),
    .dec = NS(crypto_kem_dec),
    .keypair_derand = NS(crypto_kem_keypair_derand),
    .enc_derand = NS(crypto_kem_enc_derand),
    #ifdef FAMILY_FRODO
    .enc_4x = NS(crypto_kem_enc_4x),
    .enc_4x_derand = NS(crypto_kem_enc_4x_derand),
    .dec_4x = NS(crypto_kem_dec_4x),
    #endif
    #ifdef FAMILY_SNTRUP
    .keypair_batch = NS(crypto_kem_keypair_batch),
    .keypair_batch_derand = NS(crypto_kem_keypair_batch_derand),
    #endif
};
