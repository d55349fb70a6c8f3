/* Independent hashes, sharing the lanes of a vector permutation.
 *
 * Each step advances the jobs nearest the front by one block. A job keeps its state in memory
 * between steps, so jobs of any rates and lengths mix, and one can overtake another at no cost:
 *
 *     keccak_queue_init(&queue);
 *     keccak_push_hash(&queue, &slow, KECCAK_SHAKE128, matrix, sizeof matrix, seed, 32);
 *     keccak_push_hash(&queue, &quick, KECCAK_SHA3_256, digest, 32, message, length);
 *     keccak_wait(&queue, &quick);    the matrix has advanced beside it
 *     keccak_push_hash(&queue, &quick, KECCAK_SHA3_512, key, 64, digest, 32);
 *     keccak_drain(&queue);
 *
 * Until a job has finished, leave it, its input and its output alone. It holds secrets if they do.
 */
#ifndef AMXKEM_KECCAK_QUEUE_H
#define AMXKEM_KECCAK_QUEUE_H

#include "keccak/keccak.h"

typedef struct keccak_job {
    keccak_sponge sponge;
    struct keccak_job *next;
    const uint8_t *from; /* where the state is; NULL once the job has finished */
    uint8_t *to;         /* where the next step puts it */
    const uint8_t *in;
    size_t in_length;
    uint8_t *out;
    size_t out_length;
} keccak_job;

typedef struct {
    keccak_job *front;
    keccak_job **end; /* the null link after the last job */
} keccak_queue;

static inline void keccak_queue_init(keccak_queue *queue) {
    queue->front = NULL;
    queue->end = &queue->front;
}

/* Queues, at the back, keccak_absorb(in) and then keccak_squeeze(out) on job->sponge.
 * A finished job can be pushed again, or its sponge used directly.
 *  - With out_length = 0 the input stays open; with in_length = 0 an output can be continued.
 *  - With out = job->sponge.state, the first block is left in place instead of being copied. */
#define keccak_push COMMON(keccak_push)
void keccak_push(keccak_queue *queue, keccak_job *job, uint8_t *out, size_t out_length,
                 const uint8_t *in, size_t in_length);

/* A cheaper keccak_push for a sponge that holds all its input, such as a seed. out_length > 0. */
static ALWAYS_INLINE void keccak_push_seeded(keccak_queue *queue, keccak_job *job, uint8_t *out, size_t out_length) {
    keccak_pad(&job->sponge);
    job->next = NULL;
    job->from = job->to = job->sponge.state;
    if (out_length >= KECCAK_STATE_BYTES) {
        job->to = out;
    }
    job->out = out;
    job->out_length = out_length;
    *queue->end = job;
    queue->end = &job->next;
}

static ALWAYS_INLINE void keccak_push_hash(keccak_queue *queue, keccak_job *job, keccak_function function,
        uint8_t *out, size_t out_length, const uint8_t *in, size_t in_length) {
    keccak_init(&job->sponge, function);
    keccak_push(queue, job, out, out_length, in, in_length);
}

/* Moves a job to the front, unless it has finished. */
#define keccak_promote COMMON(keccak_promote)
void keccak_promote(keccak_queue *queue, keccak_job *job);

/* Finishes one job as soon as possible: promotes it, and fills the other lanes from the front. */
#define keccak_wait COMMON(keccak_wait)
void keccak_wait(keccak_queue *queue, keccak_job *job);

/* The same, but only until the job's output is final below `end`. That part may then be read. */
#define keccak_wait_until COMMON(keccak_wait_until)
void keccak_wait_until(keccak_queue *queue, keccak_job *job, const uint8_t *end);

/* Finishes every job. Lanes idle least if the longest jobs were pushed first. */
#define keccak_drain COMMON(keccak_drain)
void keccak_drain(keccak_queue *queue);

#endif
