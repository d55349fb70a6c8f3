/* Puts the library behind harness/kem.h, for known_answers.c. It takes the set from the
 * environment variable SET, and names the implementation that it was given on stderr. */
#include "amxkem.h"
#include "harness/check.h"
#include "harness/kem.h"
#include "randombytes.h"

static const amxkem *found;
static struct kem row;
const struct kem *const kems[] = {&row, NULL};

static int fill(void *context, uint8_t *out, size_t length) {
    (void)context;
    return PQCLEAN_randombytes(out, length);
}

static const amxkem_generator generator = {fill, NULL};

static int keypair(uint8_t *pk, uint8_t *sk) {
    return amxkem_keypair(found, pk, row.pk_bytes, sk, row.sk_bytes, &generator);
}

static int enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    return amxkem_enc(found, ct, row.ct_bytes, ss, row.ss_bytes, pk, row.pk_bytes, &generator);
}

static int dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    return amxkem_dec(found, ss, row.ss_bytes, ct, row.ct_bytes, sk, row.sk_bytes);
}

__attribute__((constructor)) static void find(void) {
    int result = amxkem_find(&found, getenv("SET"), NULL);
    CHECK(result == AMXKEM_OK, "%s", amxkem_strerror(result));
    fprintf(stderr, "%s\n", amxkem_implementation(found));
    row = (struct kem) {
        .pk_bytes = amxkem_size(found, AMXKEM_PUBLIC_KEY), .sk_bytes = amxkem_size(found, AMXKEM_SECRET_KEY),
        .ct_bytes = amxkem_size(found, AMXKEM_CIPHERTEXT), .ss_bytes = amxkem_size(found, AMXKEM_SHARED_SECRET),
        .keypair = keypair, .enc = enc, .dec = dec,
    };
}
