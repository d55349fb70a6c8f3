/* Generated from src/ntru/pack.h; edit that and run `make generate`. */
/* Polynomials to and from bytes. Each format holds coefficients 0 to n - 2; unpacking zeroes the rest. */
#ifndef NTRU_PACK_H
#define NTRU_PACK_H

#include "poly.h"
#include "sort/sort.h"

#define PACKED_Q_BYTES ((NTRU_DEGREE * NTRU_LOG_Q + 7) / 8)
#define PACKED_TRIT_BYTES ((NTRU_DEGREE + 4) / 5)
#define IID_COIN_BYTES NTRU_DEGREE
#define FIXED_COIN_BYTES (30 * NTRU_DEGREE / 8)

typedef struct {
    ALIGNED(64) int32_t words[SORT_ROOM(NTRU_DEGREE)];
} sort_keys;

/* log q bits for each coefficient, the lowest first. Spare bits are written as 0, and ignored. */
#define pack_q NS(pack_q)
void pack_q(uint8_t out[PACKED_Q_BYTES], const poly *a);

#define unpack_q NS(unpack_q)
void unpack_q(poly *r, const uint8_t in[PACKED_Q_BYTES]);

/* Five digits in base 3 to a byte, with 2 for -1. Only the low two bits of a coefficient are read. */
#define pack_trits NS(pack_trits)
void pack_trits(uint8_t out[PACKED_TRIT_BYTES], const poly *a);

/* A byte above 242 counts mod 243. */
#define unpack_trits NS(unpack_trits)
void unpack_trits(poly *r, const uint8_t in[PACKED_TRIT_BYTES]);

/* A ternary polynomial whose coefficients are the coins mod 3. */
#define sample_iid NS(sample_iid)
void sample_iid(poly *restrict r, const uint8_t *restrict coins);

/* n - 1 values of 30 bits, each at the top of a word whose low two bits are 0. */
#define unpack_keys NS(unpack_keys)
void unpack_keys(sort_keys *keys, const uint8_t in[FIXED_COIN_BYTES]);

#endif
