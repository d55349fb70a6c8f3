/* Generated from src/saber/kem.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AMX /* for tools that lack the Makefile's flags */
/*
 * Saber (round 3): the encryption scheme and its Fujisaki-Okamoto transform.
 *
 *     pk = b | seed of A      sk = s | pk | H(pk) | z      ct = b' | c
 *
 * Most of the time goes on Keccak, and the longest sponge is the one that makes A. So every hash is a job
 * in one queue, whose jobs share a vector permutation: A grows beside whichever hash is being waited for.
 * Each polynomial of b or b' is computed as soon as its part of A exists, and hashed beside the rest of A.
 */
#include "api.h"

#include <string.h>

#include "ct/operation.h"
#include "keccak/queue.h"
#include "mul.h"
#include "pack.h"
#include "randombytes.h"

#define HASH_BYTES 32
#define SK_PUBLIC_KEY VECTOR_Q_BYTES
#define SK_KEY_HASH (SK_PUBLIC_KEY + PUBLIC_KEY_BYTES)
#define SK_REJECTION_KEY (SK_KEY_HASH + HASH_BYTES)
#define SPILL_BYTES (MUL_SPILL_BYTES + KECCAK_SPILL_BYTES)

STATIC_ASSERT(PUBLIC_KEY_BYTES == VECTOR_P_BYTES + SEED_BYTES, public_key_layout);
STATIC_ASSERT(SECRET_KEY_BYTES == SK_REJECTION_KEY + SEED_BYTES, secret_key_layout);
STATIC_ASSERT(CIPHERTEXT_BYTES == VECTOR_P_BYTES + PACKED_BYTES(SABER_ET), ciphertext_layout);

typedef struct {
    UNIT_ALIGNED mul_space mul;

    UNIT_ALIGNED uint8_t matrix[SABER_L * VECTOR_Q_BYTES]; /* A, packed */
    keccak_queue queue;
    keccak_job matrix_job;

    struct {
        poly spare;
        keccak_job long_job;   /* H(pk) or H(ct) */
        keccak_job short_job[2];
        uint8_t noise[SABER_L * NOISE_BYTES];
        uint8_t message[SEED_BYTES + HASH_BYTES]; /* m | H(pk) */
        uint8_t key[SEED_BYTES + HASH_BYTES];     /* K | r, then K | H(ct) */
        uint8_t rejection[SEED_BYTES + HASH_BYTES];
        uint8_t candidates[2][SHARED_SECRET_BYTES];
        uint8_t ct[CIPHERTEXT_BYTES];
    } secret;
} workspace;

static void wipe(workspace *w) {
    ct_wipe(&w->mul.secret, sizeof w->mul.secret);
    ct_wipe(&w->secret, sizeof w->secret);
}

static void push_sha3_256(workspace *w, keccak_job *job, uint8_t *out, const uint8_t *in, size_t length) {
    keccak_push_hash(&w->queue, job, KECCAK_SHA3_256, out, HASH_BYTES, in, length);
}

static void push_matrix(workspace *w, const uint8_t *seed) {
    keccak_push_hash(&w->queue, &w->matrix_job, KECCAK_SHAKE128, w->matrix, sizeof w->matrix, seed, SEED_BYTES);
}

static void push_noise(workspace *w, const uint8_t *seed) {
    keccak_push_hash(&w->queue, &w->secret.short_job[0], KECCAK_SHAKE128, w->secret.noise, sizeof w->secret.noise,
                     seed, SEED_BYTES);
}

/* Samples the secret vector from the noise that was pushed, and packs it if `packed` is not NULL. */
static void sample_vector(workspace *w, uint8_t *packed) {
    keccak_wait(&w->queue, &w->secret.short_job[0]);
    for (size_t j = 0; j < SABER_L; j++) {
        sample_secret(&w->secret.spare, w->secret.noise + j * NOISE_BYTES);
        mul_set_secret(&w->mul, j, &w->secret.spare);
        if (packed != NULL) {
            pack_q(packed + j * POLY_Q_BYTES, &w->secret.spare);
        }
    }
}

/* Packs the rounded product of the secret vector and entries first, first + stride, ... of A. */
static void multiply_matrix(workspace *w, uint8_t out[POLY_P_BYTES], size_t first, size_t stride) {
    size_t last = first + (SABER_L - 1) * stride;
    keccak_wait_until(&w->queue, &w->matrix_job, w->matrix + (last + 1) * POLY_Q_BYTES);
    for (size_t j = 0; j < SABER_L; j++) {
        unpack_q(&w->mul.row[j], w->matrix + (first + j * stride) * POLY_Q_BYTES);
    }
    mul_inner(&w->mul, ROUND_TO_P);
    pack_p(out, &w->mul.secret.result);
}

