#include "keccak/queue.h"

#include "keccak/block.h"

/* While a whole state fits the output, it travels there, as in keccak_squeeze. */
static ALWAYS_INLINE void aim(keccak_job *job) {
    job->to = job->out_length >= KECCAK_STATE_BYTES ? job->out : job->sponge.state;
}

/* Absorbs up to the next permutation. Returns 0 if none is due. */
static ALWAYS_INLINE int feed(keccak_job *job) {
    keccak_sponge *sponge = &job->sponge;
    size_t position = sponge->position, room = sponge->rate - position;
    size_t taken = block_min(job->in_length, room);

    if (taken > 0) {
        const uint8_t *in = job->in;
        job->in = in + taken;
        job->in_length -= taken;
        block_xor(sponge->state + position, in, taken);
    }
    if (taken == room) {
        sponge->position = 0;
        return 1;
    }
    sponge->position = position + taken;
    if (job->out_length == 0) {
        return 0;
    }
    keccak_pad(sponge);
    aim(job);
    return 1;
}

/* Takes the block that a permutation has just made. Returns 0 if it was the last. */
static ALWAYS_INLINE int collect(keccak_job *job) {
    keccak_sponge *sponge = &job->sponge;
    size_t given = block_min(job->out_length, sponge->rate);
    uint8_t *out = job->out, *block = job->to;

    if (block != out) {
        block_copy(out, block, given);
    }
    if (given == job->out_length) {
        sponge->position = given;
        return 0;
    }
    job->from = block;
    job->out = out + given;
    job->out_length -= given;
    aim(job);
    return 1;
}

/* Takes what is left of a block that was squeezed in part. Returns 0 if that is enough. */
static NOINLINE int resume(keccak_job *job) {
    size_t given = block_min(job->out_length, job->sponge.rate - job->sponge.position);
    if (given > 0) {
        keccak_squeeze(&job->sponge, job->out, given);
        job->out += given;
        job->out_length -= given;
    }
    aim(job);
    return job->out_length > 0;
}

/* One permutation for each of the first `ways` jobs. The queue is not empty. */
static ALWAYS_INLINE void step(keccak_queue *queue, size_t ways) {
    const uint8_t *from[KECCAK_WAYS];
    uint8_t *to[KECCAK_WAYS];
    size_t count = 0;

    for (keccak_job *job = queue->front; count < ways && job != NULL; job = job->next, count++) {
        from[count] = job->from;
        to[count] = job->to;
    }
    /* The wide permutation can cost two quick ones, so it is not run part empty. */
    if (count < ways) {
        count = block_min(count, KECCAK_QUICK_WAYS);
    }
    keccak_permute_many(to, from, count);

    for (keccak_job **link = &queue->front; count > 0; count--) {
        keccak_job *job = *link;
        if (job->sponge.domain != 0 ? feed(job) : collect(job)) {
            link = &job->next;
        } else {
            job->from = NULL;
            *link = job->next;
            if (job->next == NULL) {
                queue->end = link;
            }
        }
    }
}

void keccak_push(keccak_queue *queue, keccak_job *job, uint8_t *out, size_t out_length,
                 const uint8_t *in, size_t in_length) {
    DEBUG_ASSERT(job->sponge.domain != 0 || (in_length == 0 && out != job->sponge.state));
    DEBUG_ASSERT(out != job->sponge.state || out_length <= job->sponge.rate);
    job->next = NULL;
    job->from = job->to = job->sponge.state;
    job->in = in;
    job->in_length = in_length;
    job->out = out;
    job->out_length = out_length;
    if (job->sponge.domain != 0 ? feed(job) : resume(job)) {
        *queue->end = job;
        queue->end = &job->next;
    } else {
        job->from = NULL;
    }
}

void keccak_promote(keccak_queue *queue, keccak_job *job) {
    if (job->from == NULL || job == queue->front) {
        return;
    }
    keccak_job *before = queue->front;
    while (before->next != job) {
        before = before->next;
    }
    before->next = job->next;
    if (job->next == NULL) {
        queue->end = &before->next;
    }
    job->next = queue->front;
    queue->front = job;
}

void keccak_wait(keccak_queue *queue, keccak_job *job) {
    keccak_promote(queue, job);
    while (job->from != NULL) {
        step(queue, KECCAK_QUICK_WAYS);
    }
}

void keccak_wait_until(keccak_queue *queue, keccak_job *job, const uint8_t *end) {
    keccak_promote(queue, job);
    while (job->from != NULL && job->out < end) {
        step(queue, KECCAK_QUICK_WAYS);
    }
}

void keccak_drain(keccak_queue *queue) {
    while (queue->front != NULL) {
        step(queue, KECCAK_WAYS);
    }
}
