/* Generated from src/mlkem/kem.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2 /* for tools that lack the Makefile's flags */
/* ML-KEM (FIPS 203, sections 6 and 7), with the standard's input checks. */
#include "params.h"

#include "api.h"
#include "ct/operation.h"
#include "pke.h"
#include "randombytes.h"

/* sk = s | pk | H(pk) | z */
#define SK_PUBLIC_KEY VECTOR_BYTES
#define SK_HASH (SK_PUBLIC_KEY + PUBLIC_KEY_BYTES)
#define SK_REJECTION_SEED (SK_HASH + HASH_BYTES)

#define SPILL_BYTES (KECCAK_SPILL_BYTES + 512)

typedef struct {
    pke_secret pke;
    keccak_job g;
    uint8_t coins[KEYPAIR_COIN_BYTES];
    uint8_t g_output[2 * SEED_BYTES]; /* rho and sigma, or the shared secret and the noise's seed */
} secrets;

typedef struct {
    keccak_job j;
    uint8_t rejection[SHARED_SECRET_BYTES];
    uint8_t message[MESSAGE_BYTES];
    uint8_t ct[CIPHERTEXT_BYTES];
} dec_secrets;

typedef struct {
    secrets hidden;
    pke_public shown;
    uint8_t key_hash[HASH_BYTES];
} workspace;

/* G(seed | suffix), ahead of whatever else is queued. */
static void hash_g(workspace *w, const uint8_t seed[SEED_BYTES], const uint8_t *suffix, size_t suffix_length) {
    keccak_job *g = &w->hidden.g;
    keccak_init(&g->sponge, KECCAK_SHA3_512);
    keccak_prefix(&g->sponge, seed, SEED_BYTES);
    keccak_push(&w->shown.queue, g, w->hidden.g_output, sizeof w->hidden.g_output, suffix, suffix_length);
    keccak_wait(&w->shown.queue, g);
}

/* Queues H(pk) and then the matrix, which fills the lanes beside it. */
static void load_key(workspace *w, const uint8_t *pk) {
    keccak_push_hash(&w->shown.queue, &w->shown.key_hash, KECCAK_SHA3_256, w->key_hash, HASH_BYTES, pk, PUBLIC_KEY_BYTES);
    pke_load_key(pk, &w->shown);
}

/* Returns the caller's coins, or else fresh ones; NULL if the generator fails. */
static const uint8_t *get_coins(workspace *w, const uint8_t *coins, size_t length) {
    if (coins != NULL) {
        return coins;
    }
    if (PQCLEAN_randombytes(w->hidden.coins, length) != 0) {
        return NULL;
    }
    return w->hidden.coins;
}

static NOINLINE int keypair_body(uint8_t *pk, uint8_t *sk, const uint8_t *given_coins, workspace *w) {
    const uint8_t rank = MLKEM_K;
    const uint8_t *coins = get_coins(w, given_coins, KEYPAIR_COIN_BYTES);
    if (coins == NULL) {
        return -1;
    }
    keccak_queue_init(&w->shown.queue);
    hash_g(w, coins, &rank, 1);
    memmove(sk + SK_REJECTION_SEED, coins + SEED_BYTES, SEED_BYTES);
    pke_keypair(pk, sk, sk + SK_HASH, w->hidden.g_output, &w->shown, &w->hidden.pke);
    memcpy(sk + SK_PUBLIC_KEY, pk, PUBLIC_KEY_BYTES);
    return 0;
}

