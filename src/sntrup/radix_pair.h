/*
 * One pair of the mixed-radix code. Two digits become the number low + radix high, whose lowest
 * bytes are written out and whose rest, below 2^14, is a digit of the next level.
 */
#ifndef SNTRUP_RADIX_PAIR_H
#define SNTRUP_RADIX_PAIR_H

#include "poly.h"

typedef struct {
    uint32_t radix;      /* of the low digit */
    uint32_t high_radix;
    uint32_t bytes;      /* 1 or 2 */
    uint32_t bias;       /* a list holds digit - bias */
    uint32_t reciprocal; /* ceil(2^RECIPROCAL_BITS / radix) */
} radix_pair;

/* Quotients are exact as long as number * (-2^40 mod radix) < 2^40, which holds at every level. */
#define RECIPROCAL_BITS 40
#define RADIX_PAIR(radix, high_radix, bytes, bias) \
    {radix, high_radix, bytes, bias, (uint32_t)((((uint64_t)1 << RECIPROCAL_BITS) + (radix) - 1) / (radix))}

static ALWAYS_INLINE uint16_t merge_pair(uint8_t *out, const uint16_t digits[2], const radix_pair *pair) {
    uint32_t number = (uint16_t)(digits[0] + pair->bias) + pair->radix * (uint16_t)(digits[1] + pair->bias);
    out[0] = (uint8_t)number;
    out[pair->bytes - 1] = (uint8_t)(number >> (8 * (pair->bytes - 1)));
    return (uint16_t)(number >> (8 * pair->bytes));
}

/* A number out of range exceeds radix * high_radix by less than 256^bytes, so one subtraction wraps the high digit. */
static ALWAYS_INLINE void split_pair(uint16_t digits[2], const uint8_t *in, uint32_t rest, const radix_pair *pair) {
    uint32_t number = in[0] | (uint32_t)in[pair->bytes - 1] << (8 * (pair->bytes - 1)) | rest << (8 * pair->bytes);
    uint32_t quotient = (uint32_t)(((uint64_t)number * pair->reciprocal) >> RECIPROCAL_BITS);
    uint32_t wrapped = quotient - pair->high_radix;
    digits[0] = (uint16_t)(number - quotient * pair->radix - pair->bias);
    digits[1] = (uint16_t)(wrapped + (pair->high_radix & (wrapped >> 16)) - pair->bias);
}

#endif
