/* Runs each task of one directory once, between marks for cost_plugin.c, and prints its AMX cost in quarter cycles. */
#include <string.h>
#include <unistd.h>

#include "harness/amx_trap.h"
#include "harness/check.h"
#include "task.h"

/* The plugin leaves this function out by its name. The baselines were counted on these same bytes. */
int PQCLEAN_randombytes(uint8_t *out, size_t length) {
    static uint64_t state = 1;
    for (size_t i = 0; i < length; i++) {
        state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
        out[i] = (uint8_t)(state >> 56);
    }
    return 0;
}

/* With arguments, only the tasks of those kinds or names. */
static int wanted(const struct task *task, int argc, char **argv) {
    int found = argc == 1;
    for (int i = 1; i < argc; i++) {
        found |= strcmp(argv[i], task->kind) == 0 || strcmp(argv[i], task->name) == 0;
    }
    return found;
}

int main(int argc, char **argv) {
    struct task tasks[MAX_TASKS];
    size_t count = list_tasks(tasks, subjects[0]);
    for (const struct task *task = tasks; task < tasks + count; task++) {
        if (!wanted(task, argc, argv)) {
            continue;
        }
        task_begin(task);
        uint64_t before = amx_trap_state()->quarter_cycles;
        (void)getppid();
        task_run(task);
        (void)getppid();
        uint64_t spent = amx_trap_state()->quarter_cycles - before;
        task_end(task);
        task_verify(task);
        printf("%s %s %u %llu\n", task->kind, task->name, task->items, (unsigned long long)spent);
    }
    return 0;
}
