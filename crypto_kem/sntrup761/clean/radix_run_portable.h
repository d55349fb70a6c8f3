/* Generated from src/sntrup/radix_run_portable.h; edit that and run `make generate`. */
/* Runs of like pairs, one pair at a time. */
#ifndef SNTRUP_RADIX_RUN_PORTABLE_H
#define SNTRUP_RADIX_RUN_PORTABLE_H

#include "radix_pair.h"

static ALWAYS_INLINE void merge_run(uint8_t *out, uint16_t *rests, const uint16_t *digits, size_t count,
                                    const radix_pair *pair) {
    for (size_t i = 0; i < count; i++) {
        rests[i] = merge_pair(out + pair->bytes * i, digits + 2 * i, pair);
    }
}

static ALWAYS_INLINE void split_run(uint16_t *digits, const uint8_t *in, const uint16_t *rests, size_t count,
                                    const radix_pair *pair) {
    for (size_t i = 0; i < count; i++) {
        split_pair(digits + 2 * i, in + pair->bytes * i, rests[i], pair);
    }
}

#endif
