/*
 * Products of polynomials over Z/2^16 on AMX, at any length n. docs/amx.md explains the method.
 *
 * Call them between amx_begin and amx_end; they overwrite X, Y and Z. Operands and results need no
 * padding and no alignment beyond their type's, and r may overlap a and b. Time and addresses depend
 * on n alone. With n = 0 nothing is read or written.
 *
 * `scratch` has AMX_POLYMUL_SCRATCH(n) words and overlaps nothing else. It is the only memory that
 * AMX writes, so give it a page of its own, and it is left holding the operands, so wipe it.
 */
#ifndef AMXKEM_AMX_POLYMUL_H
#define AMXKEM_AMX_POLYMUL_H

#include <stddef.h>
#include <stdint.h>

#include "base/target.h"

#define AMX_POLYMUL_SCRATCH(n) (4 * (n) + 1024)
#define AMX_POLYMUL_FULL_SCRATCH(n) (AMX_POLYMUL_SCRATCH(n) + (n))

/* r = a b, with 2n - 1 coefficients. This one takes AMX_POLYMUL_FULL_SCRATCH(n) words. */
#define amx_polymul_full COMMON(amx_polymul_full)
void amx_polymul_full(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n, uint16_t *scratch);

/* r = a b mod x^n - 1. */
#define amx_polymul_cyclic COMMON(amx_polymul_cyclic)
void amx_polymul_cyclic(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n, uint16_t *scratch);

/* The same in about half the time, reading each coefficient of a and b as its signed low byte. */
#define amx_polymul_cyclic_bytes COMMON(amx_polymul_cyclic_bytes)
void amx_polymul_cyclic_bytes(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n, uint16_t *scratch);

/* r = a b mod x^n + 1. */
#define amx_polymul_negacyclic COMMON(amx_polymul_negacyclic)
void amx_polymul_negacyclic(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n, uint16_t *scratch);

/* The middle n coefficients of a t, where t has 2n - 1: r[i] = sum of a[j] t[n - 1 + i - j]. */
#define amx_polymul_toeplitz COMMON(amx_polymul_toeplitz)
void amx_polymul_toeplitz(uint16_t *r, const uint16_t *a, const uint16_t *t, size_t n, uint16_t *scratch);

#endif
