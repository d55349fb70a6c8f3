/*
 * The schoolbook Hankel product on AVX2, by 16-bit dot products. For even j, the window at
 * t[j] times the pair v[j], v[j + 1] adds two terms to each even row, and the same window times
 * v[j - 1], v[j] two terms to each odd row.
 */
#ifndef AMXKEM_POLYMUL_LEAF_AVX2_H
#define AMXKEM_POLYMUL_LEAF_AVX2_H

#include "polymul/hankel.h"

/* A leaf has at most this many vectors of rows. */
enum { LEAF_MAX_BLOCKS = 3 };

/* v[j - 1], v[j] in every 32-bit lane, for j <= m. Words outside the m of v read as 0. */
static ALWAYS_INLINE vec leaf_pair_before(const uint16_t *v, size_t j, size_t m) {
    if (j == 0) {
        return vec_shl32(lanes_repeat_pair(v), 16);
    }
    if (j == m) {
        return vec_shr32(lanes_repeat_pair(v + m - 2), 16);
    }
    return lanes_repeat_pair(v + j - 1);
}

static ALWAYS_INLINE void leaf_add(vec *sums, const vec *windows, vec pair, size_t blocks) {
    UNROLL
    for (size_t i = 0; i < blocks; i++) {
        sums[i] = vec_dot16(sums[i], windows[i], pair);
        #if AMXKEM_GNU_C && !defined(__clang_analyzer__) /* as in x86/vec.h */
        __asm__ __volatile__("" : "+v"(sums[i])); /* reordered, the sums would spill */
        #endif
    }
}

/* The product of size m. Unaligned loads are the scarce thing, so a window serves every block on its antidiagonal. */
static ALWAYS_INLINE void leaf_product(vec *r, const uint16_t *v, const uint16_t *t, size_t m) {
    const size_t blocks = hankel_vectors(m);
    vec even[LEAF_MAX_BLOCKS], odd[LEAF_MAX_BLOCKS], windows[2 * LEAF_MAX_BLOCKS];

    DEBUG_ASSERT(blocks <= LEAF_MAX_BLOCKS);
    OPAQUE(v); /* or gcc gives each address a register, and makes broadcasts by shuffles */
    OPAQUE(t);
    UNROLL
    for (size_t i = 0; i < blocks; i++) {
        even[i] = odd[i] = vec_zero();
    }
    UNROLL
    for (size_t lane = 0; lane < LANES; lane += 2) {
        UNROLL
        for (size_t j = lane; j <= m; j += LANES) {
            UNROLL
            for (size_t i = 0; i < blocks; i++) {
                if (j == lane || i == blocks - 1) {
                    windows[j / LANES + i] = vec_load(t + j + LANES * i);
                    VEC_OPAQUE(windows[j / LANES + i]); /* or gcc copies them through the stack */
                }
            }
            if (j < m) {
                leaf_add(even, windows + j / LANES, leaf_pair_before(v, j + 1, m), blocks);
            }
            leaf_add(odd, windows + j / LANES, leaf_pair_before(v, j, m), blocks);
        }
    }
    UNROLL
    for (size_t i = 0; i < blocks; i++) {
        r[i] = _mm256_blend_epi16(even[i], vec_shl32(odd[i], 16), 0xaa);
    }
}

/* A plan's last step, of 1 or 2 ways, spoiling up to 15 words after r. */
static ALWAYS_INLINE void leaf_step(const hankel_plan *plan, uint16_t *r, const uint16_t *v, const uint16_t *t,
                                    uint16_t *memory) {
    const size_t m = plan->leaf, blocks = hankel_vectors(m);
    uint16_t *sum = memory, *u = memory + HANKEL_ROUND(m);
    vec shared[LEAF_MAX_BLOCKS], low[LEAF_MAX_BLOCKS], high[LEAF_MAX_BLOCKS];

    if (plan->last == 1) {
        leaf_product(low, v, t, m);
        UNROLL
        for (size_t i = 0; i < blocks; i++) {
            lanes_store(r + LANES * i, low[i]);
        }
        return;
    }
    hankel_split_in_two(m, u, sum, v, t);
    leaf_product(shared, sum, t + m, m);
    leaf_product(low, v, u, m);
    leaf_product(high, v + m, u + m, m);
    UNROLL
    for (size_t i = blocks; i > 0; i--) {
        lanes_store(r + LANES * (i - 1), lanes_sub(shared[i - 1], low[i - 1]));
        lanes_store(r + m + LANES * (i - 1), lanes_add(shared[i - 1], high[i - 1]));
    }
}

#endif
