/*
 * The handler behind amx_trap.h.
 * tidy: - clean -DAMXKEM_AMX_NATIVE=1
 */
#include "harness/amx_trap.h"

#include <signal.h>
#include <ucontext.h>

#include "harness/check.h"

enum { AMX_WORD_PREFIX = 0x00201000 >> 10, ZERO_REGISTER = 31, HANDLER_STACK_BYTES = 1 << 16 };
#define NOP_WORD UINT32_C(0xd503201f)

void (*amx_trap_observer)(unsigned opcode, uint64_t operand);

amx_state *amx_trap_state(void) {
    return amx_model_state();
}

/* A signal costs far more than an instruction, so one trap takes a whole run of AMX words. */
static void amx_trap(int number, siginfo_t *info, void *context) {
    mcontext_t *cpu = &((ucontext_t *)context)->uc_mcontext;
    const uint32_t *word = info->si_addr;
    if (*word >> 10 != AMX_WORD_PREFIX) {
        signal(number, SIG_DFL); /* a truly illegal instruction: let it fault again */
        return;
    }
    for (; *word >> 10 == AMX_WORD_PREFIX; word++, cpu->pc += 4) {
        unsigned opcode = *word >> 5 & 31, field = *word & 31;
        uint64_t operand = field;
        if (opcode == AMX_SET_CLR) {
            CHECK(word[-1] == NOP_WORD && word[-2] == NOP_WORD && word[-3] == NOP_WORD, "set or clr without its nops");
        } else {
            operand = field == ZERO_REGISTER ? 0 : cpu->regs[field];
        }
        if (amx_trap_observer) {
            amx_trap_observer(opcode, operand);
        }
        amx_model_execute(opcode, operand);
    }
}

void amx_trap_use_own_stack(void) {
    stack_t stack = {.ss_sp = malloc(HANDLER_STACK_BYTES), .ss_size = HANDLER_STACK_BYTES};
    CHECK(stack.ss_sp && sigaltstack(&stack, NULL) == 0, "no stack for the handler");
}

__attribute__((constructor)) static void install(void) {
    struct sigaction action = {.sa_sigaction = amx_trap, .sa_flags = SA_SIGINFO | SA_ONSTACK};
    amx_trap_use_own_stack();
    CHECK(sigaction(SIGILL, &action, NULL) == 0, "cannot catch SIGILL");
}
