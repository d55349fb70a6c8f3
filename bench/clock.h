/* The best counter that needs no root. */
#ifndef AMXKEM_BENCH_CLOCK_H
#define AMXKEM_BENCH_CLOCK_H

#include <stdint.h>

#if defined(__x86_64__)

#define CLOCK_UNIT "time-stamp ticks"

static inline uint64_t clock_now(void) {
    uint32_t low, high;
    __asm__ __volatile__("lfence\nrdtsc\nlfence" : "=a"(low), "=d"(high) : : "memory");
    return (uint64_t)high << 32 | low;
}

#else

#include <time.h>

#if defined(__APPLE__)

/* In libSystem, without a public header. Kind 1 gives this thread's instructions and cycles. */
int thread_selfcounts(int kind, void *counts, size_t bytes);

static inline uint64_t clock_cycles(void) {
    uint64_t counts[2] = {0, 0};
    return thread_selfcounts(1, counts, sizeof counts) == 0 ? counts[1] : 0;
}

#else

#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <unistd.h>

static inline uint64_t clock_cycles(void) {
    static int counter = -2;
    uint64_t cycles = 0;
    if (counter == -2) {
        struct perf_event_attr event = {.size = sizeof event, .type = PERF_TYPE_HARDWARE,
                   .config = PERF_COUNT_HW_CPU_CYCLES, .exclude_kernel = 1, .exclude_hv = 1
        };
        counter = (int)syscall(SYS_perf_event_open, &event, 0, -1, -1, 0);
    }
    return read(counter, &cycles, sizeof cycles) == sizeof cycles ? cycles : 0;
}

#endif

/* Virtual machines often have no cycle counter. */
static inline int clock_counts_cycles(void) {
    static int answer = -1;
    if (answer < 0) {
        uint64_t first = clock_cycles();
        answer = clock_cycles() > first;
    }
    return answer;
}

#define CLOCK_UNIT (clock_counts_cycles() ? "cycles" : "nanoseconds")

static inline uint64_t clock_now(void) {
    struct timespec now;
    if (clock_counts_cycles()) {
        return clock_cycles();
    }
    clock_gettime(CLOCK_MONOTONIC_RAW, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

#endif
#endif
