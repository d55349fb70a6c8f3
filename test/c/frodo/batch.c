/* A call for four equals four single calls, whichever of the ciphertexts are forged. */
#include <string.h>

#include "api.h"
#include "harness/check.h"
#include "keccak/keccak.h"
#include "params.h"
#include "randombytes.h"

enum { COUNT = 4 };

static uint8_t pk[PUBLIC_KEY_BYTES], sk[SECRET_KEY_BYTES];
static uint8_t ct[COUNT][CIPHERTEXT_BYTES], ss[COUNT][SHARED_SECRET_BYTES];
static uint8_t ct_4x[COUNT][CIPHERTEXT_BYTES], ss_4x[COUNT][SHARED_SECRET_BYTES];

/* Like NIST's generator, it gives other bytes if requests are split or merged. */
static uint64_t requests;

int PQCLEAN_randombytes(uint8_t *out, size_t length) {
    uint64_t state = ++requests << 32;
    random_fill(&state, out, length);
    return 0;
}

static void check_encapsulation(void) {
    uint8_t coins[COUNT][ENC_COIN_BYTES];

    requests = 1;
    for (size_t i = 0; i < COUNT; i++) {
        PQCLEAN_randombytes(coins[i], ENC_COIN_BYTES);
        CHECK(NS(crypto_kem_enc_derand)(ct[i], ss[i], pk, coins[i]) == 0, "enc_derand failed");
    }
    CHECK(NS(crypto_kem_enc_4x_derand)((uint8_t *)ct_4x, (uint8_t *)ss_4x, pk, (uint8_t *)coins) == 0, "enc_4x_derand failed");
    CHECK(memcmp(ct, ct_4x, sizeof ct) == 0 && memcmp(ss, ss_4x, sizeof ss) == 0, "enc_4x_derand differs");

    memset(ct_4x, 0, sizeof ct_4x);
    memset(ss_4x, 0, sizeof ss_4x);
    requests = 1;
    CHECK(NS(crypto_kem_enc_4x)((uint8_t *)ct_4x, (uint8_t *)ss_4x, pk) == 0, "enc_4x failed");
    CHECK(memcmp(ct, ct_4x, sizeof ct) == 0 && memcmp(ss, ss_4x, sizeof ss) == 0, "enc_4x differs");
}

/* Bit i of `forged` flips one bit of ciphertext i. Its secret must then be XOF(ct | s). */
static void check_decapsulation(unsigned forged) {
    /* The low bits leave the message as it was, so that only the comparison can notice. */
    static const size_t bits[COUNT] = {FRODO_LOG_Q - 1, 0, 4 * CIPHERTEXT_BYTES, 8 * CIPHERTEXT_BYTES - 1};
    uint8_t wanted[COUNT][SHARED_SECRET_BYTES], single[SHARED_SECRET_BYTES];
    keccak_sponge sponge;

    memcpy(ct_4x, ct, sizeof ct);
    memcpy(wanted, ss, sizeof ss);
    for (size_t i = 0; i < COUNT; i++) {
        if (forged >> i & 1) {
            ct_4x[i][bits[i] / 8] ^= (uint8_t)(0x80 >> bits[i] % 8);
            keccak_init(&sponge, KECCAK_SHAKE(FRODO_XOF_RATE));
            keccak_absorb(&sponge, ct_4x[i], CIPHERTEXT_BYTES);
            keccak_absorb(&sponge, sk, FRODO_SEED_BYTES);
            keccak_squeeze(&sponge, wanted[i], SHARED_SECRET_BYTES);
        }
    }
    CHECK(NS(crypto_kem_dec)(single, ct_4x[0], sk) == 0, "dec failed");
    CHECK(memcmp(single, wanted[0], sizeof single) == 0, "dec is wrong, forged %x", forged);

    /* The secrets overwrite the start of the first ciphertext. */
    CHECK(NS(crypto_kem_dec_4x)((uint8_t *)ct_4x, (uint8_t *)ct_4x, sk) == 0, "dec_4x failed");
    CHECK(memcmp(ct_4x, wanted, sizeof wanted) == 0, "dec_4x is wrong, forged %x", forged);
}

int main(void) {
    CHECK(NS(crypto_kem_keypair)(pk, sk) == 0, "keypair failed");
    check_encapsulation();
    check_decapsulation(0x9);
    check_decapsulation(0x6);
    puts("ok");
    return 0;
}
