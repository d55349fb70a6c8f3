/* A directory as the measuring programs see it. tools/subjects.py links them. */
#ifndef AMXKEM_BENCH_SUBJECT_H
#define AMXKEM_BENCH_SUBJECT_H

#include "harness/kem.h"
#include "kernel.h"

struct subject {
    const struct kem *kem;
    const struct kernel *own, *paper; /* each ends with a null name */
    void (*unit_on)(void), (*unit_off)(void); /* around a kernel's calls; they do nothing outside amx */
};

/* Ends with a null pointer. */
extern const struct subject *const subjects[];

#endif
