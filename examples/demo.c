/*
 * A key exchange on one directory's api.h. `make demo` builds it, giving the directory's PREFIX.
 * tidy: lightsaber clean -DPREFIX=PQCLEAN_LIGHTSABER_CLEAN_ -DSET_NAME="" -DIMPL_NAME="" -DAMX_ENGINE=""
 */
#include <stdio.h>
#include <string.h>

#include "api.h"
#include "base/names.h"

#define API(name) AMXKEM_JOIN(PREFIX, name)

int main(void) {
    static uint8_t pk[API(CRYPTO_PUBLICKEYBYTES)], sk[API(CRYPTO_SECRETKEYBYTES)], ct[API(CRYPTO_CIPHERTEXTBYTES)];
    uint8_t sent[API(CRYPTO_BYTES)], received[API(CRYPTO_BYTES)];

    if (API(crypto_kem_keypair)(pk, sk) != 0 || API(crypto_kem_enc)(ct, sent, pk) != 0 ||
            API(crypto_kem_dec)(received, ct, sk) != 0) {
        fputs("an operation failed: is the system's random generator available?\n", stderr);
        return 1;
    }
    int agree = memcmp(sent, received, sizeof sent) == 0;

    printf("set:     %s (%s)\n", SET_NAME, IMPL_NAME);
    printf("bytes:   public key %zu, secret key %zu, ciphertext %zu, shared secret %zu\n",
           sizeof pk, sizeof sk, sizeof ct, sizeof sent);
    printf("secrets: %s\n", agree ? "agree" : "DIFFER");
    printf("AMX:     %s\n", AMX_ENGINE);
    return !agree;
}
