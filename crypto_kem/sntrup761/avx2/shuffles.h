/* Generated from src/sntrup/avx2/shuffles.h; edit that and run `make generate`. */
/* What the vector vocabulary needs that differs between AVX2 and AVX-512. */
#ifndef SNTRUP_SHUFFLES_H
#define SNTRUP_SHUFFLES_H

#include "x86/vec.h"

#define simd_select(mask, if_set, if_clear) _mm256_blendv_epi8(if_clear, if_set, mask)
#define simd_first(a) _mm256_broadcastw_epi16(_mm256_castsi256_si128(a))

/* The low or the high halves of the 32-bit lanes of a and b, in turn. */
#define low_halves(a, b) _mm256_blend_epi16(a, vec_shl32(b, 16), 0xaa)
#define high_halves(a, b) _mm256_blend_epi16(vec_shr32(a, 16), b, 0xaa)

/* Swaps the halves of each 32-bit lane. */
static ALWAYS_INLINE vec swap_halves(vec a) {
    return vec_shuffle8(a, vec_repeat128(_mm_setr_epi8(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13)));
}

/* The window that starts `offset` 32-bit lanes into low, for 0 < offset < 8. */
static ALWAYS_INLINE vec window32(vec low, vec high, size_t offset) {
    vec middle = _mm256_permute2x128_si256(low, high, 0x21);
    if (offset < 4) {
        high = middle;
    } else {
        low = middle;
    }
    switch (offset & 3) {
    case 1:
        return _mm256_alignr_epi8(high, low, 4);
    case 2:
        return _mm256_alignr_epi8(high, low, 8);
    case 3:
        return _mm256_alignr_epi8(high, low, 12);
    default:
        return low;
    }
}

#endif
