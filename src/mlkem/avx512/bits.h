/* Fields of d bits in a little-endian string of 256 of them, 32 at a time. */
#ifndef MLKEM_BITS_H
#define MLKEM_BITS_H

#include "join.h"

static ALWAYS_INLINE uint64_t first_bytes(int count) {
    return (UINT64_C(1) << count) - 1;
}

/* The 32 fields at the start of `bytes`, each times 2^at. Every 64-bit lane gets the bytes of four
 * fields, and then each byte of the result is taken from its own bit offset in those. */
static ALWAYS_INLINE vec spread_fields(vec bytes, int d, int at) {
    uint8_t index[64], offset[64];
    UNROLL
    for (int k = 0; k < 64; k++) {
        int first_bit = k / 8 * 4 * d;
        index[k] = (uint8_t)(first_bit / 8 + k % 8);
        offset[k] = (uint8_t)(first_bit % 8 + k % 8 / 2 * d + k % 2 * 8 - at);
    }
    vec fields = _mm512_multishift_epi64_epi8(vec_load(offset), _mm512_permutexvar_epi8(vec_load(index), bytes));
    return vec_and(fields, vec_set16(((1 << d) - 1) << at));
}

/* Step i, each field times 2^at. */
static ALWAYS_INLINE vec bits_load(const uint8_t *in, size_t i, int d, int at) {
    return spread_fields(_mm512_maskz_loadu_epi8(first_bytes(4 * d), in + 4 * i * (size_t)d), d, at);
}

/* Sets step i to the low bits of each lane. */
static ALWAYS_INLINE void bits_store(uint8_t *out, size_t i, int d, vec x) {
    uint8_t index[64] = {0};
    UNROLL
    for (int k = 0; k < 64; k++) {
        if (k % 16 < d) {
            index[k / 16 * d + k % 16] = (uint8_t)k;
        }
    }
    vec bytes = _mm512_permutexvar_epi8(vec_load(index), join_fields(x, d));
    _mm512_mask_storeu_epi8(out + 4 * i * (size_t)d, first_bytes(4 * d), bytes);
}

#endif
