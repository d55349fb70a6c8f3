/* Generated from src/saber/avx2/halves.h; edit that and run `make generate`. */
/* On AVX2 a vector holds the residues mod one prime, and the product makes a pass for each. */
#ifndef SABER_HALVES_H
#define SABER_HALVES_H

#include "params.h"
#include "x86/vec.h"

#define PASSES 2
#define AS_FLOATS _mm256_castsi256_ps

static ALWAYS_INLINE vec load_slice(const uint16_t coeffs[16]) {
    return vec_load(coeffs);
}

/* Exchanges the upper eight residues of x with the lower eight of y. */
static ALWAYS_INLINE void exchange_halves(vec *x, vec *y) {
    vec lower = _mm256_inserti128_si256(*x, _mm256_castsi256_si128(*y), 1);
    *y = _mm256_permute2x128_si256(*x, *y, 0x31);
    *x = lower;
}

/* The even 16-bit lanes of x and the odd ones of y. */
static ALWAYS_INLINE vec blend_odd(vec x, vec y) {
    return _mm256_blend_epi16(x, y, 0xaa);
}

#endif
