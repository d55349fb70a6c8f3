/* Generated from src/sntrup/keypair.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
/*
 * Key generation: h = g / (3 f) mod q. Keys are made in groups that share their inversions, by
 * Montgomery's trick (Bernstein, Brumley, Chen and Tuveri, "OpenSSLNTRU"); a single key is a group of one.
 */
#include "api.h"
#include "params.h"

#include "cofactors.h"
#include "ct/operation.h"
#include "invert.h"
#include "mul.h"
#include "scheme.h"

#define GROUP_KEYS 32

/* Sharing the inversion mod 3 costs six products a key, half of them to test g, and pays from this many keys. */
#define SHARE_MOD_3_KEYS 8

#define SPILL_BYTES 4096

typedef struct {
    poly f, g, g_inverse;
} key_factors;

typedef struct {
    poly shared;
    union {
        sample_coins coins;
        r3_invert_scratch invert_3;
        rq_invert_scratch invert_q;
        radix_scratch radix;
        struct {
            sha512_state state;
            uint8_t message[HASH_ROOM(RQ_BYTES)];
        } hash;
    } step;
} keypair_scratch;

typedef struct {
    keypair_scratch cpu UNIT_ALIGNED;
    mul_scratch mul UNIT_ALIGNED;
} workspace;

/* All ones if g has no inverse mod 3. */
static uint32_t singular_mask(const poly *g, workspace *w) {
    poly *product = &w->cpu.shared;
    uint32_t singular = 0;
    mul_begin();
    for (size_t k = 0; k < COFACTORS; k++) {
        uint16_t any = 0;
        small_decode(product, cofactors[k]);
        r3_mul(product, product, g, &w->mul);
        for (size_t i = 0; i < POLY_LENGTH; i++) {
            any |= (uint16_t)product->coeffs[i];
        }
        singular |= ct_zero_mask32(any);
    }
    mul_end();
    return singular;
}

/* Draws g, f and rho. In a small group g is tested by inverting it. */
static int draw_key(key_factors *key, uint8_t *rho, size_t group, const uint8_t **coins, workspace *w) {
    sample_coins *sample = &w->cpu.step.coins;
    uint32_t singular;
    do {
        if (draw(sample->bytes, SAMPLE_BYTES, coins) != 0) {
            return -1;
        }
        small_sample(&key->g, sample);
        if (group < SHARE_MOD_3_KEYS) {
            singular = r3_invert(&key->g_inverse, &key->g, &w->cpu.step.invert_3);
        } else {
            singular = singular_mask(&key->g, w);
        }
        /* A singular g is thrown away, and says nothing about the next one. */
        ct_declassify(&singular, sizeof singular);
    } while (singular && *coins == NULL); /* a caller's coins hold only one g for each key */

    if (singular || draw(sample->bytes, SAMPLE_BYTES, coins) != 0) {
        return -1;
    }
    short_sample(&key->f, sample);
    return draw(rho, SMALL_BYTES, coins);
}

/* Inverts each g mod 3. With G(i) the product of the first i of them, 1 / g_i = G(i) / G(i + 1). */
static void invert_group(key_factors *keys, size_t count, workspace *w) {
    poly *shared = &keys[0].g_inverse;
    *shared = keys[0].g;
    for (size_t i = 1; i < count; i++) {
        keys[i].g_inverse = *shared;
        r3_mul(shared, shared, &keys[i].g, &w->mul);
    }
    r3_invert(shared, shared, &w->cpu.step.invert_3);
    for (size_t i = count - 1; i > 0; i--) {
        r3_mul(&keys[i].g_inverse, &keys[i].g_inverse, shared, &w->mul);
        r3_mul(shared, shared, &keys[i].g, &w->mul);
    }
}

