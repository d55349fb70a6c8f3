/* Generated from src/saber/pack.h; edit that and run `make generate`. */
/* Polynomials to and from bytes. No function touches a byte outside its arrays, at any alignment. */
#ifndef SABER_PACK_H
#define SABER_PACK_H

#include "poly.h"

/* Centred: the coefficients lie in [-q/2, q/2), or in [-p/2, p/2). */
#define unpack_q NS(unpack_q)
void unpack_q(poly *r, const uint8_t in[POLY_Q_BYTES]);

#define unpack_p NS(unpack_p)
void unpack_p(poly *r, const uint8_t in[POLY_P_BYTES]);

/* Keeps SECRET_BITS of each coefficient: all of a real key, and the products' bounds hold for any other. */
#define unpack_secret NS(unpack_secret)
void unpack_secret(poly *r, const uint8_t in[POLY_Q_BYTES]);

/* These reduce mod q, or mod p. */
#define pack_q NS(pack_q)
void pack_q(uint8_t out[POLY_Q_BYTES], const poly *a);

#define pack_p NS(pack_p)
void pack_p(uint8_t out[POLY_P_BYTES], const poly *a);

/* The centred binomial distribution: of every mu bits, the ones in the low half minus those in the high half. */
#define sample_secret NS(sample_secret)
void sample_secret(poly *r, const uint8_t in[NOISE_BYTES]);

/* out = ((v + h1 - m p/2) mod p) >> (10 - eT). Overwrites v and spare. */
#define hide_message NS(hide_message)
void hide_message(uint8_t out[PACKED_BYTES(SABER_ET)], const uint8_t m[SEED_BYTES], poly *v, poly *spare);

/* m = ((v + h2 - c 2^(10 - eT)) mod p) >> 9. Overwrites v and spare. */
#define recover_message NS(recover_message)
void recover_message(uint8_t m[SEED_BYTES], const uint8_t c[PACKED_BYTES(SABER_ET)], poly *v, poly *spare);

#endif
