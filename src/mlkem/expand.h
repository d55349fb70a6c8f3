/* The matrix and the noise. Their hashes are queued early, and read once they have finished. */
#ifndef MLKEM_EXPAND_H
#define MLKEM_EXPAND_H

#include "poly.h"

#include "keccak/queue.h"

#define SEED_BYTES 32

/* k polynomials, and room for the last one's sampler to overshoot. */
typedef struct {
    ALIGNED(64) int16_t coeffs[MLKEM_K * MLKEM_N + BLOCK_CANDIDATES];
} poly_row;

/* Three blocks hold 256 coefficients with probability 0.992. */
typedef struct {
    keccak_job job;
    uint8_t bytes[UNIFORM_BLOCKS * SHAKE128_RATE];
} entry_stream;

typedef struct {
    keccak_job job;
    uint8_t bytes[64 * MLKEM_ETA1];
} noise_stream;

/* Queues SHAKE128(rho, x, y). */
static ALWAYS_INLINE void entry_queue(keccak_queue *queue, entry_stream *entry, const uint8_t *rho, size_t x, size_t y) {
    const uint8_t index[2] = {(uint8_t)x, (uint8_t)y};
    OPAQUE(entry); /* short offsets from one base let stores pair up */
    keccak_init(&entry->job.sponge, KECCAK_SHAKE128);
    keccak_prefix(&entry->job.sponge, rho, SEED_BYTES);
    keccak_prefix(&entry->job.sponge, index, sizeof index);
    keccak_push_seeded(queue, &entry->job, entry->bytes, sizeof entry->bytes);
}

/* Queues PRF_eta(seed, counter). */
static ALWAYS_INLINE void noise_queue(keccak_queue *queue, noise_stream *noise, const uint8_t *seed, size_t counter, size_t eta) {
    const uint8_t index = (uint8_t)counter;
    OPAQUE(noise);
    keccak_init(&noise->job.sponge, KECCAK_SHAKE256);
    keccak_prefix(&noise->job.sponge, seed, SEED_BYTES);
    keccak_prefix(&noise->job.sponge, &index, 1);
    keccak_push_seeded(queue, &noise->job, noise->bytes, 64 * eta);
}

/* The entries must have finished. Any further block shares its step with what is still queued. */
static inline void row_sample(poly_row *row, entry_stream entries[MLKEM_K], keccak_queue *queue) {
    for (size_t j = 0; j < MLKEM_K; j++) {
        int16_t *out = row->coeffs + j * MLKEM_N;
        size_t count = poly_sample_uniform(out, entries[j].bytes, UNIFORM_BLOCKS);
        while (count < MLKEM_N) {
            keccak_push(queue, &entries[j].job, entries[j].bytes, SHAKE128_RATE, NULL, 0);
            keccak_wait(queue, &entries[j].job);
            count += poly_sample_uniform(out + count, entries[j].bytes, 1);
        }
    }
}

#endif
