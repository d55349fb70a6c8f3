/* A key exchange through the installed library.
 *
 *     cc exchange.c $(pkg-config --cflags --libs amxkem) -o exchange
 *     ./exchange ml-kem-768
 */
#include <amxkem.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int usage(void) {
    fprintf(stderr, "usage: exchange SET [IMPLEMENTATION]\nsets:");
    for (size_t i = 0; amxkem_list(i) != NULL; i++) {
        fprintf(stderr, " %s", amxkem_list(i));
    }
    fprintf(stderr, "\n");
    return 2;
}

static int exchange(const amxkem *kem) {
    const size_t pk_length = amxkem_size(kem, AMXKEM_PUBLIC_KEY);
    const size_t sk_length = amxkem_size(kem, AMXKEM_SECRET_KEY);
    const size_t ct_length = amxkem_size(kem, AMXKEM_CIPHERTEXT);
    const size_t ss_length = amxkem_size(kem, AMXKEM_SHARED_SECRET);
    uint8_t *pk = malloc(pk_length), *sk = malloc(sk_length), *ct = malloc(ct_length);
    uint8_t *bob_ss = malloc(ss_length), *alice_ss = malloc(ss_length);
    int agree = 0;

    /* Alice publishes pk. Bob answers with ct, which only her sk can open.
     * A failed malloc shows as AMXKEM_ERROR_NULL. */
    int error = amxkem_keypair(kem, pk, pk_length, sk, sk_length, NULL);
    if (error == AMXKEM_OK) {
        error = amxkem_enc(kem, ct, ct_length, bob_ss, ss_length, pk, pk_length, NULL);
    }
    if (error == AMXKEM_OK) {
        error = amxkem_dec(kem, alice_ss, ss_length, ct, ct_length, sk, sk_length);
    }

    if (error == AMXKEM_OK) {
        agree = memcmp(alice_ss, bob_ss, ss_length) == 0;
        printf("%s on %s: public key %zu bytes, ciphertext %zu bytes, the %zu-byte secrets %s\n",
               amxkem_name(kem), amxkem_implementation(kem), pk_length, ct_length, ss_length,
               agree ? "agree" : "DIFFER");
    } else {
        fprintf(stderr, "exchange: %s\n", amxkem_strerror(error));
    }

    /* A program that lives on would wipe sk and the secrets first. */
    free(pk);
    free(sk);
    free(ct);
    free(bob_ss);
    free(alice_ss);
    return agree ? 0 : 1;
}

int main(int argc, char **argv) {
    const amxkem *kem;
    int error;

    if (argc < 2 || argc > 3) {
        return usage();
    }
    error = amxkem_find(&kem, argv[1], argc == 3 ? argv[2] : NULL);
    if (error != AMXKEM_OK) {
        fprintf(stderr, "exchange: %s: %s\n", argv[1], amxkem_strerror(error));
        return error == AMXKEM_ERROR_SET ? usage() : 1;
    }
    return exchange(kem);
}