/* The product of the secret vector and a packed vector mod p. */
static poly *multiply_vector(workspace *w, const uint8_t packed[VECTOR_P_BYTES]) {
    for (size_t j = 0; j < SABER_L; j++) {
        unpack_p(&w->mul.row[j], packed + j * POLY_P_BYTES);
    }
    mul_inner(&w->mul, 0);
    return &w->mul.secret.result;
}

/* Opens the long hash, to which hash_piece appends. */
static void hash_open(workspace *w) {
    keccak_push_hash(&w->queue, &w->secret.long_job, KECCAK_SHA3_256, NULL, 0, w->matrix, 0);
}

static void hash_piece(workspace *w, const uint8_t *piece, size_t length) {
    keccak_wait(&w->queue, &w->secret.long_job);
    keccak_push(&w->queue, &w->secret.long_job, NULL, 0, piece, length);
}

static void hash_close(workspace *w, uint8_t digest[HASH_BYTES], const uint8_t *piece, size_t length) {
    keccak_wait(&w->queue, &w->secret.long_job);
    keccak_push(&w->queue, &w->secret.long_job, digest, HASH_BYTES, piece, length);
    keccak_drain(&w->queue);
}

/* K | r = G(m | H(pk)); then s' from r. */
static void derive_from_message(workspace *w) {
    keccak_push_hash(&w->queue, &w->secret.short_job[0], KECCAK_SHA3_512, w->secret.key, sizeof w->secret.key,
                     w->secret.message, sizeof w->secret.message);
    keccak_wait(&w->queue, &w->secret.short_job[0]);
    push_noise(w, w->secret.key + SEED_BYTES);
    sample_vector(w, NULL);
}

/* Writes c, the end of a ciphertext. */
static void encrypt_message(workspace *w, uint8_t *ct, const uint8_t *pk) {
    hide_message(ct + VECTOR_P_BYTES, w->secret.message, multiply_vector(w, pk), &w->secret.spare);
}

static NOINLINE void make_keypair(workspace *w, uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    uint8_t *seed = pk + VECTOR_P_BYTES;

    keccak_queue_init(&w->queue);
    push_noise(w, coins + SEED_BYTES);
    keccak_push_hash(&w->queue, &w->secret.short_job[1], KECCAK_SHAKE128, seed, SEED_BYTES, coins, SEED_BYTES);
    keccak_wait(&w->queue, &w->secret.short_job[1]);
    ct_declassify(seed, SEED_BYTES); /* part of the public key */
    push_matrix(w, seed);
    sample_vector(w, sk);

    hash_open(w);
    mul_begin();
    for (size_t i = 0; i < SABER_L; i++) {
        multiply_matrix(w, pk + i * POLY_P_BYTES, i, SABER_L); /* a column: b = A^T s */
        hash_piece(w, pk + i * POLY_P_BYTES, POLY_P_BYTES);
    }
    mul_end();
    hash_close(w, sk + SK_KEY_HASH, seed, SEED_BYTES);
    memcpy(sk + SK_PUBLIC_KEY, pk, PUBLIC_KEY_BYTES);
    memcpy(sk + SK_REJECTION_KEY, coins + KEYPAIR_COIN_BYTES - SEED_BYTES, SEED_BYTES);
}

static NOINLINE void encapsulate(workspace *w, uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    keccak_queue_init(&w->queue);
    push_matrix(w, pk + VECTOR_P_BYTES);
    push_sha3_256(w, &w->secret.short_job[0], w->secret.message, coins, SEED_BYTES);
    push_sha3_256(w, &w->secret.long_job, w->secret.message + SEED_BYTES, pk, PUBLIC_KEY_BYTES);
    if (SABER_L == 2) {
        /* Only LightSaber's A is shorter than the chain of hashes, so there A yields its lane to m. */
        keccak_promote(&w->queue, &w->secret.short_job[0]);
    }
    keccak_wait(&w->queue, &w->secret.long_job);
    keccak_wait(&w->queue, &w->secret.short_job[0]);
    derive_from_message(w);

    hash_open(w);
    mul_begin();
    for (size_t i = 0; i < SABER_L; i++) {
        multiply_matrix(w, ct + i * POLY_P_BYTES, i * SABER_L, 1);
        hash_piece(w, ct + i * POLY_P_BYTES, POLY_P_BYTES);
    }
    encrypt_message(w, ct, pk);
    mul_end();
    hash_close(w, w->secret.key + SEED_BYTES, ct + VECTOR_P_BYTES, CIPHERTEXT_BYTES - VECTOR_P_BYTES);
    sha3_256(&w->secret.long_job.sponge, ss, w->secret.key, sizeof w->secret.key);
}

