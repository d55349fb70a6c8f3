/* The leaves of a Hankel product on AVX2. */
#ifndef AMXKEM_POLYMUL_LEAF_AVX2_H
#define AMXKEM_POLYMUL_LEAF_AVX2_H

#include "polymul/hankel.h"
#include "polymul/leaf_256.h"

static ALWAYS_INLINE void leaf_product(vec *r, const uint16_t *v, const uint16_t *t, size_t m) {
    vec sums[LEAF_MAX_BLOCKS][2];

    leaf_256_sums(sums, v, t, m);
    UNROLL
    for (size_t i = 0; i < hankel_vectors(m); i++) {
        r[i] = _mm256_blend_epi16(sums[i][0], vec_shl32(sums[i][1], 16), 0xaa);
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
