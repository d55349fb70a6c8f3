/*
 * dit: Arm's DIT bit is set when a function first touches a secret, and is afterwards as the caller had it.
 * AArch64 Linux; link with dit_hwcap.c. The secret's page faults, and the handler looks at the bit.
 * tidy: - neon
 */
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "calls.h"
#include "ct/dit.h"
#include "support.h"

static uint8_t secret[4 * KEM_MAX_BYTES] __attribute__((aligned(4096)));
static volatile int set_at_first_touch;

static void on_fault(int signal, siginfo_t *info, void *context) {
    (void)signal, (void)info;
    set_at_first_touch = (((ucontext_t *)context)->uc_mcontext.pstate & DIT_BIT) != 0;
    mprotect(secret, sizeof secret, PROT_READ | PROT_WRITE);
}

static void check_call(const kem_call *call, const buffer_set *set, int callers_bit) {
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_RESETHAND};
    int watched = call->bytes[COINS] ? COINS : call->kind == ENC ? SS : SK;
    buffer_set moved = *set;
    moved.buffer[watched] = memcpy(secret, set->buffer[watched], call->bytes[watched]);
    set_at_first_touch = 0;
    CHECK(sigaction(SIGSEGV, &action, NULL) == 0 && mprotect(secret, sizeof secret, PROT_NONE) == 0, "cannot watch a page");
    if (callers_bit) {
        dit_turn_on();
    }
    CHECK(make_call(call, moved.buffer) == 0, "%s failed", call->name);
    if (dit_turn_on() == callers_bit) {
        FINDING("the caller's DIT bit is changed");
    }
    dit_turn_off();
    if (!set_at_first_touch) {
        FINDING("a secret is touched without DIT");
    }
    memcpy(set->buffer[watched], secret, call->bytes[watched]);
}

int main(void) {
    call_list list = calls_of(kems[0]);
    buffer_set set = buffers_new(kems[0]);
    for (const kem_call *call = list.call; call->name; call++) {
        REPORT("call %s", call->name);
        rng_fill(set.buffer[COINS], call->bytes[COINS]);
        check_call(call, &set, 0);
        if (call->kind == DEC) {
            check_call(call, &set, 1);
        }
    }
    return 0;
}
