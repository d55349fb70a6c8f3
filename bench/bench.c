/*
 * Times every task of the linked directories, and of peers, turn by turn in one process.
 *
 *     bench MILLISECONDS all|operations [NAME PEER.so]...
 *
 * Prints the clock's unit, then `implementation kind name items q1 median q3` for one call of each task.
 */
#include <dlfcn.h>
#include <string.h>
#include <time.h>

#include "clock.h"
#include "drbg/drbg.h"
#include "harness/check.h"
#include "task.h"

enum { MAX_SUBJECTS = 24, MIN_ROUNDS = 11, MAX_ROUNDS = 2001, POOL_BYTES = 1 << 14 };
enum { TURN_LENGTH = 100000 }; /* in clock units: long enough to hide the clock's own cost */

struct entry {
    struct task task;
    unsigned calls; /* in one turn */
    double samples[MAX_ROUNDS];
};

static struct entry entries[MAX_SUBJECTS * MAX_TASKS];
static size_t entry_count;
static uint8_t pool[2 * POOL_BYTES];

/* Everybody's generator: windows on a pool of DRBG output, so that its cost is next to nothing. */
int PQCLEAN_randombytes(uint8_t *out, size_t length) {
    static size_t start;
    for (size_t part = 0; length > 0; out += part, length -= part) {
        part = length < POOL_BYTES ? length : POOL_BYTES;
        memcpy(out, pool + start, part);
        start = (start + part + 1) % POOL_BYTES;
    }
    return 0;
}

int randombytes(uint8_t *out, size_t length) {
    return PQCLEAN_randombytes(out, length);
}

static void add_subject(const struct subject *subject, int operations_only) {
    struct task tasks[MAX_TASKS];
    size_t count = list_tasks(tasks, subject);
    for (size_t i = 0; i < count; i++) {
        if (!operations_only || (!tasks[i].kernel && tasks[i].items == 1)) {
            CHECK(entry_count < sizeof entries / sizeof entries[0], "too many peers");
            entries[entry_count++].task = tasks[i];
        }
    }
}

static void add_peer(const char *name, const char *path) {
    static struct kem kems_of_peers[MAX_SUBJECTS];
    static struct subject peers[MAX_SUBJECTS];
    static size_t count;
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    CHECK(library, "%s", dlerror());
    CHECK(count < MAX_SUBJECTS, "too many peers");
    struct kem *kem = &kems_of_peers[count];
    kem->set = subjects[0]->kem->set;
    kem->impl = name;
    kem->ss_bytes = subjects[0]->kem->ss_bytes;
    kem->keypair = dlsym(library, "crypto_kem_keypair");
    kem->enc = dlsym(library, "crypto_kem_enc");
    kem->dec = dlsym(library, "crypto_kem_dec");
    CHECK(kem->keypair && kem->enc && kem->dec, "%s must export crypto_kem_keypair, crypto_kem_enc and crypto_kem_dec", path);
    peers[count].kem = kem;
    add_subject(&peers[count++], 1);
}

/* The time of one call. Short tasks first run once untimed, to win back the caches from the last contestant. */
static double take_turn(const struct entry *entry) {
    task_begin(&entry->task);
    if (entry->calls > 1) {
        task_run(&entry->task);
    }
    uint64_t start = clock_now();
    for (unsigned i = 0; i < entry->calls; i++) {
        task_run(&entry->task);
    }
    uint64_t spent = clock_now() - start;
    task_end(&entry->task);
    return (double)spent / entry->calls;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < * (const double *)b);
}

/* Times the entries that share a name with entries[first]. */
static void contest(size_t first, double milliseconds) {
    static struct entry *rivals[2 * MAX_SUBJECTS];
    size_t count = 0, rounds = 0;
    for (size_t i = first; i < entry_count && count < 2 * MAX_SUBJECTS; i++) {
        if (strcmp(entries[i].task.name, entries[first].task.name) == 0) {
            struct entry *entry = rivals[count++] = &entries[i];
            entry->calls = 2;
            entry->calls = 1 + (unsigned)(TURN_LENGTH / (take_turn(entry) + 1));
            task_verify(&entry->task);
        }
    }
    double deadline = (double)clock() + milliseconds * (double)count * CLOCKS_PER_SEC / 1000;
    for (; rounds < MIN_ROUNDS || (rounds < MAX_ROUNDS && (double)clock() < deadline); rounds++) {
        for (size_t i = 0; i < count; i++) {
            rivals[i]->samples[rounds] = take_turn(rivals[i]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const struct task *task = &rivals[i]->task;
        double *samples = rivals[i]->samples;
        qsort(samples, rounds, sizeof samples[0], ascending);
        printf("%s %s %s %u %.0f %.0f %.0f\n", task->subject->kem->impl, task->kind, task->name, task->items,
               samples[rounds / 4], samples[rounds / 2], samples[3 * rounds / 4]);
    }
}

int main(int argc, char **argv) {
    const uint8_t seed[48] = {0};
    drbg generator;
    CHECK(argc >= 3 && argc % 2 == 1, "usage: bench MILLISECONDS all|operations [NAME PEER.so]...");
    CHECK(subjects[0], "built without an implementation");
    drbg_seed(&generator, seed);
    drbg_generate(&generator, pool, sizeof pool);
    for (size_t i = 0; subjects[i]; i++) {
        add_subject(subjects[i], strcmp(argv[2], "all") != 0);
    }
    for (int i = 3; i < argc; i += 2) {
        add_peer(argv[i], argv[i + 1]);
    }
    puts(CLOCK_UNIT);
    for (size_t i = 0; i < entry_count; i++) {
        if (entries[i].calls == 0) {
            contest(i, strtod(argv[1], NULL));
        }
    }
    return 0;
}
