/* Generated from src/ntru/barrier_neon.h; edit that and run `make generate`. */
/* NEON's intrinsics, and a way to make a compiler keep to them. */
#ifndef NTRU_BARRIER_NEON_H
#define NTRU_BARRIER_NEON_H

#include <arm_neon.h>

/* Keeps a vector in a register, and its value hidden from the optimiser. */
#define NEON_OPAQUE(x) __asm__("" : "+w"(x))

#endif
