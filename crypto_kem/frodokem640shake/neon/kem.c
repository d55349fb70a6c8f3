/* Generated from src/frodo/kem.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
/* FrodoKEM (round 3, unsalted): FrodoPKE under the Fujisaki-Okamoto transform with implicit rejection.
 *
 *     pk = seedA | B        sk = s | pk | S^T | pkh        ct = B' | C
 */
#include "api.h"
#include "pke.h"

#include <string.h>

#include "ct/ct.h"
#include "ct/operation.h"
#include "randombytes.h"

#define SK_PUBLIC_KEY FRODO_SEED_BYTES
#define SK_MATRIX (SK_PUBLIC_KEY + PUBLIC_KEY_BYTES)
#define SK_HASH (SK_MATRIX + SECRET_MATRIX_BYTES)

/* The deepest callee is the bitsliced AES, with its blocks and its sliced key. */
#define SPILL_BYTES 10240

STATIC_ASSERT(SK_HASH + FRODO_SEED_BYTES == SECRET_KEY_BYTES, secret_key_is_complete);
STATIC_ASSERT(CIPHERTEXT_BYTES <= sizeof(matrix), ciphertext_fits_a_matrix);

/* The arguments of any operation. Without coins, it draws them. */
typedef struct {
    uint8_t *new_pk, *new_sk, *new_ct, *ss;
    const uint8_t *pk, *sk, *ct, *coins;
} request;

static int take_coins(uint8_t *out, const uint8_t *coins, size_t index, size_t length) {
    if (coins == NULL) {
        return PQCLEAN_randombytes(out, length);
    }
    memcpy(out, coins + length * index, length);
    return 0;
}

/* The coins are s | seedSE | z, and seedA = XOF(z). */
static NOINLINE int generate(const batch *b, const request *r) {
    uint8_t *coins = b->items->seeds, *pk = r->new_pk, *sk = r->new_sk;
    keccak_sponge *hash = &b->items->hash.sponge;

    if (take_coins(coins, r->coins, 0, KEYPAIR_COIN_BYTES) != 0) {
        memset(pk, 0, PUBLIC_KEY_BYTES);
        memset(sk, 0, SECRET_KEY_BYTES);
        return -1;
    }
    keccak_hash(hash, FRODO_XOF, pk, SEED_A_BYTES, coins + KEYPAIR_COIN_BYTES - SEED_A_BYTES, SEED_A_BYTES);
    keccak_init(hash, FRODO_XOF);
    keccak_prefix(hash, pk, SEED_A_BYTES);
    pke_keypair(b, pk, sk + SK_MATRIX, coins + FRODO_SEED_BYTES);
    keccak_squeeze(hash, sk + SK_HASH, FRODO_SEED_BYTES);
    memcpy(sk, coins, FRODO_SEED_BYTES);
    memcpy(sk + SK_PUBLIC_KEY, pk, PUBLIC_KEY_BYTES);
    return 0;
}

/* seedSE | k = XOF(pkh | message). Leaves each hash ready for a ciphertext. */
static void derive_seeds(const batch *b, const uint8_t *pkh) {
    for (item *it = b->items; it < b->items + b->count; it++) {
        keccak_init(&it->hash.sponge, FRODO_XOF);
        keccak_prefix(&it->hash.sponge, pkh, FRODO_SEED_BYTES);
        keccak_prefix(&it->hash.sponge, it->message, FRODO_SEED_BYTES);
        keccak_squeeze(&it->hash.sponge, it->seeds, (size_t)2 * FRODO_SEED_BYTES);
        keccak_init(&it->hash.sponge, FRODO_XOF);
    }
}

/* ss = XOF(ct | k), where each hash has absorbed its ct. */
static void derive_secrets(const batch *b, uint8_t *ss) {
    for (size_t i = 0; i < b->count; i++) {
        item *it = &b->items[i];
        keccak_absorb(&it->hash.sponge, it->seeds + FRODO_SEED_BYTES, FRODO_SEED_BYTES);
        keccak_squeeze(&it->hash.sponge, ss + SHARED_SECRET_BYTES * i, SHARED_SECRET_BYTES);
    }
}

