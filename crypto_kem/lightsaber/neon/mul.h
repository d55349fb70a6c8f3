/* Generated from src/saber/mul.h; edit that and run `make generate`. */
/*
 * Inner products of a public vector and a secret one. A matrix-vector product is l of them, so that
 * the hashes can run on while the matrix is still being made. Each backend brings mul.c and mul_types.h.
 */
#ifndef SABER_MUL_H
#define SABER_MUL_H

#include "mul_types.h"
#include "poly.h"

/* The shift that rounds from q to p. */
#define ROUND_TO_P (SABER_EQ - SABER_EP)

/* The memory that a product touches. */
typedef struct {
    poly row[SABER_L];
    mul_public_scratch scratch;
    struct {
        poly result;
        mul_secret vector;
    } secret;
} mul_space;

/* Bracket all the products of one operation. */
#define mul_begin NS(mul_begin)
void mul_begin(void);

#define mul_end NS(mul_end)
void mul_end(void);

/* Makes s entry `index` of the secret vector. */
#define mul_set_secret NS(mul_set_secret)
void mul_set_secret(mul_space *space, size_t index, const poly *s);

/*
 * result = (row . vector + 2^shift / 2) >> shift, right in its low 13 - shift bits; shift is 0 or ROUND_TO_P.
 * Either |row| <= q/2 and |vector| <= mu/2, or |row| <= p/2 and |vector| <= 2^(SECRET_BITS - 1).
 * So no coefficient of the product over the integers exceeds 256 l (q/2) (mu/2) <= 12,582,912.
 */
#define mul_inner NS(mul_inner)
void mul_inner(mul_space *space, unsigned shift);

#endif
