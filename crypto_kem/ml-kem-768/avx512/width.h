/* Generated from src/mlkem/avx512/width.h; edit that and run `make generate`. */
/* The part of lanes.h that is particular to 512 bits. */
#ifndef MLKEM_WIDTH_H
#define MLKEM_WIDTH_H

#include "x86/vec.h"

#define LOG_LANES 5

/* By subtraction, so that no secret enters a mask register. */
#define lanes_greater_mask(a, b) vec_sar16(vec_sub16(b, a), 15)

/* The even lanes of a with the odd lanes of b. */
#define lanes_alternate(a, b) _mm512_mask_blend_epi16(0xaaaaaaaa, a, b)

/* In runs of `width` lanes, swaps the odd runs of x with the even runs of y. */
static ALWAYS_INLINE void lanes_exchange(vec *x, vec *y, int width) {
    vec a = *x, b = *y;
    if (width == 16) {
        *x = _mm512_inserti64x4(a, _mm512_castsi512_si256(b), 1);
        *y = _mm512_shuffle_i64x2(a, b, 0xee);
    } else if (width == 8) {
        *x = _mm512_permutex2var_epi64(a, _mm512_setr_epi64(0, 1, 8, 9, 4, 5, 12, 13), b);
        *y = _mm512_permutex2var_epi64(a, _mm512_setr_epi64(2, 3, 10, 11, 6, 7, 14, 15), b);
    } else if (width == 4) {
        *x = vec_unpacklo64(a, b);
        *y = vec_unpackhi64(a, b);
    } else {
        *x = _mm512_mask_shuffle_epi32(a, 0xaaaa, b, _MM_PERM_CDAB);
        *y = _mm512_mask_shuffle_epi32(b, 0x5555, a, _MM_PERM_CDAB);
    }
}

/* Two vectors in memory, whose pairs of lanes belong alternately to x and to y. */
static ALWAYS_INLINE void lanes_load_pairs(vec *x, vec *y, const int16_t *in) {
    const vec even = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    vec a = vec_load(in), b = vec_load(in + 32);
    *x = _mm512_permutex2var_epi32(a, even, b);
    *y = _mm512_permutex2var_epi32(a, vec_add32(even, vec_set32(1)), b);
}

static ALWAYS_INLINE void lanes_store_pairs(int16_t *out, vec x, vec y) {
    const vec low = _mm512_setr_epi32(0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
    vec_store(out, _mm512_permutex2var_epi32(x, low, y));
    vec_store(out + 32, _mm512_permutex2var_epi32(x, vec_add32(low, vec_set32(8)), y));
}

#endif
