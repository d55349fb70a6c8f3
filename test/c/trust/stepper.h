/* Steps through x86-64 machine code, AVX-512 included, recording the program counter, the address and mask
 * of every memory operand, and what is divided. The program must be linked statically, at a fixed address. */
#ifndef TRUST_STEPPER_H
#define TRUST_STEPPER_H

#include <stdint.h>

#include "sites.h"

/* Calls `function` on the stack that ends at `stack_top`, absorbing its trace into stepper_sites. */
void stepper_run(void (*function)(void), uint8_t *stack_top);
extern site_list stepper_sites;

/* Calls `function` twice, once stepped by the CPU's trap flag. Returns the number of instructions
 * if stepper_run saw the very same sequence of them, else 0. */
uint64_t stepper_agrees_with_trap_flag(void (*function)(void), uint8_t *stack_top);

#endif
