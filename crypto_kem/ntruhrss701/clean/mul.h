/* Generated from src/ntru/mul.h; edit that and run `make generate`. */
/* Products in Z[x]/(x^n - 1): the one interface behind which the backends multiply. */
#ifndef NTRU_MUL_H
#define NTRU_MUL_H

#include "params.h"

#include "base/compiler.h"
#include "mul_scratch.h"

#include <stdint.h>

/* n, rounded up to whole 64-byte vectors. */
#define POLY_LENGTH ((NTRU_N + 31) / 32 * 32)

typedef struct {
    ALIGNED(64) uint16_t coeffs[POLY_LENGTH];
} poly;

/*
 * An operation brackets its products with these two, once. They switch AMX on and off in the
 * backend that has it, so no user code (randombytes) may run between them.
 */
#define poly_mul_begin NS(poly_mul_begin)
void poly_mul_begin(void);

#define poly_mul_end NS(poly_mul_end)
void poly_mul_end(void);

/*
 * Each product sets r = a b mod x^n - 1; they differ in how many low bits of a coefficient they
 * promise, and the bits above those are arbitrary. r may be a or b. The padding of a and b, from
 * coefficient n on, must be initialised and is ignored; that of r is arbitrary. The scratch is left
 * holding secrets.
 */

/* Modulo q. */
#define poly_mul NS(poly_mul)
void poly_mul(poly *r, const poly *a, const poly *b, mul_scratch *scratch);

/* Modulo 256, which byte multipliers do faster: for the early steps of a Newton inversion. */
#define poly_mul_mod256 NS(poly_mul_mod256)
void poly_mul_mod256(poly *r, const poly *a, const poly *b, mul_scratch *scratch);

/*
 * Modulo q, for coefficients that are -1, 0 or 1 as 16-bit words. Every backend's product mod 256 is
 * exact on those: they fit a signed byte, and the results, at most n in size, fit 12 signed bits.
 */
static inline void poly_mul_ternary(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    poly_mul_mod256(r, a, b, scratch);
}

#endif
