#ifndef SABER_MUL_TYPES_H
#define SABER_MUL_TYPES_H

#include "poly.h"

/* Stack that the scheme's own functions use. */
#define MUL_SPILL_BYTES 768

#define LEAF_BLOCKS 16 /* of four leaves, one in each lane */

typedef struct {
    /* windows[j][b][3 + d] is coefficient d of a block's leaves, for -3 <= d <= 3, extended by x^4 = root. */
    int32_t windows[SABER_L][LEAF_BLOCKS][7][4];
    int32_t spectrum[SABER_N];
} mul_secret;

typedef struct {
    int32_t spectra[SABER_L][SABER_N];
} mul_public_scratch;

#endif
