/* Generated from src/ntru/x86/slice.h; edit that and run `make generate`. */
/* Slices of 256 bits; wider ones would be mostly padding. slice_portable.h states what each function does. */
#ifndef NTRU_SLICE_H
#define NTRU_SLICE_H

#include "x86/vec.h"

typedef __m256i slice;
#define SLICE_LANES 16

static ALWAYS_INLINE slice slice_load(const uint16_t *in) {
    return _mm256_loadu_si256((const void *)in);
}

static ALWAYS_INLINE void slice_store(uint16_t *out, slice x) {
    _mm256_storeu_si256((void *)out, x);
}

static ALWAYS_INLINE slice slice_ones(void) {
    return _mm256_set1_epi16(-1);
}

static ALWAYS_INLINE slice slice_select(slice mask, slice if_set, slice if_clear) {
    return if_clear ^ (mask & (if_set ^ if_clear));
}

/* The barrier stops compilers from folding the terms into each later use. */
static ALWAYS_INLINE slice slice_xor3(slice a, slice b, slice c) {
    slice sum = a ^ b ^ c;
    VEC_OPAQUE(sum);
    return sum;
}

static ALWAYS_INLINE slice slice_rotate(slice x) {
    return _mm256_alignr_epi8(_mm256_permute2x128_si256(x, _mm256_add_epi16(x, x), 0x21), x, 2);
}

static ALWAYS_INLINE slice counter_negative_mask(slice counter) {
    slice mask = _mm256_srai_epi16(counter, 15);
    VEC_OPAQUE(mask);
    return mask;
}

static ALWAYS_INLINE slice counter_add(slice a, slice b) {
    return _mm256_add_epi16(a, b);
}

static ALWAYS_INLINE slice slice_first_mask(slice x) {
    return counter_negative_mask(_mm256_broadcastw_epi16(_mm256_castsi256_si128(x)));
}

#endif
