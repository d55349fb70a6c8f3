/* The operations: check the arguments, call the scheme, zero the outputs on an error. */
#include "entry.h"
#include "generator.h"

#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A caller's buffer, and what it has to hold. */
typedef struct {
    const uint8_t *bytes;
    size_t length;
    size_t count;
    amxkem_item item;
} argument;

static int check(const amxkem *kem, const argument *arguments, size_t n, const amxkem_generator *generator) {
    if (kem == NULL || (generator != NULL && generator->fill == NULL)) {
        return AMXKEM_ERROR_NULL;
    }
    for (const argument *a = arguments; a < arguments + n; a++) {
        size_t required;

        if (a->bytes == NULL && (a->count != 0 || a->length != 0)) {
            return AMXKEM_ERROR_NULL;
        }
        if (__builtin_mul_overflow(a->count, kem->sizes[a->item], &required) || a->length != required) {
            return AMXKEM_ERROR_LENGTH;
        }
    }
    return AMXKEM_OK;
}

static int finish(int result, uint8_t *first, size_t first_length, uint8_t *second, size_t second_length) {
    if (result != AMXKEM_OK && first != NULL) {
        memset(first, 0, first_length);
    }
    if (result != AMXKEM_OK && second != NULL) {
        memset(second, 0, second_length);
    }
    return result;
}

/* Each *_each function returns nonzero at the first item that fails. */

static int keypair_each(const amxkem *kem, size_t count, uint8_t *pk, uint8_t *sk) {
    if (kem->keypair_batch != NULL && count > 1) {
        return kem->keypair_batch(pk, sk, count);
    }
    for (size_t i = 0; i < count; i++) {
        if (kem->keypair(pk + i * kem->sizes[AMXKEM_PUBLIC_KEY], sk + i * kem->sizes[AMXKEM_SECRET_KEY]) != 0) {
            return -1;
        }
    }
    return 0;
}

static int enc_each(const amxkem *kem, size_t count, uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    while (count > 0) {
        const int four = kem->enc_4x != NULL && count >= 4;
        const size_t step = four ? 4 : 1;

        if ((four ? kem->enc_4x : kem->enc)(ct, ss, pk) != 0) {
            return -1;
        }
        ct += step * kem->sizes[AMXKEM_CIPHERTEXT];
        ss += step * kem->sizes[AMXKEM_SHARED_SECRET];
        count -= step;
    }
    return 0;
}

static int dec_each(const amxkem *kem, size_t count, uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    while (count > 0) {
        const int four = kem->dec_4x != NULL && count >= 4;
        const size_t step = four ? 4 : 1;

        if ((four ? kem->dec_4x : kem->dec)(ss, ct, sk) != 0) {
            return -1;
        }
        ct += step * kem->sizes[AMXKEM_CIPHERTEXT];
        ss += step * kem->sizes[AMXKEM_SHARED_SECRET];
        count -= step;
    }
    return 0;
}

int amxkem_keypair_batch(const amxkem *kem, size_t count, uint8_t *pk, size_t pk_length,
                         uint8_t *sk, size_t sk_length, const amxkem_generator *generator) {
    const argument arguments[] = {
        {pk, pk_length, count, AMXKEM_PUBLIC_KEY},
        {sk, sk_length, count, AMXKEM_SECRET_KEY},
    };
    int result = check(kem, arguments, COUNT_OF(arguments), generator);

    if (result == AMXKEM_OK) {
        generator_scope scope;

        amxkem_internal_enter(&scope, generator);
        if (keypair_each(kem, count, pk, sk) != 0) {
            result = AMXKEM_ERROR_GENERATOR;
        }
        amxkem_internal_leave(&scope);
    }
    return finish(result, pk, pk_length, sk, sk_length);
}

