/*
 * The product mod x^n - 1 on NEON, AVX2 and AVX-512.
 *
 * With v = a reversed and t = two periods of b from b[1], it is the Hankel product r[i] = sum of
 * t[i + j] v[j]. Zeros pad v, so a plan of any size from n up will do.
 */
#ifndef AMXKEM_POLYMUL_CYCLIC_H
#define AMXKEM_POLYMUL_CYCLIC_H

#include <string.h>

#include "polymul/hankel.h"

#if AMXKEM_NEON
#include "polymul/leaf_neon.h"
#elif AMXKEM_AVX512
#include "polymul/leaf_avx512.h"
#else
#include "polymul/leaf_avx2.h"
#endif

/* Each part runs over by up to a vector, which a later store mends. t[-1] is written too. */
static ALWAYS_INLINE void polymul_as_hankel(size_t size, uint16_t *v, uint16_t *t, const uint16_t *a, const uint16_t *b,
        size_t n) {
    uint16_t *period = t - 1;

    NO_UNROLL
    for (size_t i = 0; i < n - LANES; i += LANES) {
        lanes_store(v + i, lanes_reverse(lanes_load(a + n - LANES - i)));
    }
    lanes_store(v + n - LANES, lanes_reverse(lanes_load(a)));
    for (size_t i = n; i < size; i += LANES) {
        lanes_store(v + i, lanes_zero());
    }

    NO_UNROLL
    for (size_t i = hankel_vectors(n); i > 0; i--) {
        const lanes x = lanes_load(b + LANES * (i - 1));

        lanes_store(period + LANES * (i - 1), x);
        lanes_store(period + n + LANES * (i - 1), x);
    }
    for (size_t i = 2 * n; i <= 2 * size; i += LANES) {
        lanes_store(period + i, lanes_zero());
    }
}

static ALWAYS_INLINE void polymul_middle_step(const hankel_plan *plan, hankel_product whole) {
    const size_t ways = plan->middle, m = plan->last * plan->leaf;

    hankel_split(whole, ways, m);
    NO_UNROLL
    for (size_t p = 0; p < 2 * ways - 1; p++) {
        const hankel_product part = hankel_part(whole, ways, m, p);

        leaf_step(plan, part.r, part.v, part.t, part.memory);
    }
    hankel_join(whole, ways, m, 0);
}

static ALWAYS_INLINE int polymul_lost_bits(size_t ways) {
    if (ways == 1) {
        return 0;
    }
    return toom_steps[ways - 2].lost_bits;
}

/*
 * r = a b mod x^n - 1, in the bits that the plan keeps, sign-extended. All three have n rounded up to a
 * multiple of 32 words; the padding of a and b is ignored, and that of r is zeroed. r may be a or b.
 * `scratch` has POLYMUL_SCRATCH words, aligned to 64 bytes. Call this once for each plan, with constants.
 */
static ALWAYS_INLINE void polymul_cyclic(const hankel_plan *plan, uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n,
        uint16_t *scratch) {
    const size_t m = plan->middle * plan->last * plan->leaf, size = plan->first * m;
    const int lost_bits = polymul_lost_bits(plan->first) + polymul_lost_bits(plan->middle) + polymul_lost_bits(plan->last);
    uint16_t *v = scratch + HANKEL_STEP_WORDS(plan->first, m), *t = v + HANKEL_VECTOR_PITCH(size) + 1;
    const hankel_product whole = {v, v, t, scratch};

    DEBUG_ASSERT(LANES < n && n <= size && plan->first > 2);
    polymul_as_hankel(size, v, t, a, b, n);
    hankel_split(whole, plan->first, m);
    NO_UNROLL
    for (size_t p = 0; p < 2 * plan->first - 1; p++) {
        polymul_middle_step(plan, hankel_part(whole, plan->first, m, p)); /* in the place of v and t */
    }
    hankel_join(whole, plan->first, m, lost_bits);
    NO_UNROLL
    for (size_t i = 0; i < n; i += LANES) {
        lanes_store(r + i, lanes_load(v + i));
    }
    memset(r + n, 0, (HANKEL_ROUND(n) - n) * sizeof * r);
}

#endif
