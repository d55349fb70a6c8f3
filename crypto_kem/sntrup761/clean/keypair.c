/* Generated from src/sntrup/keypair.c; edit that and run `make generate`. */
/*
 * Key generation: h = g / (3 f) mod q. Keys are made in groups that share one inversion mod q, by
 * Montgomery's trick (Bernstein, Brumley, Chen and Tuveri, "OpenSSLNTRU"); a single key is a group of one.
 */
#include "api.h"
#include "params.h"

#include "ct/operation.h"
#include "invert.h"
#include "mul.h"
#include "scheme.h"

#define GROUP_KEYS 32
#define SPILL_BYTES 4096

typedef struct {
    poly f, g;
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
    keypair_scratch cpu;
    mul_scratch mul UNIT_ALIGNED;
} workspace;

/* Draws g, f and rho, and writes the parts of sk that do not depend on h. */
static int draw_key(uint8_t *sk, key_factors *key, const uint8_t **coins, keypair_scratch *s) {
    for (;;) {
        if (draw(s->step.coins.bytes, SAMPLE_BYTES, coins) != 0) {
            return -1;
        }
        small_sample(&key->g, &s->step.coins);
        uint32_t singular = r3_invert(&s->shared, &key->g, &s->step.invert_3);
        /* A singular g is thrown away, and says nothing about the next one. */
        ct_declassify(&singular, sizeof singular);
        if (!singular) {
            break;
        }
        if (*coins != NULL) {
            return -1; /* the caller's coins hold one g for each key */
        }
    }
    small_encode(sk + SK_G_INVERSE, &s->shared);

    if (draw(s->step.coins.bytes, SAMPLE_BYTES, coins) != 0) {
        return -1;
    }
    short_sample(&key->f, &s->step.coins);
    small_encode(sk + SK_F, &key->f);
    return draw(sk + SK_RHO, SMALL_BYTES, coins);
}

/* Replaces each g by h. With F(i) the product of the first i of the f, h_i = g_i F(i) / (3 F(i + 1)). */
static void divide_group(key_factors *keys, size_t count, workspace *w) {
    poly *shared = &w->cpu.shared;
    mul_begin();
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
    mul_end();
}

static void write_public_key(uint8_t *pk, uint8_t *sk, const poly *h, keypair_scratch *s) {
    rq_encode(pk, h, &s->step.radix);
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
            if (draw_key(sk + (first + i) * SECRET_KEY_BYTES, &keys[i], &coins, &w->cpu) != 0) {
                ct_wipe(pk, count * PUBLIC_KEY_BYTES);
                ct_wipe(sk, count * SECRET_KEY_BYTES);
                return -1;
            }
        }
        divide_group(keys, size, w);
        for (size_t i = 0; i < size; i++) {
            write_public_key(pk + (first + i) * PUBLIC_KEY_BYTES, sk + (first + i) * SECRET_KEY_BYTES, &keys[i].g, &w->cpu);
        }
    }
    return 0;
}

/* `keys` has room for one group. */
static NOINLINE int generate(uint8_t *pk, uint8_t *sk, size_t count, const uint8_t *coins, key_factors *keys) {
    workspace w;
    operation op = operation_begin();
    int result = make_keys(pk, sk, count, coins, keys, &w);
    ct_wipe(keys, group_size(count) * sizeof *keys);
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
