/* Generated from src/ntru/slice_neon.h; edit that and run `make generate`. */
/* Slices on NEON. slice_portable.h states what each function does. */
#ifndef NTRU_SLICE_NEON_H
#define NTRU_SLICE_NEON_H

#include "barrier_neon.h"
#include "base/compiler.h"

typedef int16x8_t slice;
#define SLICE_LANES 8

static ALWAYS_INLINE slice slice_load(const uint16_t *in) {
    return vreinterpretq_s16_u16(vld1q_u16(in));
}

static ALWAYS_INLINE void slice_store(uint16_t *out, slice x) {
    vst1q_u16(out, vreinterpretq_u16_s16(x));
}

static ALWAYS_INLINE slice slice_ones(void) {
    return vdupq_n_s16(-1);
}

static ALWAYS_INLINE slice slice_select(slice mask, slice if_set, slice if_clear) {
    return vbslq_s16(vreinterpretq_u16_s16(mask), if_set, if_clear);
}

/* The barrier stops compilers from folding the terms into each later use. */
static ALWAYS_INLINE slice slice_xor3(slice a, slice b, slice c) {
    slice sum = a ^ b ^ c;
    NEON_OPAQUE(sum);
    return sum;
}

static ALWAYS_INLINE slice slice_rotate(slice x) {
    return vextq_s16(x, vshlq_n_s16(x, 1), 1);
}

static ALWAYS_INLINE slice counter_negative_mask(slice counter) {
    return vshrq_n_s16(counter, 15);
}

static ALWAYS_INLINE slice counter_add(slice a, slice b) {
    return vaddq_s16(a, b);
}

static ALWAYS_INLINE slice slice_first_mask(slice x) {
    x = vdupq_laneq_s16(x, 0);
    NEON_OPAQUE(x); /* or clang shifts first, by a constant that takes a register */
    return counter_negative_mask(x);
}

#endif
