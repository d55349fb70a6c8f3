/* Ciphertexts made by reference arithmetic: each reason for rejection alone, and extreme valid ones. */
#include "api.h"
#include "pke.h"
#include "reference.h"
#include "variant.h"

static uint8_t pk[PUBLIC_KEY_BYTES], sk[SECRET_KEY_BYTES], ct[CIPHERTEXT_BYTES];

/*
 * ct = r h + Lift(m), plus the multiple of Phi that makes the coefficients sum to 0. That multiple is 0
 * for a plaintext, and otherwise does not disturb decryption if f(1) = 0.
 */
static void encrypt(const poly *r, const poly *m) {
    const poly lifted = lift(m);
    poly h = {{0}}, c;
    int sum = 0, k = 0;
    for (int i = 0; i < N - 1; i++) {
        h.coeffs[i] = (uint16_t)read_bits(pk, i * NTRU_LOG_Q, NTRU_LOG_Q);
        h.coeffs[N - 1] -= h.coeffs[i];
    }
    c = product(r, &h);
    for (int i = 0; i < N; i++) {
        c.coeffs[i] += lifted.coeffs[i];
        sum += c.coeffs[i];
    }
    while ((sum + k * N) % Q != 0) {
        k++;
    }
    for (int i = 0; i < N; i++) {
        c.coeffs[i] += (uint16_t)k;
    }
    reference_pack_q(ct, &c);
}

static void expect_hash(const uint8_t *message, size_t length, const char *what) {
    uint8_t ss[SHARED_SECRET_BYTES], expected[SHARED_SECRET_BYTES];
    keccak_sponge sponge;
    sha3_256(&sponge, expected, message, length);
    CHECK(NS(crypto_kem_dec)(ss, ct, sk) == 0 && memcmp(ss, expected, sizeof ss) == 0, "wrong secret: %s", what);
}

static void expect_accepted(const poly *r, const poly *m, const char *what) {
    uint8_t message[PLAINTEXT_BYTES];
    reference_pack_trits(message, r);
    reference_pack_trits(message + PACKED_TRIT_BYTES, m);
    expect_hash(message, sizeof message, what);
}

static void expect_rejected(const char *what) {
    uint8_t message[REJECTION_KEY_BYTES + CIPHERTEXT_BYTES];
    memcpy(message, sk + SECRET_KEY_BYTES - REJECTION_KEY_BYTES, REJECTION_KEY_BYTES);
    memcpy(message + REJECTION_KEY_BYTES, ct, sizeof ct);
    expect_hash(message, sizeof message, what);
}

/* Decryption must find this very r and m, or the ciphertext might be rejected for another reason. */
static void expect_rejected_as(const poly *r, const poly *m, const char *what) {
    static workspace w;
    CHECK(pke_decrypt(ct, sk, &w) == UINT32_MAX, "accepted: %s", what);
    for (int i = 0; i < N; i++) {
        CHECK(w.m.coeffs[i] == m->coeffs[i] && residue(coeff(&w.r, i) - coeff(r, i), Q) == 0, "not alone: %s", what);
    }
    expect_rejected(what);
}

/* `ones` coefficients of 1 from the bottom, and `minus_ones` of -1 from the top. */
static poly with_weights(int ones, int minus_ones) {
    poly m = {{0}};
    for (int i = 0; i < N - 1; i++) {
        m.coeffs[i] = (uint16_t)((i < ones) - (N - 2 - i < minus_ones));
    }
    return m;
}

static void check_weights(const poly *r) {
    static const int changes[][2] = {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 0}, {0, -1}, {-WEIGHT / 2, -WEIGHT / 2}};
    for (size_t i = 0; i < sizeof changes / sizeof changes[0]; i++) {
        const poly m = with_weights(WEIGHT / 2 + changes[i][0], WEIGHT / 2 + changes[i][1]);
        encrypt(r, &m);
        expect_rejected_as(r, &m, "the weight of m");
    }
}

static void check_each_rejection(uint64_t *seed) {
    static const int positions[] = {0, 1, N / 2, N - 3, N - 2}, values[] = {2, -2, 3, -3, 4, -4};
    const poly r = random_ternary(seed), m = NTRU_HRSS ? random_ternary(seed) : with_weights(WEIGHT / 2, WEIGHT / 2);
    uint8_t coins[KEYPAIR_COIN_BYTES];

    random_fill(seed, coins, sizeof coins);
    for (int i = 0; i < (N - 1) / 2; i++) {
        coins[N - 2 - i] = (uint8_t)residue(-coins[i], 3); /* f(1) = 0 */
    }
    CHECK(NS(crypto_kem_keypair_derand)(pk, sk, coins) == 0, "keypair");
    encrypt(&r, &m);
    expect_accepted(&r, &m, "before any change");

    for (int bit = (N - 1) * NTRU_LOG_Q; bit < 8 * CIPHERTEXT_BYTES; bit++) {
        ct[bit / 8] ^= (uint8_t)(1 << bit % 8);
        expect_rejected_as(&r, &m, "a spare bit");
        ct[bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    for (int i = 0; i < 5 * 6; i++) {
        poly large = r;
        large.coeffs[positions[i / 6]] = (uint16_t)values[i % 6];
        encrypt(&large, &m);
        expect_rejected_as(&large, &m, "a coefficient of r");
    }
    if (!NTRU_HRSS) {
        check_weights(&r);
    }

    memset(ct, 0xff, sizeof ct);
    expect_rejected("all ones");
    memset(ct, 0, sizeof ct);
    if (NTRU_HRSS) {
        expect_accepted(&(poly) {
            {
                0
            }
        }, &(poly) {
            {
                0
            }
        }, "zero");
    } else {
        expect_rejected("zero");
    }
}

/* Coins that make an iid polynomial all 1, all -1, alternating or a sawtooth, and sort keys that repeat. */
static void extreme_coins(uint8_t *coins, size_t length, int shape) {
    for (size_t i = 0; i < length; i++) {
        const size_t shapes[] = {1, 254, 1 + i % 2, i % 3};
        coins[i] = (uint8_t)shapes[shape];
    }
}

/* The schemes never fail to decrypt, not even where c f comes closest to q/2. */
static void check_extreme_exchanges(void) {
    for (int key = 0; key < 4; key++) {
        uint8_t coins[KEYPAIR_COIN_BYTES], sent[CIPHERTEXT_BYTES], ss[SHARED_SECRET_BYTES], received[SHARED_SECRET_BYTES];
        extreme_coins(coins, sizeof coins, key);
        CHECK(NS(crypto_kem_keypair_derand)(pk, sk, coins) == 0, "keypair");
        for (int plaintext = 0; plaintext < 4; plaintext++) {
            sort_keys keys;
            poly r, m;
            extreme_coins(coins, sizeof coins, plaintext);
            sample_plaintext(&r, &m, coins, &keys);
            encrypt(&r, &m);
            expect_accepted(&r, &m, "extreme coefficients");
            CHECK(NS(crypto_kem_enc_derand)(sent, ss, pk, coins) == 0 && memcmp(sent, ct, sizeof ct) == 0, "enc");
            CHECK(NS(crypto_kem_dec)(received, ct, sk) == 0 && memcmp(received, ss, sizeof ss) == 0, "dec");
        }
    }
}

void check_kem(void) {
    uint64_t seed = 3;
    check_each_rejection(&seed);
    check_extreme_exchanges();
}
