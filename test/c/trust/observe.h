/* Runs a function on a stack of its own, under whatever this platform offers for tracing it. */
#ifndef TRUST_OBSERVE_H
#define TRUST_OBSERVE_H

#include <stdint.h>

enum { STACK_BYTES = 1 << 20, STACK_PAINT = 0xa5 };

/* Painted before each run. Afterwards it holds what the function left behind. */
extern uint8_t observed_stack[STACK_BYTES];

/* Reports a trace that differs from that of the latest run 0, and an AMX unit left on or not wiped. */
void observe(void (*function)(void), unsigned run);

/* The number of instructions if the stepper and the trap flag agree on them; 0 if not, or without a stepper. */
uint64_t observe_stepper_itself(void (*function)(void));

#endif
