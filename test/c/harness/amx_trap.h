/* Runs real AMX words where there is no AMX: a SIGILL handler hands each to the model. AArch64 Linux only. */
#ifndef HARNESS_AMX_TRAP_H
#define HARNESS_AMX_TRAP_H

#include "amx/model.h"

/* This thread's emulated unit. */
amx_state *amx_trap_state(void);

/* Keeps the handler's frames off this thread's stack. The main thread has it already. */
void amx_trap_use_own_stack(void);

/* If set, sees each instruction before it runs. */
extern void (*amx_trap_observer)(unsigned opcode, uint64_t operand);

#endif
