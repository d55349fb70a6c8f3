/* The schoolbook Hankel product on AVX2: one 16-bit dot product and one addition for each 16 terms. */
#ifndef AMXKEM_POLYMUL_LEAF_AVX2_H
#define AMXKEM_POLYMUL_LEAF_AVX2_H

#include <string.h>

#include "polymul/lanes.h"

enum { LEAF_MAX = 64 };

/*
 * v[i] = sum of t[i + j] v[j] for i, j < m, with m even, spoiling v up to a multiple of 16. The dot
 * product of the window at t[j] with the pair v[j], v[j + 1] serves the even rows, and that at t[j + 1]
 * the odd ones. Blocks on one antidiagonal share their windows.
 */
static ALWAYS_INLINE void leaf_product(uint16_t *v, const uint16_t *t, size_t m) {
    const size_t rows = (m + 15) / 16;
    vec sums[LEAF_MAX / 16][2], pairs[LEAF_MAX / 16];

    UNROLL
    for (size_t i = 0; i < rows; i++) {
        sums[i][0] = sums[i][1] = vec_zero();
    }
    UNROLL
    for (size_t lane = 0; lane < 16; lane += 2) {
        const size_t columns = (m + 15 - lane) / 16;

        UNROLL
        for (size_t j = 0; j < columns; j++) {
            int32_t pair;

            memcpy(&pair, v + 16 * j + lane, sizeof pair);
            pairs[j] = vec_set32(pair);
        }
        UNROLL
        for (size_t at = 0; at < 2 * (rows + columns - 1); at++) {
            const size_t diagonal = at / 2, odd = at % 2;
            vec window = vec_load(t + 16 * diagonal + lane + odd);

            VEC_OPAQUE(window);
            UNROLL
            for (size_t j = 0; j < columns; j++) {
                if (diagonal - j < rows) {
                    sums[diagonal - j][odd] = vec_dot16(sums[diagonal - j][odd], window, pairs[j]);
                    VEC_OPAQUE(sums[diagonal - j][odd]);
                }
            }
        }
    }
    UNROLL
    for (size_t i = 0; i < rows; i++) {
        vec_store(v + 16 * i, _mm256_blend_epi16(sums[i][0], vec_shl32(sums[i][1], 16), 0xaa));
    }
}

#endif
