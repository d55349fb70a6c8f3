/* Two vendored copies of one scheme, two other schemes, and OpenSSL, in one C++ program. */
#include <openssl/evp.h>
#include <openssl/rand.h>
#include <string.h>

#include "alice/api.h"
#include "bob/api.h"
#include "harness/check.h"
#include "mlkem/api.h"
#include "saber/api.h"

/* Bob's folder has no randombytes.c. */
extern "C" int bob_randombytes(uint8_t *out, size_t length) {
    return RAND_bytes(out, (int)length) == 1 ? 0 : -1;
}

int main() {
    static uint8_t pk[4096], sk[4096], ct[4096], sent[32], received[32], digest[32];

    CHECK(alice_crypto_kem_keypair(pk, sk) == 0 && bob_crypto_kem_enc(ct, sent, pk) == 0, "keypair or enc failed");
    CHECK(alice_crypto_kem_dec(received, ct, sk) == 0 && memcmp(sent, received, 32) == 0, "the copies disagree");

    /* Both secret keys end with SHA3-256 of the public key, then 32 bytes more. */
    CHECK(PQCLEAN_MLKEM512_CLEAN_crypto_kem_keypair(pk, sk) == 0, "ML-KEM failed");
    CHECK(EVP_Digest(pk, PQCLEAN_MLKEM512_CLEAN_CRYPTO_PUBLICKEYBYTES, digest, NULL, EVP_sha3_256(), NULL), "no SHA-3");
    CHECK(memcmp(digest, sk + PQCLEAN_MLKEM512_CLEAN_CRYPTO_SECRETKEYBYTES - 64, 32) == 0, "the hashes differ");
    CHECK(PQCLEAN_SABER_CLEAN_crypto_kem_keypair(pk, sk) == 0, "Saber failed");
    CHECK(EVP_Digest(pk, PQCLEAN_SABER_CLEAN_CRYPTO_PUBLICKEYBYTES, digest, NULL, EVP_sha3_256(), NULL), "no SHA-3");
    CHECK(memcmp(digest, sk + PQCLEAN_SABER_CLEAN_CRYPTO_SECRETKEYBYTES - 64, 32) == 0, "the hashes differ");
    return 0;
}