static NOINLINE int enc_body(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *given_coins, workspace *w) {
    const uint8_t *message = get_coins(w, given_coins, ENC_COIN_BYTES);
    if (message == NULL) {
        return -1;
    }
    keccak_queue_init(&w->shown.queue);
    load_key(w, pk);
    if (!poly_within(w->shown.t.coeffs, (size_t)MLKEM_K * MLKEM_N, 0, MLKEM_Q - 1)) {
        return -1; /* the modulus check of section 7.2 */
    }
    keccak_wait(&w->shown.queue, &w->shown.key_hash);
    hash_g(w, message, w->key_hash, HASH_BYTES);
    pke_queue_noise(w->hidden.g_output + SHARED_SECRET_BYTES, &w->shown, &w->hidden.pke);
    pke_encrypt(ct, message, &w->shown, &w->hidden.pke);
    memcpy(ss, w->hidden.g_output, SHARED_SECRET_BYTES);
    return 0;
}

/* ss may overlap ct or sk, so it is written last. */
static NOINLINE int dec_body(uint8_t *ss, const uint8_t *ct, const uint8_t *sk, workspace *w, dec_secrets *d) {
    keccak_queue *queue = &w->shown.queue;
    uint8_t *accepted = w->hidden.g_output;

    ct_declassify(sk + SK_PUBLIC_KEY, PUBLIC_KEY_BYTES + HASH_BYTES); /* the public key and its hash */
    keccak_queue_init(queue);
    keccak_init(&d->j.sponge, KECCAK_SHAKE256);
    keccak_prefix(&d->j.sponge, sk + SK_REJECTION_SEED, SEED_BYTES);
    keccak_push(queue, &d->j, d->rejection, SHARED_SECRET_BYTES, ct, CIPHERTEXT_BYTES);
    load_key(w, sk + SK_PUBLIC_KEY);

    pke_decrypt(d->message, ct, sk, &w->hidden.pke);
    hash_g(w, d->message, sk + SK_HASH, HASH_BYTES);
    pke_queue_noise(accepted + SHARED_SECRET_BYTES, &w->shown, &w->hidden.pke);
    keccak_wait(queue, &w->shown.key_hash);
    if (ct_differ_mask(w->key_hash, sk + SK_HASH, HASH_BYTES) != 0) {
        return -1; /* the hash check of section 7.3 */
    }
    pke_encrypt(d->ct, d->message, &w->shown, &w->hidden.pke);

    ct_copy_if(accepted, d->rejection, SHARED_SECRET_BYTES, ct_differ_mask(ct, d->ct, CIPHERTEXT_BYTES));
    memcpy(ss, accepted, SHARED_SECRET_BYTES);
    return 0;
}

int NS(crypto_kem_keypair_derand)(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    workspace w;
    operation op = operation_begin();
    int result = keypair_body(pk, sk, coins, &w);
    if (result != 0) {
        memset(pk, 0, PUBLIC_KEY_BYTES);
        memset(sk, 0, SECRET_KEY_BYTES);
    }
    ct_wipe(&w.hidden, sizeof w.hidden);
    operation_end(op, SPILL_BYTES);
    return result;
}

int NS(crypto_kem_enc_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    workspace w;
    operation op = operation_begin();
    int result = enc_body(ct, ss, pk, coins, &w);
    if (result != 0) {
        memset(ct, 0, CIPHERTEXT_BYTES);
        memset(ss, 0, SHARED_SECRET_BYTES);
    }
    ct_wipe(&w.hidden, sizeof w.hidden);
    operation_end(op, SPILL_BYTES);
    return result;
}

int NS(crypto_kem_dec)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    workspace w;
    dec_secrets d;
    operation op = operation_begin();
    int result = dec_body(ss, ct, sk, &w, &d);
    if (result != 0) {
        memset(ss, 0, SHARED_SECRET_BYTES);
    }
    ct_wipe(&w.hidden, sizeof w.hidden);
    ct_wipe(&d, sizeof d);
    operation_end(op, SPILL_BYTES);
    return result;
}

int NS(crypto_kem_keypair)(uint8_t *pk, uint8_t *sk) {
    return NS(crypto_kem_keypair_derand)(pk, sk, NULL);
}

int NS(crypto_kem_enc)(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    return NS(crypto_kem_enc_derand)(ct, ss, pk, NULL);
}
