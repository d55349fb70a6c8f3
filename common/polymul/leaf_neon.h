/* The schoolbook Hankel product on NEON: one multiply-add by a lane for each 8 terms. */
#ifndef AMXKEM_POLYMUL_LEAF_NEON_H
#define AMXKEM_POLYMUL_LEAF_NEON_H

#include "polymul/lanes.h"
#include "polymul/plan.h"

/* A leaf has at most this many registers of rows, over both its ways. */
enum { LEAF_MAX_ROWS = 12 };

/*
 * Loads the next four of `count` consecutive registers, from number `first`, or those that are left.
 * After the last, `in` moves to `next` words past where number 0 was.
 */
static ALWAYS_INLINE void leaf_load_four(uint16x8_t *out, const uint16_t **in, size_t first, size_t count, size_t next) {
    out += first;
    if (count - first >= 4) {
        const uint16x8x4_t four = vld1q_u16_x4(*in);

        out[0] = four.val[0], out[1] = four.val[1], out[2] = four.val[2], out[3] = four.val[3];
    } else if (count - first == 3) {
        const uint16x8x3_t three = vld1q_u16_x3(*in);

        out[0] = three.val[0], out[1] = three.val[1], out[2] = three.val[2];
    } else if (count - first == 2) {
        const uint16x8x2_t two = vld1q_u16_x2(*in);

        out[0] = two.val[0], out[1] = two.val[1];
    } else {
        out[0] = vld1q_u16(*in);
    }
    if (first + 4 < count) {
        *in += 32;
    } else {
        *in += (ptrdiff_t)next - (ptrdiff_t)(8 * first);
    }
    OPAQUE(*in); /* so that the load itself advances the pointer */
}

static ALWAYS_INLINE void leaf_load(uint16x8_t *out, const uint16_t *in, size_t count) {
    UNROLL
    for (size_t first = 0; first < count; first += 4) {
        leaf_load_four(out, &in, first, count, 0);
    }
}

static ALWAYS_INLINE void leaf_store(uint16_t *out, const uint16x8_t *in, size_t count) {
    OPAQUE(out); /* near its own base, a pair of stores merges */
    UNROLL
    for (size_t i = 0; i + 1 < count; i += 2) {
        lanes_store(out + 8 * i, lanes_of(in[i], in[i + 1]));
    }
    if (count % 2 == 1) {
        vst1q_u16(out + 8 * (count - 1), in[count - 1]);
    }
}

/*
 * In assembly: from intrinsics, clang reorders the sums until they spill, and gcc broadcasts each lane
 * and copies each sum. The lane must be a literal, and its register one of the first 16.
 */
#define LEAF_BY_LANE(name, constraint, literal) \
    __asm__ __volatile__(name " %0.8h, %1.8h, %2.h[" #literal "]" : constraint(sum) : "w"(window), "x"(factors))
#define LEAF_ADD_IF(literal) do { if (lane == (literal)) { LEAF_BY_LANE("mla", "+w", literal); } } while (0)

/* window factors[0]. */
static ALWAYS_INLINE uint16x8_t leaf_first_term(uint16x8_t window, uint16x8_t factors) {
    uint16x8_t sum;

    LEAF_BY_LANE("mul", "=w", 0);
    return sum;
}

/* sum + window factors[lane]. */
static ALWAYS_INLINE uint16x8_t leaf_add_term(uint16x8_t sum, uint16x8_t window, uint16x8_t factors, size_t lane) {
    LEAF_ADD_IF(0);
    LEAF_ADD_IF(1);
    LEAF_ADD_IF(2);
    LEAF_ADD_IF(3);
    LEAF_ADD_IF(4);
    LEAF_ADD_IF(5);
    LEAF_ADD_IF(6);
    LEAF_ADD_IF(7);
    return sum;
}

/*
 * One Hankel product of size m, or two where the second's sums, factors and matrix all lie m further on.
 * Rows 8i onward meet column 8j + lane in the window at t[8 (i + j) + lane], so one load serves a whole
 * antidiagonal.
 */
static ALWAYS_INLINE void leaf_products(uint16x8_t *sums, const uint16x8_t *factors, const uint16_t *t, size_t m,
                                        size_t products) {
    const size_t rows = (m + 7) / 8;
    uint16x8_t windows[2 * LEAF_MAX_ROWS];

    UNROLL
    for (size_t lane = 0; lane < 8; lane++) {
        const size_t columns = (m + 7 - lane) / 8, diagonals = products * rows + columns - 1;

        UNROLL
        for (size_t diagonal = 0; diagonal < diagonals; diagonal++) {
            if (diagonal % 4 == 0) {
                leaf_load_four(windows, &t, diagonal, diagonals, 1);
            }
            UNROLL
            for (size_t j = 0; j < columns; j++) {
                const size_t i = diagonal - j;
                size_t column = j;

                if (i >= products * rows) {
                    continue;
                }
                if (i >= rows) {
                    column += rows;
                }
                if (lane == 0 && j == 0) {
                    sums[i] = leaf_first_term(windows[diagonal], factors[column]);
                } else {
                    sums[i] = leaf_add_term(sums[i], windows[diagonal], factors[column], lane);
                }
            }
        }
    }
}

/*
 * A plan's last step, of 1 or 2 ways, spoiling r up to a multiple of 8. With 2, the leaf is a multiple
 * of 8 and Karatsuba's step stays in registers but for u. The shared product comes first, while u's stores
 * drain, and is added last, so that the others need not wait for it.
 */
static ALWAYS_INLINE void leaf_step(const hankel_plan *plan, uint16_t *r, const uint16_t *v, const uint16_t *t,
                                    uint16_t *memory) {
    const size_t m = plan->leaf, rows = (m + 7) / 8;
    uint16x8_t sums[LEAF_MAX_ROWS], factors[LEAF_MAX_ROWS], blocks[2 * LEAF_MAX_ROWS];
    uint16x8_t both[LEAF_MAX_ROWS / 2], shared[LEAF_MAX_ROWS / 2];

    if (plan->last == 1) {
        leaf_load(factors, v, rows);
        leaf_products(sums, factors, t, m, 1);
        leaf_store(r, sums, rows);
        return;
    }
    leaf_load(blocks, t, 4 * rows);
    UNROLL
    for (size_t i = 0; i < 3 * rows; i++) {
        blocks[i] = vsubq_u16(blocks[i + rows], blocks[i]);
    }
    leaf_store(memory, blocks, 3 * rows);
    leaf_load(factors, v, 2 * rows);
    UNROLL
    for (size_t i = 0; i < rows; i++) {
        both[i] = vaddq_u16(factors[i], factors[i + rows]);
    }

    leaf_products(shared, both, t + m, m, 1);
    leaf_products(sums, factors, memory, m, 2);
    UNROLL
    for (size_t i = 0; i < rows; i++) {
        sums[i] = vsubq_u16(shared[i], sums[i]);
        sums[i + rows] = vaddq_u16(shared[i], sums[i + rows]);
    }
    leaf_store(r, sums, 2 * rows);
}

#endif
