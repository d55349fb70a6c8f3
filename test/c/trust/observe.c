/* TRUST_STEPPER selects stepper.c as the tracer, TRUST_QEMU trace_plugin.c; TRUST_TRAPS says that AMX words trap. */
#define _GNU_SOURCE
#define _XOPEN_SOURCE 700
#include "observe.h"

#include <string.h>
#include <ucontext.h>

#include "base/target.h"
#include "support.h"

#pragma GCC diagnostic ignored "-Wdeprecated-declarations" /* macOS, about ucontext */

uint8_t observed_stack[STACK_BYTES] __attribute__((aligned(16384)));

#ifdef TRUST_STEPPER
#include "stepper.h"

static void run_traced(void (*function)(void), unsigned run) {
    stepper_run(function, observed_stack + STACK_BYTES);
    sites_end_run(&stepper_sites, run);
}

uint64_t observe_stepper_itself(void (*function)(void)) {
    return stepper_agrees_with_trap_flag(function, observed_stack + STACK_BYTES - 64);
}
#else

#ifdef TRUST_QEMU
#include <sys/syscall.h>
#include <unistd.h>

#include "trace_marks.h"
#define MARK(mark, run) syscall(SYS_getpid, (long)(mark), (long)(run))
#else
#define MARK(mark, run) (void)(run)
#endif

static void run_traced(void (*function)(void), unsigned run) {
    static ucontext_t caller, callee, fresh;
    if (!callee.uc_link) {
        getcontext(&fresh); /* once, so that every run saves the same registers on its stack */
    }
    callee = fresh; /* macOS invalidates a context that has run to its end */
    callee.uc_link = &caller;
    callee.uc_stack.ss_sp = observed_stack;
    callee.uc_stack.ss_size = STACK_BYTES;
    makecontext(&callee, function, 0);
    memset(observed_stack, STACK_PAINT, STACK_BYTES - 256); /* macOS has zeroed it; the top may hold a frame */
    MARK(TRACE_BEGIN, run);
    const int failed = swapcontext(&caller, &callee);
    MARK(TRACE_END, run);
    CHECK(!failed, "cannot switch stacks");
}

uint64_t observe_stepper_itself(void (*function)(void)) {
    (void)function;
    return 0;
}
#endif

#if AMXKEM_AMX && defined(TRUST_TRAPS)
#include "harness/amx_trap.h"
#include "sites.h"
#define unit_state amx_trap_state

static site amx_words;

/* The plugin cannot read registers, so the operands are hashed here, on their way to the model. */
static void absorb_amx_word(unsigned opcode, uint64_t operand) {
    SITE_ABSORB(&amx_words, opcode);
    SITE_ABSORB(&amx_words, operand);
}

static void watch_amx_words(void) {
    amx_trap_observer = absorb_amx_word;
    amx_words.hash = 0;
}

static void compare_amx_words(unsigned run) {
    if (run == 0) {
        amx_words.expected = amx_words.hash;
    } else if (amx_words.hash != amx_words.expected) {
        FINDING("run %u gives AMX other operands", run);
    }
}
#else
#define unit_state amx_model_state
#define watch_amx_words() (void)0
#define compare_amx_words(run) (void)0
#endif

#if AMXKEM_AMX && (!AMXKEM_AMX_NATIVE || defined(TRUST_TRAPS)) /* a chip shows nothing after clr */
#include "amx/model.h"

static void check_amx_registers(void) {
    const amx_state *unit = unit_state();
    if (unit->on) {
        FINDING("AMX is left on");
    }
    if (!all_zero(unit->ring, sizeof unit->ring) || !all_zero(unit->z, sizeof unit->z)) {
        FINDING("AMX's registers are not wiped");
    }
}
#else
#define check_amx_registers() (void)0
#endif

void observe(void (*function)(void), unsigned run) {
    memset(observed_stack, STACK_PAINT, STACK_BYTES);
    watch_amx_words();
    run_traced(function, run);
    compare_amx_words(run);
    check_amx_registers();
}
