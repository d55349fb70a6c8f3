/* What the checkers share: a seeded generator in place of the system's, the declassification hook, and the report. */
#ifndef TRUST_SUPPORT_H
#define TRUST_SUPPORT_H

#include "harness/check.h"

/* The calling thread's generator, which PQCLEAN_randombytes reads. */
typedef struct {
    uint64_t state;
    unsigned requests, failing_request; /* counted from 1 */
    void (*on_output)(void *, size_t);
} generator;
extern _Thread_local generator rng;

void rng_seed(uint64_t seed);
void rng_fill(uint8_t *out, size_t length);

/* What ct_declassify does; NULL for nothing. */
extern void (*on_declassify)(void *, size_t);

void *allocate(size_t bytes);
int all_zero(const void *data, size_t length);

/* One line of the report. Flushed, to keep its place among the lines of valgrind and QEMU. */
#define REPORT(format, ...) (printf(format "\n", ##__VA_ARGS__), fflush(stdout))
/* A fault of the code under test. CHECK is for faults of the checker or its surroundings. */
#define FINDING(...) REPORT("finding " __VA_ARGS__)

#endif
