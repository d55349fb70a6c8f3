#include "task.h"

#include <string.h>

#include "harness/check.h"

static int keypair(const struct kem *kem, struct buffers *b) {
    return kem->keypair(b->pk, b->sk);
}

static int enc(const struct kem *kem, struct buffers *b) {
    return kem->enc(b->ct, b->ss, b->pk);
}

static int dec(const struct kem *kem, struct buffers *b) {
    return kem->dec(b->opened, b->ct, b->sk);
}

static int enc_4x(const struct kem *kem, struct buffers *b) {
    return kem->enc_4x(b->ct, b->ss, b->pk);
}

static int dec_4x(const struct kem *kem, struct buffers *b) {
    return kem->dec_4x(b->opened, b->ct, b->sk);
}

static int keypair_batch(const struct kem *kem, struct buffers *b) {
    return kem->keypair_batch(b->pk, b->sk, KEY_BATCH);
}

size_t list_tasks(struct task tasks[MAX_TASKS], const struct subject *subject) {
    const struct kem *kem = subject->kem;
    struct buffers *buffers = aligned_alloc(64, sizeof(struct buffers));
    const struct task operations[] = {
        {"operation", "keypair", 1, subject, NULL, keypair, buffers},
        {"operation", "enc", 1, subject, NULL, enc, buffers},
        {"operation", "dec", 1, subject, NULL, dec, buffers},
        {"operation", "enc_4x", 4, subject, NULL, kem->enc_4x ? enc_4x : NULL, buffers},
        {"operation", "dec_4x", 4, subject, NULL, kem->dec_4x ? dec_4x : NULL, buffers},
        {"operation", "keypair_batch", KEY_BATCH, subject, NULL, kem->keypair_batch ? keypair_batch : NULL, buffers},
    };
    size_t count = 0;
    uint64_t seed = 1;
    CHECK(buffers, "out of memory");
    memset(buffers, 0, sizeof(struct buffers));
    for (size_t i = 0; i < sizeof operations / sizeof operations[0]; i++) {
        if (operations[i].operation) {
            tasks[count++] = operations[i];
        }
    }
    for (int paper = 0; paper < 2; paper++) {
        for (const struct kernel *kernel = paper ? subject->paper : subject->own; kernel && kernel->name; kernel++) {
            CHECK(count < MAX_TASKS, "too many kernels");
            random_fill(&seed, kernel->input, kernel->input_bytes);
            tasks[count++] = (struct task) {
                paper ? "paper" : "kernel", kernel->name, 1, subject, kernel, NULL, NULL
            };
        }
    }
    return count;
}

void task_begin(const struct task *task) {
    if (task->kernel) {
        task->subject->unit_on();
    }
}

void task_end(const struct task *task) {
    if (task->kernel) {
        task->subject->unit_off();
    }
}

void task_run(const struct task *task) {
    const struct kem *kem = task->subject->kem;
    if (task->kernel) {
        task->kernel->run();
    } else {
        CHECK(task->operation(kem, task->buffers) == 0, "%s %s: %s failed", kem->set, kem->impl, task->name);
    }
}

void task_verify(const struct task *task) {
    const struct kem *kem = task->subject->kem;
    if (task->operation == dec || task->operation == dec_4x) {
        CHECK(memcmp(task->buffers->ss, task->buffers->opened, task->items * kem->ss_bytes) == 0,
              "%s %s: %s gave the wrong secret", kem->set, kem->impl, task->name);
    }
}