int amxkem_enc_batch(const amxkem *kem, size_t count, uint8_t *ct, size_t ct_length,
                     uint8_t *ss, size_t ss_length, const uint8_t *pk, size_t pk_length,
                     const amxkem_generator *generator) {
    const argument arguments[] = {
        {ct, ct_length, count, AMXKEM_CIPHERTEXT},
        {ss, ss_length, count, AMXKEM_SHARED_SECRET},
        {pk, pk_length, 1, AMXKEM_PUBLIC_KEY},
    };
    int result = check(kem, arguments, COUNT_OF(arguments), generator);

    if (result == AMXKEM_OK) {
        generator_scope scope;

        amxkem_internal_enter(&scope, generator);
        if (enc_each(kem, count, ct, ss, pk) != 0) {
            result = scope.failed ? AMXKEM_ERROR_GENERATOR : AMXKEM_ERROR_KEY;
        }
        amxkem_internal_leave(&scope);
    }
    return finish(result, ct, ct_length, ss, ss_length);
}

int amxkem_dec_batch(const amxkem *kem, size_t count, uint8_t *ss, size_t ss_length,
                     const uint8_t *ct, size_t ct_length, const uint8_t *sk, size_t sk_length) {
    const argument arguments[] = {
        {ss, ss_length, count, AMXKEM_SHARED_SECRET},
        {ct, ct_length, count, AMXKEM_CIPHERTEXT},
        {sk, sk_length, 1, AMXKEM_SECRET_KEY},
    };
    int result = check(kem, arguments, COUNT_OF(arguments), NULL);

    if (result == AMXKEM_OK && dec_each(kem, count, ss, ct, sk) != 0) {
        result = AMXKEM_ERROR_KEY;
    }
    return finish(result, ss, ss_length, NULL, 0);
}

int amxkem_keypair(const amxkem *kem, uint8_t *pk, size_t pk_length,
                   uint8_t *sk, size_t sk_length, const amxkem_generator *generator) {
    return amxkem_keypair_batch(kem, 1, pk, pk_length, sk, sk_length, generator);
}

int amxkem_enc(const amxkem *kem, uint8_t *ct, size_t ct_length, uint8_t *ss, size_t ss_length,
               const uint8_t *pk, size_t pk_length, const amxkem_generator *generator) {
    return amxkem_enc_batch(kem, 1, ct, ct_length, ss, ss_length, pk, pk_length, generator);
}

int amxkem_dec(const amxkem *kem, uint8_t *ss, size_t ss_length,
               const uint8_t *ct, size_t ct_length, const uint8_t *sk, size_t sk_length) {
    return amxkem_dec_batch(kem, 1, ss, ss_length, ct, ct_length, sk, sk_length);
}

int amxkem_keypair_derand(const amxkem *kem, uint8_t *pk, size_t pk_length,
                          uint8_t *sk, size_t sk_length, const uint8_t *coins, size_t coins_length) {
    const argument arguments[] = {
        {pk, pk_length, 1, AMXKEM_PUBLIC_KEY},
        {sk, sk_length, 1, AMXKEM_SECRET_KEY},
        {coins, coins_length, 1, AMXKEM_KEYPAIR_COINS},
    };
    int result = check(kem, arguments, COUNT_OF(arguments), NULL);

    if (result == AMXKEM_OK && kem->keypair_derand(pk, sk, coins) != 0) {
        result = AMXKEM_ERROR_COINS;
    }
    return finish(result, pk, pk_length, sk, sk_length);
}

int amxkem_enc_derand(const amxkem *kem, uint8_t *ct, size_t ct_length, uint8_t *ss, size_t ss_length,
                      const uint8_t *pk, size_t pk_length, const uint8_t *coins, size_t coins_length) {
    const argument arguments[] = {
        {ct, ct_length, 1, AMXKEM_CIPHERTEXT},
        {ss, ss_length, 1, AMXKEM_SHARED_SECRET},
        {pk, pk_length, 1, AMXKEM_PUBLIC_KEY},
        {coins, coins_length, 1, AMXKEM_ENC_COINS},
    };
    int result = check(kem, arguments, COUNT_OF(arguments), NULL);

    if (result == AMXKEM_OK && kem->enc_derand(ct, ss, pk, coins) != 0) {
        result = AMXKEM_ERROR_KEY;
    }
    return finish(result, ct, ct_length, ss, ss_length);
}
