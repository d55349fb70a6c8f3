/* Generated from src/sntrup/mul.h; edit that and run `make generate`. */
/* Products modulo x^p - x - 1. The output may be an input. */
#ifndef SNTRUP_MUL_H
#define SNTRUP_MUL_H

#include "mul_scratch.h"
#include "poly.h"

/* Products come between mul_begin() and mul_end(), from mul_scratch.h; randombytes must not. */

/* out = a b mod q. */
#define rq_mul NS(rq_mul)
void rq_mul(poly *out, const poly *a, const poly *b, mul_scratch *scratch);

/* The same, for a small b. */
#define rq_mul_small NS(rq_mul_small)
void rq_mul_small(poly *out, const poly *a, const poly *b, mul_scratch *scratch);

/* out = a b mod 3; all three are small. */
#define r3_mul NS(r3_mul)
void r3_mul(poly *out, const poly *a, const poly *b, mul_scratch *scratch);

#endif
