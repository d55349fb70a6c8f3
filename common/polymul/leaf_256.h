/*
 * The schoolbook Hankel product in 256-bit registers, by 16-bit dot products. For even j, the window at
 * t[j] times the pair v[j], v[j + 1] adds two terms to each even row, and the same window times
 * v[j - 1], v[j] two terms to each odd row.
 */
#ifndef AMXKEM_POLYMUL_LEAF_256_H
#define AMXKEM_POLYMUL_LEAF_256_H

#include <string.h>

#include "x86/vec.h"

/* A leaf has at most this many blocks of 16 rows. */
enum { LEAF_MAX_BLOCKS = 4 };

/* VNNI's sums have a multiplier's latency, so each is kept in two parts that take turns. */
enum { LEAF_PARTS = 1 + AMXKEM_AVX512 };

static ALWAYS_INLINE int32_t pair_at(const uint16_t *v) {
    int32_t pair;

    memcpy(&pair, v, sizeof pair);
    return pair;
}

/* v[j - 1], v[j] in every 32-bit lane, for j <= m. Words outside the m of v read as 0. */
static ALWAYS_INLINE __m256i leaf_256_pair_before(const uint16_t *v, size_t j, size_t m) {
    if (j == 0) {
        return _mm256_slli_epi32(_mm256_set1_epi32(pair_at(v)), 16);
    }
    if (j == m) {
        return _mm256_srli_epi32(_mm256_set1_epi32(pair_at(v + m - 2)), 16);
    }
    return _mm256_set1_epi32(pair_at(v + j - 1));
}

static ALWAYS_INLINE __m256i leaf_256_add(__m256i sum, __m256i window, __m256i pair) {
    #if AMXKEM_AVX512
    sum = _mm256_dpwssd_epi32(sum, window, pair);
    #else
    sum = _mm256_add_epi32(sum, _mm256_madd_epi16(window, pair));
    #endif
    #if AMXKEM_GNU_C
    __asm__ __volatile__("" : "+v"(sum)); /* reordered, the sums would spill */
    #endif
    return sum;
}

/*
 * Lane k of sums[i][odd] = row 16 i + 2 k + odd of the product of size m, on signed words, mod 2^32.
 * Unaligned loads are the scarce thing, so a window serves every block on its antidiagonal.
 */
static ALWAYS_INLINE void leaf_256_sums(__m256i (*sums)[2], const uint16_t *v, const uint16_t *t, size_t m) {
    const size_t blocks = (m + 15) / 16;
    __m256i windows[2 * LEAF_MAX_BLOCKS], parts[LEAF_PARTS][2 * LEAF_MAX_BLOCKS];

    DEBUG_ASSERT(blocks <= LEAF_MAX_BLOCKS);
    OPAQUE(v); /* or gcc gives each address a register, and makes broadcasts by shuffles */
    OPAQUE(t);
    UNROLL
    for (size_t i = 0; i < 2 * blocks; i++) {
        parts[0][i] = _mm256_setzero_si256();
        parts[LEAF_PARTS - 1][i] = _mm256_setzero_si256();
    }
    UNROLL
    for (size_t lane = 0; lane < 16; lane += 2) {
        __m256i *part = parts[lane / 2 % LEAF_PARTS];

        UNROLL
        for (size_t j = lane; j <= m; j += 16) {
            UNROLL
            for (size_t i = 0; i < blocks; i++) {
                if (j == lane || i == blocks - 1) {
                    windows[j / 16 + i] = _mm256_loadu_si256((const void *)(t + j + 16 * i));
                    VEC_OPAQUE(windows[j / 16 + i]); /* or gcc copies them through the stack */
                }
            }
            UNROLL
            for (size_t odd = 0; odd < 2; odd++) {
                if (j == m && odd == 0) {
                    continue;
                }
                const __m256i pair = leaf_256_pair_before(v, j + 1 - odd, m);

                UNROLL
                for (size_t i = 0; i < blocks; i++) {
                    part[2 * i + odd] = leaf_256_add(part[2 * i + odd], windows[j / 16 + i], pair);
                }
            }
        }
    }
    UNROLL
    for (size_t i = 0; i < 2 * blocks; i++) {
        sums[i / 2][i % 2] = parts[0][i];
        if (LEAF_PARTS == 2) {
            sums[i / 2][i % 2] = _mm256_add_epi32(parts[0][i], parts[LEAF_PARTS - 1][i]);
        }
    }
}

#endif
