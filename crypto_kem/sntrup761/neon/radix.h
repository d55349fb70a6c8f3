/* Generated from src/sntrup/radix.h; edit that and run `make generate`. */
/* The mixed-radix encodings of public keys and ciphertexts. Every string decodes to a valid polynomial. */
#ifndef SNTRUP_RADIX_H
#define SNTRUP_RADIX_H

#include "poly.h"

#define RQ_BYTES 1158
#define THIRDS_BYTES 1007

/* Two lists, which take turns as a level's input and output. */
typedef struct {
    uint16_t lists[2][POLY_LENGTH / 2] ALIGNED(64);
} radix_scratch;

#define rq_encode NS(rq_encode)
void rq_encode(uint8_t out[RQ_BYTES], const poly *a, radix_scratch *scratch);

#define rq_decode NS(rq_decode)
void rq_decode(poly *out, const uint8_t in[RQ_BYTES], radix_scratch *scratch);

/* For the output of poly_round_to_thirds, whose coefficients are at most HALF_Q / 3 in size. */
#define thirds_encode NS(thirds_encode)
void thirds_encode(uint8_t out[THIRDS_BYTES], const poly *a, radix_scratch *scratch);

#define thirds_decode NS(thirds_decode)
void thirds_decode(poly *out, const uint8_t in[THIRDS_BYTES], radix_scratch *scratch);

#endif
