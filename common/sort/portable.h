/* Batcher's merge exchange (Knuth, algorithm 5.2.2M), one pair at a time. */
#ifndef AMXKEM_SORT_PORTABLE_H
#define AMXKEM_SORT_PORTABLE_H

#include "ct/ct.h"

static ALWAYS_INLINE void order_pair(int32_t *low, int32_t *high) {
    uint64_t difference = (uint64_t)((int64_t)high[0] - low[0]);
    uint32_t swap = (uint32_t)(difference >> 32); /* all ones if negative, as |difference| < 2^32 */
    OPAQUE(swap);
    swap &= (uint32_t)(low[0] ^ high[0]);
    low[0] ^= (int32_t)swap;
    high[0] ^= (int32_t)swap;
}

static void sort_pairwise(int32_t *values, size_t n) {
    size_t top = 1;
    while (2 * top < n) {
        top *= 2;
    }
    for (size_t p = top; p > 0; p >>= 1) {
        /* Each round orders i and i + distance for the i whose bit p equals `start`. */
        size_t distance = p, start = 0;
        for (size_t q = top; q >= p; q >>= 1) {
            for (size_t i = start; i + distance < n; i++, i += (i ^ start) & p) {
                order_pair(&values[i], &values[i + distance]);
            }
            distance = q - p;
            start = p;
        }
    }
}

#endif
