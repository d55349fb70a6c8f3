/* Generated from src/ntru/slice_portable.h; edit that and run `make generate`. */
/*
 * A slice is a vector of 16-bit lanes on which &, |, ^ and ~ work. Here it is a 64-bit word.
 * A counter is a slice that holds one small signed number, in every lane if it has to.
 */
#ifndef NTRU_SLICE_PORTABLE_H
#define NTRU_SLICE_PORTABLE_H

#include "base/compiler.h"

typedef uint64_t slice;
#define SLICE_LANES 4

static ALWAYS_INLINE slice slice_load(const uint16_t *in) {
    return in[0] | (slice)in[1] << 16 | (slice)in[2] << 32 | (slice)in[3] << 48;
}

static ALWAYS_INLINE void slice_store(uint16_t *out, slice x) {
    for (size_t i = 0; i < SLICE_LANES; i++) {
        out[i] = (uint16_t)(x >> (16 * i));
    }
}

static ALWAYS_INLINE slice slice_ones(void) {
    return ~(slice)0;
}

static ALWAYS_INLINE slice slice_select(slice mask, slice if_set, slice if_clear) {
    return if_clear ^ (mask & (if_set ^ if_clear));
}

static ALWAYS_INLINE slice slice_xor3(slice a, slice b, slice c) {
    return a ^ b ^ c;
}

/* Moves every lane down by one. Lane 0 comes round to the top, shifted left by a bit. */
static ALWAYS_INLINE slice slice_rotate(slice x) {
    return x >> 16 | x << 49;
}

static ALWAYS_INLINE slice counter_negative_mask(slice counter) {
    counter >>= 63;
    OPAQUE(counter);
    return 0 - counter;
}

static ALWAYS_INLINE slice counter_add(slice a, slice b) {
    return a + b;
}

/* All ones if the top bit of lane 0 is set. */
static ALWAYS_INLINE slice slice_first_mask(slice x) {
    return counter_negative_mask(x << 48);
}

#endif