static NOINLINE int encapsulate(const batch *b, const request *r) {
    uint8_t pkh[FRODO_SEED_BYTES];

    for (size_t i = 0; i < b->count; i++) {
        if (take_coins(b->items[i].message, r->coins, i, ENC_COIN_BYTES) != 0) {
            memset(r->new_ct, 0, CIPHERTEXT_BYTES * b->count);
            memset(r->ss, 0, SHARED_SECRET_BYTES * b->count);
            return -1;
        }
    }
    keccak_hash(&b->items->hash.sponge, FRODO_XOF, pkh, sizeof pkh, r->pk, PUBLIC_KEY_BYTES);
    derive_seeds(b, pkh);
    pke_encrypt(b, r->new_ct, r->new_ct, r->pk);
    derive_secrets(b, r->ss);
    return 0;
}

/* Packing is a bijection on matrices mod q, so comparing bytes compares the matrices. */
static NOINLINE int decapsulate(const batch *b, const request *r) {
    uint8_t *expected = (uint8_t *)b->secret;

    pke_decrypt(b, r->ct, r->sk + SK_MATRIX);
    derive_seeds(b, r->sk + SK_HASH);
    pke_encrypt(b, expected, r->ct, r->sk + SK_PUBLIC_KEY);
    for (size_t i = 0; i < b->count; i++) {
        size_t offset = CIPHERTEXT_BYTES * i;
        uint32_t forged = ct_differ_mask(r->ct + offset, expected + offset, CIPHERTEXT_BYTES);
        ct_copy_if(b->items[i].seeds + FRODO_SEED_BYTES, r->sk, FRODO_SEED_BYTES, forged); /* s replaces k */
    }
    derive_secrets(b, r->ss);
    return 0;
}

/* The tiles and the expander hold only A, which is public. */
#define WORKSPACE(count) struct { \
        UNIT_ALIGNED struct { \
            matrix secret[count], sum[count]; \
            uint16_t room[ROOM_ENTRIES(count)]; \
        } large; \
        tile_buffer tiles[TILE_BUFFERS]; \
        UNIT_ALIGNED expander a; \
        item items[count]; \
    }

typedef int body(const batch *b, const request *r);

/* Inlined, so that the frame below the workspace is the body's. */
static ALWAYS_INLINE int run(body *perform, const request *r, const batch *b) {
    operation op = operation_begin();
    int result = perform(b, r);

    ct_wipe(b->items, b->count * sizeof(item));
    ct_wipe(b->secret, b->count * sizeof(matrix));
    ct_wipe(b->sum, b->count * sizeof(matrix));
    ct_wipe(b->scratch.room, ROOM_ENTRIES(b->count) * sizeof(uint16_t));
    operation_end(op, SPILL_BYTES);
    return result;
}

static NOINLINE int run_one(body *perform, const request *r) {
    WORKSPACE(1) w;
    batch b = {1, w.items, w.large.secret, w.large.sum, &w.a, {w.tiles, w.large.room}};
    return run(perform, r, &b);
}

static NOINLINE int run_four(body *perform, const request *r) {
    WORKSPACE(FRODO_BATCH) w;
    batch b = {FRODO_BATCH, w.items, w.large.secret, w.large.sum, &w.a, {w.tiles, w.large.room}};
    return run(perform, r, &b);
}

/* NOLINTBEGIN(readability-non-const-parameter): the outputs are written through the request */
int NS(crypto_kem_keypair)(uint8_t *pk, uint8_t *sk) {
    request r = {.new_pk = pk, .new_sk = sk};
    return run_one(generate, &r);
}

int NS(crypto_kem_keypair_derand)(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    request r = {.new_pk = pk, .new_sk = sk, .coins = coins};
    return run_one(generate, &r);
}

int NS(crypto_kem_enc)(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    request r = {.new_ct = ct, .ss = ss, .pk = pk};
    return run_one(encapsulate, &r);
}

int NS(crypto_kem_enc_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    request r = {.new_ct = ct, .ss = ss, .pk = pk, .coins = coins};
    return run_one(encapsulate, &r);
}

int NS(crypto_kem_dec)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    request r = {.ss = ss, .ct = ct, .sk = sk};
    return run_one(decapsulate, &r);
}

int NS(crypto_kem_enc_4x)(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    request r = {.new_ct = ct, .ss = ss, .pk = pk};
    return run_four(encapsulate, &r);
}

int NS(crypto_kem_enc_4x_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    request r = {.new_ct = ct, .ss = ss, .pk = pk, .coins = coins};
    return run_four(encapsulate, &r);
}

int NS(crypto_kem_dec_4x)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    request r = {.ss = ss, .ct = ct, .sk = sk};
    return run_four(decapsulate, &r);
}
/* NOLINTEND(readability-non-const-parameter) */
