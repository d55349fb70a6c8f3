/*
 * Writes the bytes behind the hashes of test/data/kem.json.
 *
 *     known_answers nist                    entry 0 of NIST's .rsp file
 *     known_answers transcript SEED ROUNDS  keys, ciphertext and secret, and the secrets of five bad ciphertexts
 */
#include <string.h>

#include "drbg/drbg.h"
#include "harness/check.h"
#include "harness/kem.h"
#include "randombytes.h"

/* splitmix64 as one continuous string, however it is cut into requests. */
struct stream {
    uint64_t state, word;
    unsigned left;
};

static uint8_t pk[KEM_MAX_BYTES], sk[KEM_MAX_BYTES], ct[KEM_MAX_BYTES], bad[KEM_MAX_BYTES];
static uint8_t ss[KEM_MAX_SECRET_BYTES], opened[KEM_MAX_SECRET_BYTES];
static struct stream coins, faults;
static drbg nist_generator;
static int use_nist_generator;

static void draw(struct stream *stream, uint8_t *out, size_t length) {
    for (size_t i = 0; i < length; i++, stream->word >>= 8, stream->left--) {
        if (stream->left == 0) {
            stream->word = random_word(&stream->state);
            stream->left = 8;
        }
        out[i] = (uint8_t)stream->word;
    }
}

int PQCLEAN_randombytes(uint8_t *out, size_t length) {
    if (use_nist_generator) {
        drbg_generate(&nist_generator, out, length);
    } else {
        draw(&coins, out, length);
    }
    return 0;
}

static void exchange(const struct kem *kem) {
    CHECK(kem->keypair(pk, sk) == 0, "keypair failed");
    CHECK(kem->enc(ct, ss, pk) == 0, "enc failed");
    CHECK(kem->dec(opened, ct, sk) == 0, "dec failed");
}

static void print_hex(const char *name, const uint8_t *data, size_t length) {
    printf("%s = ", name);
    for (size_t i = 0; i < 2 * length; i++) {
        putchar_unlocked("0123456789ABCDEF"[data[i / 2] >> (i % 2 ? 0 : 4) & 15]);
    }
    putchar('\n');
}

static void nist_entry(const struct kem *kem) {
    uint8_t seed[48];
    for (size_t i = 0; i < sizeof seed; i++) {
        seed[i] = (uint8_t)i;
    }
    use_nist_generator = 1;
    drbg_seed(&nist_generator, seed);
    drbg_generate(&nist_generator, seed, sizeof seed);
    drbg_seed(&nist_generator, seed);
    exchange(kem);
    puts("count = 0");
    print_hex("seed", seed, sizeof seed);
    print_hex("pk", pk, kem->pk_bytes);
    print_hex("sk", sk, kem->sk_bytes);
    print_hex("ct", ct, kem->ct_bytes);
    print_hex("ss", ss, kem->ss_bytes);
    CHECK(memcmp(ss, opened, kem->ss_bytes) == 0, "enc and dec disagree");
}

static void emit(const uint8_t *data, size_t length) {
    CHECK(fwrite(data, 1, length, stdout) == length, "cannot write");
}

static void emit_secret_of_bad(const struct kem *kem) {
    memset(opened, 0xa5, sizeof opened); /* so that a skipped write shows */
    CHECK(kem->dec(opened, bad, sk) == 0, "dec must reject implicitly");
    emit(opened, kem->ss_bytes);
}

static void emit_secret_of_flip(const struct kem *kem, size_t bit) {
    memcpy(bad, ct, kem->ct_bytes);
    bad[bit / 8] ^= (uint8_t)(1U << bit % 8);
    emit_secret_of_bad(kem);
}

static void transcript_round(const struct kem *kem) {
    uint8_t position[4];
    exchange(kem);
    CHECK(memcmp(ss, opened, kem->ss_bytes) == 0, "enc and dec disagree");
    emit(pk, kem->pk_bytes);
    emit(sk, kem->sk_bytes);
    emit(ct, kem->ct_bytes);
    emit(ss, kem->ss_bytes);

    draw(&faults, position, sizeof position);
    uint32_t bit = position[0] | position[1] << 8 | position[2] << 16 | (uint32_t)position[3] << 24;
    emit_secret_of_flip(kem, bit % (8 * kem->ct_bytes));
    emit_secret_of_flip(kem, 8 * kem->ct_bytes - 1);
    memset(bad, 0x00, kem->ct_bytes);
    emit_secret_of_bad(kem);
    memset(bad, 0xff, kem->ct_bytes);
    emit_secret_of_bad(kem);
    draw(&faults, bad, kem->ct_bytes);
    emit_secret_of_bad(kem);
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "nist") == 0) {
        nist_entry(kems[0]);
        return 0;
    }
    CHECK(argc == 4 && strcmp(argv[1], "transcript") == 0, "usage: known_answers nist | transcript SEED ROUNDS");
    coins.state = strtoull(argv[2], NULL, 10);
    faults.state = ~coins.state;
    for (long round = strtol(argv[3], NULL, 10); round > 0; round--) {
        transcript_round(kems[0]);
    }
    return 0;
}
