/* Puts a SUPERCOP folder behind harness/kem.h, for known_answers.c.
 * tidy: saber clean -DCRYPTO_NAMESPACE(n)=n -DCRYPTO_PUBLICKEYBYTES=1 -DCRYPTO_SECRETKEYBYTES=1 -DCRYPTO_CIPHERTEXTBYTES=1 -DCRYPTO_BYTES=1 */
#include "api.h"
#include "crypto_declassify.h"
#include "crypto_kem.h"
#include "harness/kem.h"
#include "randombytes.h"

int PQCLEAN_randombytes(uint8_t *out, size_t length);

void randombytes(unsigned char *out, unsigned long long length) {
    PQCLEAN_randombytes(out, length);
}

void crypto_declassify(const void *data, unsigned long long length) {
    (void)data;
    (void)length;
}

static const struct kem row = {
    .pk_bytes = CRYPTO_PUBLICKEYBYTES, .sk_bytes = CRYPTO_SECRETKEYBYTES,
    .ct_bytes = CRYPTO_CIPHERTEXTBYTES, .ss_bytes = CRYPTO_BYTES,
    .keypair = crypto_kem_keypair, .enc = crypto_kem_enc, .dec = crypto_kem_dec,
};
const struct kem *const kems[] = {&row, NULL};
