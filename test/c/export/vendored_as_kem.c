/* Puts a vendored folder behind harness/kem.h, for known_answers.c. */
#include "api.h"
#include "harness/kem.h"
#include "params.h"

static const struct kem row = {
    .pk_bytes = NS(CRYPTO_PUBLICKEYBYTES), .sk_bytes = NS(CRYPTO_SECRETKEYBYTES),
    .ct_bytes = NS(CRYPTO_CIPHERTEXTBYTES), .ss_bytes = NS(CRYPTO_BYTES),
    .keypair = NS(crypto_kem_keypair), .enc = NS(crypto_kem_enc), .dec = NS(crypto_kem_dec),
};
const struct kem *const kems[] = {&row, NULL};
