/*
 * Applies one function of a directory to each record on standard input, and prints the results.
 * A polynomial is p little-endian 16-bit words. Random bytes come from standard input too.
 */
#include <string.h>

#include "api.h"
#include "harness/check.h"
#include "invert.h"
#include "mul.h"
#include "scheme.h"

static poly a, b;
static mul_scratch scratch UNIT_ALIGNED;
static radix_scratch radix;

int PQCLEAN_randombytes(uint8_t *out, size_t length) {
    return fread(out, 1, length, stdin) == length ? 0 : -1;
}

/* Buffers have their exact size, so that AddressSanitizer sees any overrun. */
static uint8_t *blank(size_t length) {
    uint8_t *bytes = malloc(length ? length : 1);
    CHECK(bytes, "out of memory");
    return memset(bytes, 0xa5, length);
}

static uint8_t *take(size_t length) {
    uint8_t *bytes = blank(length);
    CHECK(fread(bytes, 1, length, stdin) == length, "the record is short");
    return bytes;
}

static void give(uint8_t *bytes, size_t length) {
    fwrite(bytes, 1, length, stdout);
    free(bytes);
}

static void take_poly(poly *out) {
    memset(out, 0, sizeof * out);
    CHECK(fread(out->coeffs, 2, SNTRUP_P, stdin) == SNTRUP_P, "the record is short");
}

static void give_poly(const poly *in) {
    for (size_t i = SNTRUP_P; i < POLY_LENGTH; i++) {
        CHECK(in->coeffs[i] == 0, "padding coefficient %zu is %d", i, in->coeffs[i]);
    }
    fwrite(in->coeffs, 2, SNTRUP_P, stdout);
}

static void multiply(void (*mul)(poly *, const poly *, const poly *, mul_scratch *)) {
    static poly product;
    take_poly(&a);
    take_poly(&b);
    memset(&scratch, 0x7f, sizeof scratch);
    mul_begin();
    mul(&product, &a, &b, &scratch);
    mul(&b, &a, &b, &scratch);
    mul_end();
    CHECK(memcmp(&product, &b, sizeof b) == 0, "the product differs in place");
    give_poly(&product);
}

static void invert_q(void) {
    static rq_invert_scratch room;
    memset(&room, 0x7f, sizeof room);
    take_poly(&a);
    memset(&scratch, 0x7f, sizeof scratch);
    mul_begin();
    rq_invert_triple(&a, &a, &room, &scratch);
    mul_end();
    give_poly(&a);
}

/* Gives 0 if there is no inverse. */
static void invert_3(void) {
    static r3_invert_scratch room;
    memset(&room, 0x7f, sizeof room);
    take_poly(&a);
    if (r3_invert(&a, &a, &room)) {
        memset(&a, 0, sizeof a);
    }
    give_poly(&a);
}

static void encode(void (*function)(uint8_t *, const poly *, radix_scratch *), size_t length) {
    uint8_t *bytes = blank(length);
    take_poly(&a);
    function(bytes, &a, &radix);
    give(bytes, length);
}

static void decode(void (*function)(poly *, const uint8_t *, radix_scratch *), size_t length) {
    uint8_t *bytes = take(length);
    function(&a, bytes, &radix);
    free(bytes);
    give_poly(&a);
}

static void decode_small(poly *out, const uint8_t *in, radix_scratch *unused) {
    (void)unused;
    small_decode(out, in);
}

static void change(void (*function)(poly *)) {
    take_poly(&a);
    function(&a);
    give_poly(&a);
}

static void enc(void) {
    uint8_t *pk = take(PUBLIC_KEY_BYTES), *ct = blank(CIPHERTEXT_BYTES), *ss = blank(SHARED_SECRET_BYTES);
    CHECK(NS(crypto_kem_enc)(ct, ss, pk) == 0, "enc failed");
    free(pk);
    give(ct, CIPHERTEXT_BYTES);
    give(ss, SHARED_SECRET_BYTES);
}

static void dec(void) {
    uint8_t *sk = take(SECRET_KEY_BYTES), *ct = take(CIPHERTEXT_BYTES), *ss = blank(SHARED_SECRET_BYTES);
    CHECK(NS(crypto_kem_dec)(ss, ct, sk) == 0, "dec failed");
    free(sk);
    free(ct);
    give(ss, SHARED_SECRET_BYTES);
}

/* Prints the status as a byte, the public keys, and the secret keys. */
static void make_keys(const char *how, size_t count) {
    uint8_t *pk = blank(count * PUBLIC_KEY_BYTES), *sk = blank(count * SECRET_KEY_BYTES);
    uint8_t *coins = strstr(how, "derand") ? take(count * KEYPAIR_COIN_BYTES) : NULL;
    int status = 0;
    if (strstr(how, "batch")) {
        status = coins ? NS(crypto_kem_keypair_batch_derand)(pk, sk, count, coins) : NS(crypto_kem_keypair_batch)(pk, sk, count);
    } else {
        for (size_t i = 0; i < count; i++) {
            uint8_t *one_pk = pk + i * PUBLIC_KEY_BYTES, *one_sk = sk + i * SECRET_KEY_BYTES;
            status |= coins ? NS(crypto_kem_keypair_derand)(one_pk, one_sk, coins + i * KEYPAIR_COIN_BYTES)
                      : NS(crypto_kem_keypair)(one_pk, one_sk);
        }
    }
    free(coins);
    putchar(status);
    give(pk, count * PUBLIC_KEY_BYTES);
    give(sk, count * SECRET_KEY_BYTES);
}

#define ON(word, call) if (strcmp(name, word) == 0) { call; return; }

static void serve(const char *name) {
    ON("rq_mul", multiply(rq_mul))
    ON("rq_mul_small", multiply(rq_mul_small))
    ON("r3_mul", multiply(r3_mul))
    ON("rq_invert_triple", invert_q())
    ON("r3_invert", invert_3())
    ON("rq_encode", encode(rq_encode, RQ_BYTES))
    ON("rq_decode", decode(rq_decode, RQ_BYTES))
    ON("thirds_encode", encode(thirds_encode, THIRDS_BYTES))
    ON("thirds_decode", decode(thirds_decode, THIRDS_BYTES))
    ON("small_decode", decode(decode_small, SMALL_BYTES))
    ON("round_to_thirds", change(poly_round_to_thirds))
    ON("times9_mod3", change(poly_times9_mod3))
    ON("short_or_default", change(short_or_default))
    ON("enc", enc())
    ON("dec", dec())
    CHECK(0, "no function is called %s", name);
}

int main(int argc, char **argv) {
    CHECK(argc == 3, "usage: serve FUNCTION RECORDS, or serve keypair[_batch][_derand] KEYS");
    size_t count = strtoul(argv[2], NULL, 10);
    if (strstr(argv[1], "keypair")) {
        make_keys(argv[1], count);
    } else {
        for (size_t i = 0; i < count; i++) {
            serve(argv[1]);
        }
    }
    CHECK(getchar() == EOF, "some input was not used");
    return 0;
}