static NOINLINE void decapsulate(workspace *w, uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    const uint8_t *pk = sk + SK_PUBLIC_KEY;
    ct_declassify(pk, PUBLIC_KEY_BYTES); /* the secret key's copy of the public key */

    keccak_queue_init(&w->queue);
    push_matrix(w, pk + VECTOR_P_BYTES);
    push_sha3_256(w, &w->secret.long_job, w->secret.rejection + SEED_BYTES, ct, CIPHERTEXT_BYTES);

    for (size_t j = 0; j < SABER_L; j++) {
        unpack_secret(&w->secret.spare, sk + j * POLY_Q_BYTES);
        mul_set_secret(&w->mul, j, &w->secret.spare);
    }
    mul_begin();
    recover_message(w->secret.message, ct + VECTOR_P_BYTES, multiply_vector(w, ct), &w->secret.spare);
    memcpy(w->secret.message + SEED_BYTES, sk + SK_KEY_HASH, HASH_BYTES);
    derive_from_message(w);

    /* Both possible answers are hashed now, beside A: choosing first would cost a permutation at the end. */
    keccak_wait(&w->queue, &w->secret.long_job);
    memcpy(w->secret.rejection, sk + SK_REJECTION_KEY, SEED_BYTES);
    memcpy(w->secret.key + SEED_BYTES, w->secret.rejection + SEED_BYTES, HASH_BYTES);
    push_sha3_256(w, &w->secret.short_job[0], w->secret.candidates[0], w->secret.key, sizeof w->secret.key);
    push_sha3_256(w, &w->secret.short_job[1], w->secret.candidates[1], w->secret.rejection, sizeof w->secret.rejection);
    keccak_drain(&w->queue);

    for (size_t i = 0; i < SABER_L; i++) {
        multiply_matrix(w, w->secret.ct + i * POLY_P_BYTES, i * SABER_L, 1);
    }
    encrypt_message(w, w->secret.ct, pk);
    mul_end();

    ct_copy_if(w->secret.candidates[0], w->secret.candidates[1], SHARED_SECRET_BYTES,
               ct_differ_mask(ct, w->secret.ct, CIPHERTEXT_BYTES));
    memcpy(ss, w->secret.candidates[0], SHARED_SECRET_BYTES);
}

int NS(crypto_kem_keypair_derand)(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    workspace w;
    operation op = operation_begin();
    make_keypair(&w, pk, sk, coins);
    wipe(&w);
    operation_end(op, SPILL_BYTES);
    return 0;
}

int NS(crypto_kem_enc_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    workspace w;
    operation op = operation_begin();
    encapsulate(&w, ct, ss, pk, coins);
    wipe(&w);
    operation_end(op, SPILL_BYTES);
    return 0;
}

int NS(crypto_kem_dec)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    workspace w;
    operation op = operation_begin();
    decapsulate(&w, ss, ct, sk);
    wipe(&w);
    operation_end(op, SPILL_BYTES);
    return 0;
}

/* One request for each seed, as the known answers require. */
static int draw_seeds(uint8_t *coins, size_t length) {
    for (size_t i = 0; i < length; i += SEED_BYTES) {
        if (PQCLEAN_randombytes(coins + i, SEED_BYTES) != 0) {
            return -1;
        }
    }
    return 0;
}

int NS(crypto_kem_keypair)(uint8_t *pk, uint8_t *sk) {
    uint8_t coins[KEYPAIR_COIN_BYTES];
    int result = draw_seeds(coins, sizeof coins);
    if (result == 0) {
        result = NS(crypto_kem_keypair_derand)(pk, sk, coins);
    } else {
        memset(pk, 0, PUBLIC_KEY_BYTES);
        memset(sk, 0, SECRET_KEY_BYTES);
    }
    ct_wipe(coins, sizeof coins);
    return result;
}

int NS(crypto_kem_enc)(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    uint8_t coins[ENC_COIN_BYTES];
    int result = draw_seeds(coins, sizeof coins);
    if (result == 0) {
        result = NS(crypto_kem_enc_derand)(ct, ss, pk, coins);
    } else {
        memset(ct, 0, CIPHERTEXT_BYTES);
        memset(ss, 0, SHARED_SECRET_BYTES);
    }
    ct_wipe(coins, sizeof coins);
    return result;
}
