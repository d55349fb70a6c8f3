/* Prints hashes of a fixed message, made in every way that the module offers, as lines of
 *     way function in_length hex
 * for the test to compare with hashlib. Buffers are exact and odd, for the sanitizers. */
#include "base/bytes.h"
#include "keccak/queue.h"

#include <stdio.h>
#include <stdlib.h>

#define MAX_JOBS 19
#define MAX_LENGTH 700

static const keccak_function functions[4] = {KECCAK_SHAKE128, KECCAK_SHAKE256, KECCAK_SHA3_256, KECCAK_SHA3_512};
static const char *const names[4] = {"shake_128", "shake_256", "sha3_256", "sha3_512"};

typedef struct {
    size_t function, in_length, out_length;
    uint8_t *in, *out;
} task;

static size_t below(size_t bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(state >> 33) % bound;
}

static uint8_t *odd_buffer(size_t length) {
    uint8_t *buffer = malloc(length + 1);
    if (buffer == NULL) {
        abort();
    }
    return buffer + 1;
}

static task new_task(size_t function, size_t in_length, size_t out_length) {
    task t = {function, in_length, function < 2 ? out_length : 32 * (function - 1), odd_buffer(in_length), NULL};
    t.out = odd_buffer(t.out_length);
    for (size_t i = 0; i < in_length; i++) {
        t.in[i] = (uint8_t)(i * i + 7 * i + in_length);
    }
    return t;
}

static task random_task(void) {
    size_t function = below(4), in_length = below(MAX_LENGTH);
    return new_task(function, in_length, 1 + below(MAX_LENGTH));
}

static void report(const char *way, task t) {
    printf("%s %s %zu ", way, names[t.function], t.in_length);
    for (size_t i = 0; i < t.out_length; i++) {
        printf("%02x", t.out[i]);
    }
    printf("\n");
    free(t.in - 1);
    free(t.out - 1);
}

static void whole(task t) {
    keccak_sponge sponge;
    keccak_hash(&sponge, functions[t.function], t.out, t.out_length, t.in, t.in_length);
    report("whole", t);
}

static void in_pieces(task t) {
    keccak_sponge sponge;
    keccak_init(&sponge, functions[t.function]);
    for (size_t done = 0, piece; done < t.in_length; done += piece) {
        piece = below(t.in_length - done + 1);
        keccak_absorb(&sponge, t.in + done, piece);
    }
    for (size_t done = 0, piece; done < t.out_length; done += piece) {
        piece = below(t.out_length - done + 1);
        keccak_squeeze(&sponge, t.out + done, piece);
    }
    report("pieces", t);
}

/* Jobs with prefixes, split inputs, outputs left in place or continued, and random overtaking. */
static void queued(size_t count) {
    keccak_job jobs[MAX_JOBS];
    task tasks[MAX_JOBS];
    size_t given[MAX_JOBS];
    int in_place[MAX_JOBS];
    keccak_queue queue;

    keccak_queue_init(&queue);
    for (size_t i = 0; i < count; i++) {
        task t = tasks[i] = random_task();
        size_t done = below(t.in_length + 1) % SHA3_512_RATE;
        keccak_init(&jobs[i].sponge, functions[t.function]);
        keccak_prefix(&jobs[i].sponge, t.in, done);
        if (below(4) == 0) {
            size_t piece = below(t.in_length - done + 1);
            keccak_push(&queue, &jobs[i], NULL, 0, t.in + done, piece);
            keccak_wait(&queue, &jobs[i]);
            done += piece;
        }
        given[i] = below(2) ? t.out_length : 1 + below(t.out_length);
        in_place[i] = given[i] <= jobs[i].sponge.rate && below(2);
        uint8_t *out = in_place[i] ? jobs[i].sponge.state : t.out;
        if (below(4) == 0) {
            keccak_absorb(&jobs[i].sponge, t.in + done, t.in_length - done);
            keccak_push_seeded(&queue, &jobs[i], out, given[i]);
        } else {
            keccak_push(&queue, &jobs[i], out, given[i], t.in + done, t.in_length - done);
        }
        if (!in_place[i] && below(4) == 0) {
            task early = new_task(t.function % 2, t.in_length, 1 + below(given[i]));
            if (early.function == t.function) {
                keccak_wait_until(&queue, &jobs[i], t.out + early.out_length);
                memcpy(early.out, t.out, early.out_length);
                report("early", early);
            } else {
                whole(early);
            }
        }
        if (below(3) == 0) {
            keccak_promote(&queue, &jobs[below(i + 1)]);
        }
        if (below(8) == 0) {
            keccak_wait(&queue, &jobs[below(i + 1)]);
        }
    }
    keccak_drain(&queue);
    for (size_t i = 0; i < count; i++) {
        if (in_place[i]) {
            memcpy(tasks[i].out, jobs[i].sponge.state, given[i]);
        }
        if (below(2)) {
            keccak_squeeze(&jobs[i].sponge, tasks[i].out + given[i], tasks[i].out_length - given[i]);
        } else {
            keccak_push(&queue, &jobs[i], tasks[i].out + given[i], tasks[i].out_length - given[i], NULL, 0);
        }
    }
    keccak_drain(&queue);
    for (size_t i = 0; i < count; i++) {
        report("queue", tasks[i]);
    }
}

/* One block of SHAKE128 from each of `count` states (all, if interleaved), through the bare permutations. */
static void bare(size_t count, int interleaved) {
    count = interleaved ? KECCAK_WAYS : count;
    uint8_t *states[KECCAK_WAYS] = {0};
    const uint8_t *from[KECCAK_WAYS];
    uint64_t words[KECCAK_WORDS * KECCAK_WAYS];
    task tasks[KECCAK_WAYS];

    for (size_t way = 0; way < count; way++) {
        task t = tasks[way] = new_task(0, below(SHAKE128_RATE), SHAKE128_RATE);
        from[way] = states[way] = memset(odd_buffer(KECCAK_STATE_BYTES), 0, KECCAK_STATE_BYTES);
        memcpy(states[way], t.in, t.in_length);
        states[way][t.in_length] ^= 0x1f;
        states[way][SHAKE128_RATE - 1] ^= 0x80;
    }
    if (interleaved) {
        for (size_t i = 0; i < KECCAK_WORDS * KECCAK_WAYS; i++) {
            words[i] = load64_le(states[i % KECCAK_WAYS] + i / KECCAK_WAYS * 8);
        }
        keccak_permute_interleaved(words);
        for (size_t i = 0; i < KECCAK_WORDS * KECCAK_WAYS; i++) {
            store64_le(states[i % KECCAK_WAYS] + i / KECCAK_WAYS * 8, words[i]);
        }
    } else {
        keccak_permute_many(states, from, count);
    }
    for (size_t way = 0; way < count; way++) {
        memcpy(tasks[way].out, states[way], SHAKE128_RATE);
        free(states[way] - 1);
        report(interleaved ? "interleaved" : "many", tasks[way]);
    }
}

int main(void) {
    for (size_t function = 0; function < 4; function++) {
        for (size_t length = 0; length < 2 * SHAKE128_RATE + 40; length++) {
            whole(new_task(function, length, length + 1));
        }
    }
    for (size_t trial = 0; trial < 5 * MAX_JOBS; trial++) {
        in_pieces(random_task());
        queued(1 + trial % MAX_JOBS);
        bare(1 + trial % KECCAK_WAYS, 0);
        bare(KECCAK_WAYS, 1);
    }
    return 0;
}
