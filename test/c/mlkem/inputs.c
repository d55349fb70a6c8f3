/* The input checks of FIPS 203 at every position; or, given coins in hex, one exchange in hex. */
#include "params.h"

#include "api.h"
#include "reference.h"

#define COEFFICIENTS ((size_t)256 * MLKEM_K)
#define VECTOR_BYTES ((size_t)384 * MLKEM_K)

static uint8_t pk[PUBLIC_KEY_BYTES], sk[SECRET_KEY_BYTES], ct[CIPHERTEXT_BYTES], ss[SHARED_SECRET_BYTES];
static uint8_t coins[KEYPAIR_COIN_BYTES + ENC_COIN_BYTES];
static uint8_t other_ct[CIPHERTEXT_BYTES], other_ss[SHARED_SECRET_BYTES];
static const uint8_t zeros[CIPHERTEXT_BYTES];

/* Whether the call was refused. A refusal must zero the outputs, and nothing else may. */
static int enc_refuses(void) {
    memset(other_ct, 0xa5, sizeof other_ct);
    memset(other_ss, 0xa5, sizeof other_ss);
    int result = NS(crypto_kem_enc_derand)(other_ct, other_ss, pk, coins + KEYPAIR_COIN_BYTES);
    CHECK(result == -(memcmp(other_ct, zeros, sizeof other_ct) == 0), "enc gave %d and the wrong ciphertext", result);
    CHECK(result == -(memcmp(other_ss, zeros, sizeof other_ss) == 0), "enc gave %d and the wrong secret", result);
    return result != 0;
}

static int dec_refuses(void) {
    memset(other_ss, 0xa5, sizeof other_ss);
    int result = NS(crypto_kem_dec)(other_ss, ct, sk);
    CHECK(result == -(memcmp(other_ss, zeros, sizeof other_ss) == 0), "dec gave %d and the wrong secret", result);
    return result != 0;
}

static void check_modulus(void) {
    for (size_t i = 0; i < COEFFICIENTS; i++) {
        const int bad[3] = {3329, 4095, 3329 + (int)(i * 3 % 767)}, original = get_field(pk, i, 12);
        for (size_t k = 0; k < 3; k++) {
            set_field(pk, i, 12, bad[k]);
            CHECK(enc_refuses(), "enc took %d at position %zu", bad[k], i);
        }
        set_field(pk, i, 12, original);
    }
    for (int good = 0; good < 3329; good += 3328) {
        for (size_t i = 0; i < COEFFICIENTS; i++) {
            set_field(pk, i, 12, good);
        }
        memset(pk + VECTOR_BYTES, 0xff, 32); /* the seed has no range */
        CHECK(!enc_refuses(), "enc refused a key of all %d", good);
    }
}

/* One bit of each coefficient of the stored public key, then of each byte of its seed and hash. */
static void check_hash(void) {
    for (size_t i = 0; i < COEFFICIENTS + 64; i++) {
        size_t bit = i < COEFFICIENTS ? 12 * i + i % 12 : 8 * (VECTOR_BYTES + i - COEFFICIENTS) + i % 8;
        sk[VECTOR_BYTES + bit / 8] ^= (uint8_t)(1 << bit % 8);
        CHECK(dec_refuses(), "dec took a change to bit %zu of the public part", bit);
        sk[VECTOR_BYTES + bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    sk[SECRET_KEY_BYTES - 32] ^= 1; /* z is not hashed */
    CHECK(!dec_refuses() && memcmp(other_ss, ss, sizeof ss) == 0, "dec refused a good key");
}

static void print_hex(const uint8_t *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        printf("%02x", bytes[i]);
    }
    putchar('\n');
}

int main(int argc, char **argv) {
    for (size_t i = 0; argc > 1 && i < sizeof coins; i++) {
        const char digits[3] = {argv[1][2 * i], argv[1][2 * i + 1], 0};
        coins[i] = (uint8_t)strtoul(digits, NULL, 16);
    }
    CHECK(NS(crypto_kem_keypair_derand)(pk, sk, coins) == 0, "keypair failed");
    CHECK(NS(crypto_kem_enc_derand)(ct, ss, pk, coins + KEYPAIR_COIN_BYTES) == 0, "enc failed");
    CHECK(!dec_refuses() && memcmp(other_ss, ss, sizeof ss) == 0, "the secrets differ");
    if (argc > 1) {
        print_hex(pk, sizeof pk);
        print_hex(sk, sizeof sk);
        print_hex(ss, sizeof ss);
        print_hex(ct, sizeof ct);
    } else {
        check_hash();
        check_modulus();
        puts("ok");
    }
    return 0;
}
