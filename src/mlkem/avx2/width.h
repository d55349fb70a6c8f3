/* The part of lanes.h that is particular to 256 bits. */
#ifndef MLKEM_WIDTH_H
#define MLKEM_WIDTH_H

#include "x86/vec.h"

#define LOG_LANES 4

#define lanes_greater_mask _mm256_cmpgt_epi16

/* The even lanes of a with the odd lanes of b. */
#define lanes_alternate(a, b) _mm256_blend_epi16(a, b, 0xaa)

/* In runs of `width` lanes, swaps the odd runs of x with the even runs of y. */
static ALWAYS_INLINE void lanes_exchange(vec *x, vec *y, int width) {
    vec a = *x, b = *y;
    if (width == 8) {
        *x = _mm256_inserti128_si256(a, _mm256_castsi256_si128(b), 1);
        *y = _mm256_permute2x128_si256(a, b, 0x31);
    } else if (width == 4) {
        *x = vec_unpacklo64(a, b);
        *y = vec_unpackhi64(a, b);
    } else {
        *x = _mm256_blend_epi32(a, vec_shl64(b, 32), 0xaa);
        *y = _mm256_blend_epi32(vec_shr64(a, 32), b, 0xaa);
    }
}

static ALWAYS_INLINE vec load_halves(const void *low, const void *high) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128(low)), _mm_loadu_si128(high), 1);
}

/* Two vectors in memory, whose pairs of lanes belong alternately to x and to y. */
static ALWAYS_INLINE void lanes_load_pairs(vec *x, vec *y, const int16_t *in) {
    __m256 a = _mm256_castsi256_ps(load_halves(in, in + 16)), b = _mm256_castsi256_ps(load_halves(in + 8, in + 24));
    *x = _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0x88));
    *y = _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0xdd));
}

static ALWAYS_INLINE void lanes_store_pairs(int16_t *out, vec x, vec y) {
    vec low = vec_unpacklo32(x, y), high = vec_unpackhi32(x, y);
    lanes_exchange(&low, &high, 8);
    vec_store(out, low);
    vec_store(out + 16, high);
}

#endif
