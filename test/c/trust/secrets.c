/* Checks that nothing observable depends on a secret. */
#include <inttypes.h>
#include <string.h>

#include "check.h"
#include "observe.h"
#include "registers.h"

#if defined(__has_include)
#if __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#endif
#endif

#ifdef VALGRIND_MAKE_MEM_DEFINED
static void mark_secret(void *data, size_t length) {
    (void)VALGRIND_MAKE_MEM_UNDEFINED(data, length);
}

static void mark_public(void *data, size_t length) {
    (void)VALGRIND_MAKE_MEM_DEFINED(data, length);
}

/* Under valgrind: all coins and the whole secret key are undefined, so a branch or address that uses them is an error. */
void check_taint(const kem_call *calls, unsigned seed) {
    buffer_set set = buffers_new(calls->kem);
    CHECK(RUNNING_ON_VALGRIND, "taint runs under valgrind");
    rng_seed(seed);
    rng.on_output = mark_secret;
    on_declassify = mark_public;
    for (const kem_call *call = calls; call->name; call++) {
        REPORT("call %s", call->name);
        rng_fill(set.buffer[COINS], set.bytes[COINS]);
        mark_secret(set.buffer[SK], set.bytes[SK]);
        mark_public(set.buffer[PK], set.bytes[PK]);
        mark_public(set.buffer[CT], set.bytes[CT]);
        if (make_call(call, set.buffer)) {
            FINDING("the call failed");
        }
    }
    buffers_free(&set);
}
#else
void check_taint(const kem_call *calls, unsigned seed) {
    (void)calls, (void)seed;
    CHECK(0, "built without valgrind's headers");
}
#endif

/* Run 0 records what is declassified and the others get it back in place of their own: only public data is alike. */
static struct {
    uint8_t bytes[1 << 22];
    size_t used;
    volatile uint8_t recording; /* a mask, for the same trace either way */
} tape;

static void record_or_replace(void *data, size_t length) {
    uint8_t *value = data, *recorded = tape.bytes + tape.used, recording = tape.recording;
    CHECK(length <= sizeof tape.bytes - tape.used, "too much is declassified");
    tape.used += length;
    for (size_t i = 0; i < length; i++) {
        value[i] = recorded[i] ^= recording & (recorded[i] ^ value[i]);
    }
}

static struct {
    const kem_call *call;
    buffer_set set;
    uint64_t seed;
    int status;
} pending;

static void make_pending_call(void) {
    rng_seed(pending.seed);
    const int status = make_call(pending.call, pending.set.buffer);
    save_registers();
    pending.status = status;
}

static size_t stack_peak(void) {
    static uint8_t painted[64];
    size_t untouched = 0;
    memset(painted, STACK_PAINT, sizeof painted);
    while (untouched < STACK_BYTES && !memcmp(observed_stack + untouched, painted, sizeof painted)) {
        untouched += sizeof painted;
    }
    return STACK_BYTES - untouched;
}

/* Reports the stretches of the dead stack that differ from run 0's, by their depth below the caller. */
static void compare_dead_stack(const uint8_t *reference, unsigned run) {
    enum { GAP = 256, MOST_REPORTS = 6 };
    size_t first = 0, last = 0, count = 0, reports = 0;
    if (!memcmp(observed_stack, reference, STACK_BYTES)) {
        return;
    }
    for (size_t depth = 1; depth <= STACK_BYTES; depth++) {
        if (observed_stack[STACK_BYTES - depth] != reference[STACK_BYTES - depth]) {
            first = count++ ? first : depth;
            last = depth;
        }
        if (count && (depth == last + GAP || depth == STACK_BYTES)) {
            if (reports++ < MOST_REPORTS) {
                FINDING("run %u leaves %zu other bytes on the dead stack, at depths %zu to %zu of %zu", run, count, first, last, stack_peak());
            }
            count = 0;
        }
    }
}

enum { MAX_RUNS = 16, ONE_BIT_FORGED = 2 };

/*
 * Makes each call `runs` times, with the same public inputs and other secrets, and compares traces, stacks and registers.
 * dec gets a valid ciphertext in run 0 and the same one under another key, which rejects it, in the others;
 * run ONE_BIT_FORGED has the right key and one bit of the ciphertext changed.
 */
void check_runs(const kem_call *calls, unsigned runs) {
    static uint8_t reference_stack[STACK_BYTES];
    static buffer_set saved[MAX_RUNS];
    CHECK(runs <= MAX_RUNS, "too many runs");
    pending.set = buffers_new(calls->kem);
    on_declassify = record_or_replace;
    uint8_t *const *buffer = pending.set.buffer;
    for (const kem_call *call = calls; call->name; call++) {
        REPORT("call %s", call->name);
        pending.call = call;
        for (unsigned run = 0; run < runs; run++) {
            int forged = call->kind == DEC && run == ONE_BIT_FORGED;
            if (call == calls) {
                saved[run] = buffers_new(calls->kem);
            }
            buffers_copy(&pending.set, &saved[0]);
            memcpy(buffer[SK], saved[forged ? 0 : run].buffer[SK], call->bytes[SK]);
            buffer[CT][call->bytes[CT] / 2] ^= (uint8_t)forged;
            rng_seed((uint64_t)(call - calls) * MAX_RUNS + run);
            rng_fill(buffer[COINS], call->bytes[COINS]);
            pending.seed = rng.state;
            tape.used = 0;
            tape.recording = run == 0 ? 0xff : 0;

            observe(make_pending_call, run);

            if (pending.status) {
                FINDING("run %u failed", run);
            }
            compare_registers(run);
            if (run == 0) {
                REPORT("stack %zu", stack_peak());
                memcpy(reference_stack, observed_stack, STACK_BYTES);
            } else if (!forged) { /* a changed ciphertext is public, and may stay */
                compare_dead_stack(reference_stack, run);
            }
            if (call->kind == DEC && !memcmp(buffer[SS], saved[0].buffer[SS], call->bytes[SS]) != (run == 0)) {
                FINDING("run %u does not %s the ciphertext", run, run == 0 ? "accept" : "reject");
            }
            if (call == calls || (call->kind == ENC && run == 0)) {
                buffers_copy(&saved[run], &pending.set);
            }
        }
    }
}

/* Holds the stepper against the CPU's own single-stepping. */
void check_stepper(const kem_call *calls, unsigned seed) {
    pending.set = buffers_new(calls->kem);
    pending.seed = seed;
    for (pending.call = calls; pending.call->name; pending.call++) {
        REPORT("call %s", pending.call->name);
        REPORT("steps %" PRIu64, observe_stepper_itself(make_pending_call));
    }
}
