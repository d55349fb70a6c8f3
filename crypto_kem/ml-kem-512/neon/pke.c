/* Generated from src/mlkem/pke.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
#include "pke.h"

#include "ct/ct.h"

#define U_BYTES POLY_BYTES(MLKEM_DU)

static void sample_transformed(int16_t r[MLKEM_N], const noise_stream *noise) {
    poly_sample_noise(r, noise->bytes, MLKEM_ETA1);
    poly_ntt(r);
}

/* H(pk) is the longest chain of permutations, so t is made row by row, and each row is hashed
 * beside the sampling of the next. */
void pke_keypair(uint8_t *pk, uint8_t *s, uint8_t hash[HASH_BYTES], const uint8_t seeds[2 * SEED_BYTES],
                 pke_public *shown, pke_secret *hidden) {
    keccak_queue *queue = &shown->queue;
    noise_stream *noise = hidden->input.noise;
    uint8_t *rho = pk + VECTOR_BYTES;

    memcpy(rho, seeds, SEED_BYTES);
    ct_declassify(rho, SEED_BYTES); /* part of the public key */
    for (size_t i = 0; i < MLKEM_K; i++) {
        for (size_t j = 0; j < MLKEM_K; j++) {
            entry_queue(queue, &shown->matrix[i][j], rho, j, i);
        }
        for (size_t j = 0; i == 0 && j < MLKEM_K; j++) {
            noise_queue(queue, &noise[j], seeds + SEED_BYTES, j, MLKEM_ETA1); /* s */
        }
        noise_queue(queue, &noise[MLKEM_K + i], seeds + SEED_BYTES, MLKEM_K + i, MLKEM_ETA1); /* e */
    }

    keccak_init(&shown->key_hash.sponge, KECCAK_SHA3_256);
    for (size_t i = 0; i < MLKEM_K; i++) {
        uint8_t *t = pk + i * POLY_BYTES(12);
        for (size_t j = 0; j < MLKEM_K; j++) {
            keccak_wait(queue, &shown->matrix[i][j].job);
        }
        for (size_t j = 0; i == 0 && j < MLKEM_K; j++) {
            keccak_wait(queue, &noise[j].job);
            sample_transformed(hidden->term, &noise[j]);
            poly_prepare(&hidden->vector[j], hidden->term);
            poly_pack(s + j * POLY_BYTES(12), hidden->term);
        }
        keccak_wait(queue, &noise[MLKEM_K + i].job);
        sample_transformed(hidden->term, &noise[MLKEM_K + i]);
        row_sample(&shown->row, shown->matrix[i], &shown->queue);
        poly_dot(hidden->product, shown->row.coeffs, hidden->vector);
        poly_pack_sum(t, hidden->product, hidden->term);
        ct_declassify(t, POLY_BYTES(12)); /* part of the public key */

        if (i > 0) {
            keccak_wait(queue, &shown->key_hash);
        }
        if (i < MLKEM_K - 1) {
            keccak_push(queue, &shown->key_hash, NULL, 0, t, POLY_BYTES(12));
            keccak_promote(queue, &shown->key_hash);
        } else {
            keccak_absorb(&shown->key_hash.sponge, t, POLY_BYTES(12) + SEED_BYTES);
        }
    }
    keccak_squeeze(&shown->key_hash.sponge, hash, HASH_BYTES);
}

void pke_load_key(const uint8_t *pk, pke_public *shown) {
    for (size_t i = 0; i < MLKEM_K; i++) {
        poly_unpack(shown->t.coeffs + i * MLKEM_N, pk + i * POLY_BYTES(12));
        for (size_t j = 0; j < MLKEM_K; j++) {
            entry_queue(&shown->queue, &shown->matrix[i][j], pk + VECTOR_BYTES, i, j); /* transposed */
        }
    }
}

/* y, then e1 and e2. */
void pke_queue_noise(const uint8_t seed[SEED_BYTES], pke_public *shown, pke_secret *hidden) {
    for (size_t i = 0; i < MLKEM_K; i++) {
        noise_queue(&shown->queue, &hidden->input.noise[i], seed, i, MLKEM_ETA1);
    }
    for (size_t i = MLKEM_K; i <= 2 * (size_t)MLKEM_K; i++) {
        noise_queue(&shown->queue, &hidden->input.noise[i], seed, i, MLKEM_ETA2);
    }
}

void pke_encrypt(uint8_t *ct, const uint8_t message[MESSAGE_BYTES], pke_public *shown, pke_secret *hidden) {
    const noise_stream *y = hidden->input.noise, *e = y + MLKEM_K;

    keccak_drain(&shown->queue);
    for (size_t i = 0; i < MLKEM_K; i++) {
        sample_transformed(hidden->term, &y[i]);
        poly_prepare(&hidden->vector[i], hidden->term);
    }
    for (size_t i = 0; i < MLKEM_K; i++) {
        row_sample(&shown->row, shown->matrix[i], &shown->queue);
        poly_sample_noise(hidden->term, e[i].bytes, MLKEM_ETA2);
        poly_dot(hidden->product, shown->row.coeffs, hidden->vector);
        poly_inverse_ntt(hidden->product);
        poly_compress_u(ct + i * U_BYTES, hidden->product, hidden->term);
    }
    poly_sample_noise(hidden->term, e[MLKEM_K].bytes, MLKEM_ETA2);
    poly_dot(hidden->product, shown->t.coeffs, hidden->vector);
    poly_add_message(hidden->term, message);
    poly_inverse_ntt(hidden->product);
    poly_compress_v(ct + MLKEM_K * U_BYTES, hidden->product, hidden->term);
}

void pke_decrypt(uint8_t message[MESSAGE_BYTES], const uint8_t *ct, const uint8_t *s, pke_secret *hidden) {
    for (size_t i = 0; i < MLKEM_K; i++) {
        poly_decompress_u(hidden->term, ct + i * U_BYTES);
        poly_ntt(hidden->term);
        poly_unpack(hidden->input.s + i * MLKEM_N, s + i * POLY_BYTES(12));
        poly_prepare(&hidden->vector[i], hidden->term);
    }
    poly_dot(hidden->product, hidden->input.s, hidden->vector);
    poly_inverse_ntt(hidden->product);
    poly_decompress_v(hidden->term, ct + MLKEM_K * U_BYTES);
    poly_compress_message(message, hidden->term, hidden->product);
}
