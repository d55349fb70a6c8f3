/* Generated from src/frodo/noise.h; edit that and run `make generate`. */
/* FrodoKEM's rounded Gaussian. A little-endian word u gives the number of entries of
 * FRODO_CDF below u >> 1, negated mod 2^16 if u is odd. Counts are multiples of 16. */
#ifndef FRODO_NOISE_H
#define FRODO_NOISE_H

#include "sizes.h"

/* Replaces random bytes with their samples. */
#define noise_sample NS(noise_sample)
void noise_sample(uint16_t *words, size_t count);

/* Adds the samples of 2 count random bytes to the entries. */
#define noise_add NS(noise_add)
void noise_add(uint16_t *restrict entries, const uint8_t *restrict random, size_t count);

#endif
