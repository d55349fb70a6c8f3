/* threads SHARE: eight threads run every linked kem at once, SHARE threads to each, all with coins of their own. */
#define _XOPEN_SOURCE 700
#include <pthread.h>
#include <string.h>

#include "calls.h"
#include "support.h"

enum { THREADS = 8, THREAD_STACK_BYTES = 1 << 22 };

static size_t share;
static pthread_rwlock_t gate = PTHREAD_RWLOCK_INITIALIZER; /* holds the threads until all exist */

static void exchange(const struct kem *k, uint64_t seed) {
    call_list list = calls_of(k);
    buffer_set set = buffers_new(k);
    uint8_t *sent = allocate(set.bytes[SS]);
    rng_seed(seed);
    for (const kem_call *call = list.call; call->name; call++) {
        if (call->bytes[COINS]) {
            continue; /* a _derand form runs the code of the plain one */
        }
        memcpy(sent, set.buffer[SS], set.bytes[SS]);
        memset(set.buffer[SS], 0, set.bytes[SS]);
        if (make_call(call, set.buffer) || (call->kind == DEC && memcmp(sent, set.buffer[SS], call->bytes[SS]) != 0)) {
            FINDING("%s %s: %s goes wrong", k->set, k->impl, call->name);
        }
    }
    free(sent);
    buffers_free(&set);
}

typedef struct {
    pthread_t id;
    size_t number, exchanges;
} worker;

static void *work(void *argument) {
    worker *self = argument;
    pthread_rwlock_rdlock(&gate);
    pthread_rwlock_unlock(&gate);
    for (size_t i = 0; kems[i]; i++) {
        if ((self->number + i * share) % THREADS < share) {
            exchange(kems[i], i * THREADS + self->number);
            self->exchanges++;
        }
    }
    return NULL;
}

int main(int argc, char **argv) {
    worker workers[THREADS] = {{0}};
    pthread_attr_t attributes;
    size_t exchanges = 0;
    CHECK(argc == 2, "usage: threads SHARE");
    share = (size_t)atoi(argv[1]);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    pthread_rwlock_wrlock(&gate);
    for (size_t i = 0; i < THREADS; i++) {
        workers[i].number = i;
        CHECK(pthread_create(&workers[i].id, &attributes, work, &workers[i]) == 0, "cannot start a thread");
    }
    pthread_rwlock_unlock(&gate);
    for (size_t i = 0; i < THREADS; i++) {
        pthread_join(workers[i].id, NULL);
        exchanges += workers[i].exchanges;
    }
    REPORT("exchanges %zu", exchanges);
    return 0;
}
