/* Generated from src/frodo/search.h; edit that and run `make generate`. */
/* The vector samplers find a magnitude by binary search, with the table in a register.
 *
 * A lane that knows its magnitude to be at least 2p holds the byte indices of 16-bit lane p,
 * SEARCH_START + p SEARCH_STRIDE. A byte shuffle then fetches its next threshold in constant time.
 * After the steps 8, 4 and 2, the low byte is the magnitude rounded down to an even number. */
#ifndef FRODO_SEARCH_H
#define FRODO_SEARCH_H

#include "sizes.h"

#define SEARCH_START 0x0100
#define SEARCH_STRIDE 0x0202

STATIC_ASSERT(FRODO_CDF_LENGTH <= 16, four_steps_suffice);

/* What u >> 1 must exceed for the magnitude to be at least 2p + step. The table ends with 2^15 - 1. */
static ALWAYS_INLINE uint16_t threshold(size_t p, size_t step) {
    static const uint16_t cdf[FRODO_CDF_LENGTH] = {FRODO_CDF};
    return cdf[smaller(2 * p + step, FRODO_CDF_LENGTH) - 1];
}

#endif
