/* The schoolbook Hankel product on AVX-512: one VNNI dot product for each 32 terms. */
#ifndef AMXKEM_POLYMUL_LEAF_AVX512_H
#define AMXKEM_POLYMUL_LEAF_AVX512_H

#include <string.h>

#include "polymul/lanes.h"

enum { LEAF_MAX = 64 };

/*
 * v[i] = sum of t[i + j] v[j] for i, j < m, with m even, spoiling v up to a multiple of 16. A window
 * holds t[i + j], t[i + j + 1] in its 32-bit lane i. It is a permutation of a register, as a load would
 * cross a cache line, and the blocks on one antidiagonal share it.
 */
static ALWAYS_INLINE void leaf_product(uint16_t *v, const uint16_t *t, size_t m) {
    static const uint16_t neighbours[32] = {
        0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15, 16
    };
    const size_t rows = (m + 15) / 16;
    vec sums[LEAF_MAX / 16][2], pairs[LEAF_MAX / 16], diagonals[2 * LEAF_MAX / 16];

    UNROLL
    for (size_t i = 0; i < rows; i++) {
        sums[i][0] = sums[i][1] = vec_zero(); /* two for each row, to cover the latency */
    }
    UNROLL
    for (size_t i = 0; i < 2 * rows - 1; i++) {
        diagonals[i] = vec_load(t + 16 * i);
    }
    UNROLL
    for (size_t lane = 0; lane < 16; lane += 2) {
        const size_t columns = (m + 15 - lane) / 16, turn = lane / 2 % 2;
        const vec order = vec_add16(vec_load(neighbours), vec_set16(lane));

        UNROLL
        for (size_t j = 0; j < columns; j++) {
            int32_t pair;

            memcpy(&pair, v + 16 * j + lane, sizeof pair);
            pairs[j] = vec_set32(pair);
        }
        UNROLL
        for (size_t diagonal = 0; diagonal < rows + columns - 1; diagonal++) {
            const vec window = _mm512_permutexvar_epi16(order, diagonals[diagonal]);

            UNROLL
            for (size_t j = 0; j < columns; j++) {
                if (diagonal - j < rows) {
                    sums[diagonal - j][turn] = vec_dot16(sums[diagonal - j][turn], window, pairs[j]);
                }
            }
        }
    }
    UNROLL
    for (size_t i = 0; i < rows; i++) {
        _mm256_storeu_si256((void *)(v + 16 * i), _mm512_cvtepi32_epi16(vec_add32(sums[i][0], sums[i][1])));
    }
}

#endif
