/* What the vector vocabulary needs that differs between AVX2 and AVX-512. */
#ifndef SNTRUP_SHUFFLES_H
#define SNTRUP_SHUFFLES_H

#include "x86/vec.h"

#define simd_select vec_select
#define simd_first(a) _mm512_broadcastw_epi16(_mm512_castsi512_si128(a))

/* Swaps the halves of each 32-bit lane. */
#define swap_halves(a) _mm512_rol_epi32(a, 16)
#define SWAPPED_HALVES _mm512_set4_epi32(0x0d0c0f0e, 0x09080b0a, 0x05040706, 0x01000302)

/* The low or the high halves of the 32-bit lanes of a and b, in turn. */
#define low_halves(a, b) _mm512_mask_shuffle_epi8(a, 0xccccccccccccccccU, b, SWAPPED_HALVES)
#define high_halves(a, b) _mm512_mask_shuffle_epi8(b, 0x3333333333333333U, a, SWAPPED_HALVES)

/* The instruction needs its offset as a literal. */
#define WINDOW_CASE(offset) case offset: return _mm512_alignr_epi32(high, low, offset)

/* The window that starts `offset` 32-bit lanes into low, for 0 < offset < 16. */
static ALWAYS_INLINE vec window32(vec low, vec high, size_t offset) {
    switch (offset) {
        WINDOW_CASE(1);
        WINDOW_CASE(2);
        WINDOW_CASE(3);
        WINDOW_CASE(4);
        WINDOW_CASE(5);
        WINDOW_CASE(6);
        WINDOW_CASE(7);
        WINDOW_CASE(8);
        WINDOW_CASE(9);
        WINDOW_CASE(10);
        WINDOW_CASE(11);
        WINDOW_CASE(12);
        WINDOW_CASE(13);
        WINDOW_CASE(14);
    default:
        return _mm512_alignr_epi32(high, low, 15);
    }
}

#endif
