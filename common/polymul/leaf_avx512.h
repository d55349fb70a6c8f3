/* The last Toom-Cook step and its leaves on AVX-512, in registers: one VNNI dot product for each 32 terms. */
#ifndef AMXKEM_POLYMUL_LEAF_AVX512_H
#define AMXKEM_POLYMUL_LEAF_AVX512_H

#include "polymul/plan.h"
#include "polymul/toom.h"

enum { LEAF_MAX_POINTS = 5 };

/* The instruction's shift must be a literal. */
#define LEAF_SHIFT_IF(pairs) do { if (j / 2 == (pairs)) { return _mm512_alignr_epi32(t[1], t[0], pairs); } } while (0)
#define LEAF_FIVE_SHIFTS(from) \
    LEAF_SHIFT_IF(from); LEAF_SHIFT_IF((from) + 1); LEAF_SHIFT_IF((from) + 2); LEAF_SHIFT_IF((from) + 3); \
    LEAF_SHIFT_IF((from) + 4)

/* Words j to j + 31 of two registers, for even j <= 32: a load would cross a cache line. */
static ALWAYS_INLINE vec leaf_window(const vec t[2], size_t j) {
    LEAF_FIVE_SHIFTS(1);
    LEAF_FIVE_SHIFTS(6);
    LEAF_FIVE_SHIFTS(11);
    return t[j / LANES];
}

/* Adds the dot products of a window with v[0], v[1]. gcc would spend an instruction on the broadcast. */
static ALWAYS_INLINE vec leaf_add_pair(vec sum, vec window, const uint16_t *v) {
    #if AMXKEM_GNU_C && !defined(__clang_analyzer__) /* as in x86/vec.h */
    __asm__("vpdpwssd %2%{1to16%}, %1, %0" : "+v"(sum) : "v"(window), "m"(*(const uint16_t (*)[2])v));
    return sum;
    #else
    return vec_dot16(sum, window, lanes_repeat_pair(v));
    #endif
}

/* One Hankel product of size m <= 32 for each point, as in leaf_avx2.h, side by side to cover the latency. */
static ALWAYS_INLINE void leaf_products(vec *r, const uint16_t *const *v, vec (*t)[2], size_t points, size_t m) {
    vec even[LEAF_MAX_POINTS], odd[LEAF_MAX_POINTS];

    UNROLL
    for (size_t p = 0; p < points; p++) {
        const vec first = lanes_repeat_pair(v[p]);

        even[p] = vec_madd16(t[p][0], first);
        odd[p] = vec_madd16(t[p][0], vec_shl32(first, 16));
    }
    UNROLL
    for (size_t j = 2; j <= m; j += 2) {
        UNROLL
        for (size_t p = 0; p < points; p++) {
            const vec window = leaf_window(t[p], j);

            if (j + 1 < m) {
                even[p] = leaf_add_pair(even[p], window, v[p] + j);
            } else if (j + 1 == m) {
                even[p] = vec_dot16(even[p], window, vec_shr32(lanes_repeat_pair(v[p] + m - 2), 16));
            }
            if (j < m) {
                odd[p] = leaf_add_pair(odd[p], window, v[p] + j - 1);
            } else {
                odd[p] = vec_dot16(odd[p], window, vec_shr32(lanes_repeat_pair(v[p] + m - 2), 16));
            }
        }
    }
    UNROLL
    for (size_t p = 0; p < points; p++) {
        r[p] = _mm512_shrdi_epi32(vec_shl32(even[p], 16), odd[p], 16);
    }
}

/* A plan's last step, of 2 or 3 ways. Only the vectors pass through memory, to be broadcast. */
static ALWAYS_INLINE void leaf_step(const hankel_plan *plan, uint16_t *r, const uint16_t *v, const uint16_t *t,
                                    uint16_t *memory) {
    const toom_step *step = &toom_steps[plan->last - 2];
    const size_t ways = plan->last, m = plan->leaf, points = 2 * ways - 1;
    const uint16_t *vectors[LEAF_MAX_POINTS];
    vec blocks[LEAF_MAX_POINTS], u[LEAF_MAX_POINTS], matrices[LEAF_MAX_POINTS][2], products[LEAF_MAX_POINTS];

    UNROLL
    for (size_t j = 0; j < ways; j++) {
        blocks[j] = vec_load(v + m * j);
    }
    OPAQUE(v); /* with plain pointers, gcc keeps each pair's address in a register of its own */
    OPAQUE(memory);
    vectors[TOOM_ZERO] = v;
    vectors[TOOM_INFINITY] = v + m * (ways - 1);
    UNROLL
    for (size_t p = 0; p < points; p++) {
        if (p != TOOM_ZERO && p != TOOM_INFINITY) {
            vec_store(memory + LANES * p, toom_vector_at(step, p, blocks));
            vectors[p] = memory + LANES * p;
        }
    }
    OBSERVE(memory); /* or the broadcasts become shuffles */

    UNROLL
    for (size_t half = 0; half < 2; half++) {
        UNROLL
        for (size_t j = 0; j < points; j++) {
            blocks[j] = vec_load(t + m * j + LANES * half);
        }
        toom_differences(step, u, blocks, points - 1);
        UNROLL
        for (size_t p = 0; p < points; p++) {
            matrices[p][half] = toom_matrix_at(step, p, blocks, u);
        }
    }

    leaf_products(products, vectors, matrices, points, m);
    toom_combine(step, blocks, products);
    UNROLL
    for (size_t i = 0; i < ways; i++) {
        vec_store(r + m * i, blocks[i]);
    }
}

#endif
