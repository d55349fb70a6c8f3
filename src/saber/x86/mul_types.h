#ifndef SABER_MUL_TYPES_H
#define SABER_MUL_TYPES_H

#include "poly.h"

/* Stack that the scheme's own functions use. */
#define MUL_SPILL_BYTES 1024

/* Sixteen values mod each of two primes: one 512-bit vector, or two of 256 bits. */
typedef struct {
    ALIGNED(64) int16_t mod[2][16];
} residues;

#define SLICES (SABER_N / 16)

typedef struct {
    /* windows[j][b][2 + d] pairs coefficients d and d - 1 of eight leaves, for -2 <= d <= 3, extended by x^4 = root. */
    residues windows[SABER_L][SLICES / 2][6];
    residues spectrum[SLICES];
} mul_secret;

typedef struct {
    residues spectra[SABER_L][SLICES];
} mul_public_scratch;

#endif
