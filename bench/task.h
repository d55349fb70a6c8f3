/* Everything that can be measured in a subject, as a flat list. */
#ifndef AMXKEM_BENCH_TASK_H
#define AMXKEM_BENCH_TASK_H

#include "subject.h"

enum { MAX_TASKS = 40, KEY_BATCH = 32 };

/* One party's keys and ciphertexts, with room for four ciphertexts or KEY_BATCH sntrup761 keys. */
struct buffers {
    _Alignas(64) uint8_t pk[KEM_MAX_BYTES], sk[2 * KEM_MAX_BYTES], ct[2 * KEM_MAX_BYTES];
    uint8_t ss[4 * KEM_MAX_SECRET_BYTES], opened[4 * KEM_MAX_SECRET_BYTES];
};

struct task {
    const char *kind, *name;  /* kind: "operation", "kernel" or "paper" */
    unsigned items;           /* keys or ciphertexts that one call handles */
    const struct subject *subject;
    const struct kernel *kernel;
    int (*operation)(const struct kem *, struct buffers *);
    struct buffers *buffers;
};

/* Fills `tasks` and returns their number. They must first run in this order: dec opens what enc made. */
size_t list_tasks(struct task tasks[MAX_TASKS], const struct subject *subject);

/* A kernel's calls go between these two. */
void task_begin(const struct task *task);
void task_end(const struct task *task);

/* Ends the program if the operation fails. */
void task_run(const struct task *task);

/* Ends the program if a decapsulation that has just run gave the wrong secret. */
void task_verify(const struct task *task);

#endif
