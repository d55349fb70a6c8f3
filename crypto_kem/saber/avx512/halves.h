/* Generated from src/saber/avx512/halves.h; edit that and run `make generate`. */
/* On AVX-512 a vector holds the residues mod both primes, and the product makes one pass. */
#ifndef SABER_HALVES_H
#define SABER_HALVES_H

#include "params.h"
#include "x86/vec.h"

#define PASSES 1
#define AS_FLOATS _mm512_castsi512_ps

static ALWAYS_INLINE vec load_slice(const uint16_t coeffs[16]) {
    return _mm512_broadcast_i64x4(_mm256_loadu_si256((const void *)coeffs));
}

/* For each prime, exchanges the upper eight residues of x with the lower eight of y. */
static ALWAYS_INLINE void exchange_halves(vec *x, vec *y) {
    vec lower = _mm512_permutex2var_epi64(*x, _mm512_setr_epi64(0, 1, 8, 9, 4, 5, 12, 13), *y);
    *y = _mm512_permutex2var_epi64(*x, _mm512_setr_epi64(2, 3, 10, 11, 6, 7, 14, 15), *y);
    *x = lower;
}

/* The even 16-bit lanes of x and the odd ones of y. */
static ALWAYS_INLINE vec blend_odd(vec x, vec y) {
    return _mm512_mask_blend_epi16(0xaaaaaaaa, x, y);
}

#endif