/* Replaces each g by h. With F(i) the product of the first i of the f, h_i = g_i F(i) / (3 F(i + 1)). */
static void divide_group(key_factors *keys, size_t count, workspace *w) {
    poly *shared = &w->cpu.shared;
    *shared = keys[0].f;
    for (size_t i = 1; i < count; i++) {
        rq_mul_small(&keys[i].g, shared, &keys[i].g, &w->mul);
        rq_mul_small(shared, shared, &keys[i].f, &w->mul);
    }
    rq_invert_triple(shared, shared, &w->cpu.step.invert_q, &w->mul);
    for (size_t i = count - 1; i > 0; i--) {
        rq_mul(&keys[i].g, shared, &keys[i].g, &w->mul);
        rq_mul_small(shared, shared, &keys[i].f, &w->mul);
    }
    rq_mul_small(&keys[0].g, shared, &keys[0].g, &w->mul);
}

/* Writes all but rho. The key's g has become h. */
static void write_key(uint8_t *pk, uint8_t *sk, const key_factors *key, keypair_scratch *s) {
    small_encode(sk + SK_F, &key->f);
    small_encode(sk + SK_G_INVERSE, &key->g_inverse);
    rq_encode(pk, &key->g, &s->step.radix);
    memcpy(sk + SK_PUBLIC_KEY, pk, RQ_BYTES);

    memcpy(s->step.hash.message + 1, pk, RQ_BYTES);
    hash_start(&s->step.hash.state, s->step.hash.message, HASH_PUBLIC_KEY, RQ_BYTES);
    sha512_absorb(&s->step.hash.state, s->step.hash.message, HASH_BLOCKS(RQ_BYTES));
    sha512_digest(sk + SK_KEY_HASH, HASH_BYTES, &s->step.hash.state);
}

static size_t group_size(size_t keys_left) {
    if (keys_left < GROUP_KEYS) {
        return keys_left;
    }
    return GROUP_KEYS;
}

static NOINLINE int make_keys(uint8_t *pk, uint8_t *sk, size_t count, const uint8_t *coins, key_factors *keys,
                              workspace *w) {
    for (size_t first = 0; first < count; first += GROUP_KEYS) {
        size_t size = group_size(count - first);
        for (size_t i = 0; i < size; i++) {
            if (draw_key(&keys[i], sk + (first + i) * SECRET_KEY_BYTES + SK_RHO, size, &coins, w) != 0) {
                ct_wipe(pk, count * PUBLIC_KEY_BYTES);
                ct_wipe(sk, count * SECRET_KEY_BYTES);
                return -1;
            }
        }
        mul_begin();
        if (size >= SHARE_MOD_3_KEYS) {
            invert_group(keys, size, w);
        }
        divide_group(keys, size, w);
        mul_end();
        for (size_t i = 0; i < size; i++) {
            write_key(pk + (first + i) * PUBLIC_KEY_BYTES, sk + (first + i) * SECRET_KEY_BYTES, &keys[i], &w->cpu);
        }
    }
    return 0;
}

/* `keys` has room for one group. */
static NOINLINE int generate(uint8_t *pk, uint8_t *sk, size_t count, const uint8_t *coins, key_factors *keys) {
    workspace w;
    operation op = operation_begin();
    int result = make_keys(pk, sk, count, coins, keys, &w);
    ct_wipe(keys, group_size(count) * sizeof(*keys));
    ct_wipe(&w.cpu, sizeof w.cpu);
    ct_wipe(&w.mul, sizeof w.mul);
    operation_end(op, SPILL_BYTES);
    return result;
}

int NS(crypto_kem_keypair_derand)(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    key_factors key;
    return generate(pk, sk, 1, coins, &key);
}

int NS(crypto_kem_keypair)(uint8_t *pk, uint8_t *sk) {
    return NS(crypto_kem_keypair_derand)(pk, sk, NULL);
}

int NS(crypto_kem_keypair_batch_derand)(uint8_t *pk, uint8_t *sk, size_t count, const uint8_t *coins) {
    key_factors keys[GROUP_KEYS];
    return generate(pk, sk, count, coins, keys);
}

int NS(crypto_kem_keypair_batch)(uint8_t *pk, uint8_t *sk, size_t count) {
    return NS(crypto_kem_keypair_batch_derand)(pk, sk, count, NULL);
}
