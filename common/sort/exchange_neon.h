/*
 * Batcher's merge exchange on NEON, for 64 h values. With 32 registers of only four lanes it needs
 * a quarter fewer comparisons than a bitonic network, and almost no padding.
 *
 * The values form 32 interleaved chains: 8 by row (a row is one vector) times 4 by lane. One pass sorts
 * each chain, and five levels merge them in pairs, A with B: three levels by row, then, after a transposition
 * that makes the lanes rows, two more. A merge is A[i]:B[i], then B[i]:A[i + d] for d = ..., 4, 2, 1.
 * The rounds with a large d run on 2 h rows held in registers; the others in one sweep.
 * Each block of eight rows is stored as four pairs (A, B), so that two rows move with one instruction.
 */
#ifndef AMXKEM_SORT_EXCHANGE_NEON_H
#define AMXKEM_SORT_EXCHANGE_NEON_H

#include <arm_neon.h>

#include "base/compiler.h"

enum { ROW_WORDS = 4, BLOCK_ROWS = 8, BLOCK_WORDS = 32, MAX_HELD_ROWS = 32, LEVELS = 5 };

static ALWAYS_INLINE void order(int32x4_t *low, int32x4_t *high) {
    int32x4_t least = vminq_s32(*low, *high);
    *high = vmaxq_s32(*low, *high);
    *low = least;
}

/* Merges 2 p interleaved sorted chains of rows into p. */
static ALWAYS_INLINE void merge_held(int32x4_t *rows, size_t count, size_t p) {
    UNROLL
    for (size_t i = 0; i < count; i++) {
        if (!(i & p) && i + p < count) {
            order(&rows[i], &rows[i + p]);
        }
    }
    UNROLL
    for (unsigned round = 0; round < 4; round++) {
        size_t q = (size_t)16 >> round;
        UNROLL
        for (size_t i = 0; i < count; i++) {
            if (q > p && (i & p) && i + q - p < count) {
                order(&rows[i], &rows[i + q - p]);
            }
        }
    }
}

static ALWAYS_INLINE void sort_chains(int32_t *values, size_t h) {
    NO_UNROLL
    for (int32_t *chain = values; chain < values + BLOCK_WORDS; chain += ROW_WORDS) {
        int32x4_t rows[MAX_HELD_ROWS];
        UNROLL
        for (size_t i = 0; i < 2 * h; i++) {
            rows[i] = vld1q_s32(chain + i * BLOCK_WORDS);
        }
        UNROLL
        for (unsigned phase = 0; phase < 5; phase++) {
            merge_held(rows, 2 * h, (size_t)16 >> phase);
        }
        UNROLL
        for (size_t i = 0; i < 2 * h; i++) {
            vst1q_s32(chain + i * BLOCK_WORDS, rows[i]);
        }
    }
}

/* The rounds whose pairs lie a multiple of two blocks apart. */
static ALWAYS_INLINE void merge_far(int32_t *values, size_t h) {
    NO_UNROLL
    for (size_t first = 0; first < 2 * BLOCK_WORDS; first += 2 * ROW_WORDS) {
        int32x4_t rows[MAX_HELD_ROWS];
        UNROLL
        for (size_t i = 0; i < 2 * h; i++) {
            rows[i] = vld1q_s32(values + first + i / 2 * 2 * BLOCK_WORDS + i % 2 * ROW_WORDS);
        }
        merge_held(rows, 2 * h, 1);
        UNROLL
        for (size_t i = 0; i < 2 * h; i++) {
            vst1q_s32(values + first + i / 2 * 2 * BLOCK_WORDS + i % 2 * ROW_WORDS, rows[i]);
        }
    }
}

typedef struct {
    unsigned log_chains;       /* this level leaves 2^log_chains chains of rows */
    unsigned next_log_chains;
    int by_lane, transposes;   /* by_lane: a row holds four neighbours of one chain */
} level;

/* What the rounds within rows carry from one row of A to the next: the lanes shifted out of it. */
typedef struct {
    int32x4_t by_two, by_one;
} carry;

/* B[i]:A[i + 2] and B[i]:A[i + 1] for four neighbours; then a and b become the eight merged values. */
static ALWAYS_INLINE void merge_lanes(int32x4_t *a, int32x4_t *b, int32x4_t next_a, carry *last) {
    int32x4_t by_two = vextq_s32(*a, next_a, 2);
    order(b, &by_two);
    int32x4_t by_one = vextq_s32(last->by_two, by_two, 3);
    order(b, &by_one);
    int32x4_t in_place = vextq_s32(last->by_one, by_one, 3);
    last->by_two = by_two;
    last->by_one = by_one;
    *a = vzip1q_s32(in_place, *b);
    *b = vzip2q_s32(in_place, *b);
}

static ALWAYS_INLINE void transpose(int32x4_t rows[4]) {
    int64x2_t mixed[4];
    UNROLL
    for (size_t i = 0; i < 4; i += 2) {
        mixed[i] = vreinterpretq_s64_s32(vtrn1q_s32(rows[i], rows[i + 1]));
        mixed[i + 1] = vreinterpretq_s64_s32(vtrn2q_s32(rows[i], rows[i + 1]));
    }
    UNROLL
    for (size_t i = 0; i < 2; i++) {
        rows[i] = vreinterpretq_s32_s64(vtrn1q_s64(mixed[i], mixed[i + 2]));
        rows[i + 2] = vreinterpretq_s32_s64(vtrn2q_s64(mixed[i], mixed[i + 2]));
    }
}

/* The rank within its block of the row stored in a slot: the slot's low bit, A or B, moves up to bit log_chains. */
static ALWAYS_INLINE size_t rank_of(size_t slot, unsigned log_chains) {
    size_t pair = slot >> 1, chain = pair & ((1U << log_chains) - 1);
    return 2 * (pair - chain) + ((slot & 1) << log_chains) + chain;
}

/* Finishes the block in window[0..8), with the next one loaded behind it, and moves the window on. */
static ALWAYS_INLINE void finish_block(int32_t *block, const int32_t *next, int32x4_t *window, carry *carries, level now) {
    size_t chains = (size_t)1 << now.log_chains;
    int32x4_t ranked[BLOCK_ROWS];
    UNROLL
    for (size_t i = 0; i < BLOCK_ROWS; i++) {
        window[BLOCK_ROWS + i] = vld1q_s32(next + i * ROW_WORDS);
    }
    UNROLL
    for (unsigned round = 0; round + now.log_chains < 3; round++) {
        UNROLL
        for (size_t b = 1; b < BLOCK_ROWS; b += 2) {
            order(&window[b], &window[b - 1 + (BLOCK_ROWS >> round)]);
        }
    }
    UNROLL
    for (size_t a = 0; a < BLOCK_ROWS; a += 2) {
        if (now.by_lane) {
            merge_lanes(&window[a], &window[a + 1], window[a + 2 * chains], &carries[a / 2 & (chains - 1)]);
        }
        ranked[rank_of(a, now.log_chains)] = window[a];
        ranked[rank_of(a + 1, now.log_chains)] = window[a + 1];
    }
    if (now.transposes) {
        transpose(ranked);
        transpose(ranked + 4);
    }
    UNROLL
    for (size_t i = 0; i < BLOCK_ROWS; i++) {
        vst1q_s32(block + i * ROW_WORDS, ranked[rank_of(i, now.next_log_chains)]);
        window[i] = window[BLOCK_ROWS + i];
    }
}

/* The remaining rounds, in one sweep. Two blocks a turn let the window move without copies. */
static ALWAYS_INLINE void sweep(int32_t *values, size_t h, level now) {
#define FOUR_TIMES(x) x, x, x, x
    static const int32_t past_the_end[BLOCK_WORDS] = {FOUR_TIMES(FOUR_TIMES(INT32_MAX)), FOUR_TIMES(FOUR_TIMES(INT32_MAX))};
    int32x4_t window[2 * BLOCK_ROWS];
    carry carries[2];
    UNROLL
    for (size_t i = 0; i < BLOCK_ROWS; i++) {
        window[i] = vld1q_s32(values + i * ROW_WORDS);
    }
    UNROLL
    for (size_t chain = 0; chain < 2; chain++) { /* A[0] and A[1], which those rounds pass over */
        carries[chain].by_two = vextq_s32(window[2 * chain], window[2 * chain], 2);
        carries[chain].by_one = vdupq_laneq_s32(window[2 * chain], 0);
    }
    NO_UNROLL
    for (; h > 0; h--, values += 2 * BLOCK_WORDS) {
        finish_block(values, values + BLOCK_WORDS, window, carries, now);
        finish_block(values + BLOCK_WORDS, h > 1 ? values + 2 * BLOCK_WORDS : past_the_end, window, carries, now);
    }
}

static NOINLINE void merge_near(int32_t *values, size_t h, size_t number) {
    static const level levels[LEVELS] = {{2, 1, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 1}, {1, 0, 1, 0}, {0, 0, 1, 0}};
    UNROLL
    for (size_t known = 0; known < LEVELS; known++) {
        if (number == known) {
            sweep(values, h, levels[known]);
        }
    }
}

static ALWAYS_INLINE void pad_and_sort(int32_t *values, size_t n, size_t h) {
    for (size_t i = n; i < 2 * h * BLOCK_WORDS; i++) {
        values[i] = INT32_MAX;
    }
    sort_chains(values, h);
    NO_UNROLL
    for (size_t number = 0; number < LEVELS; number++) {
        merge_far(values, h);
        merge_near(values, h, number);
    }
}

/* For 256 < n <= 1024. Each h is its own code, so only those that the lattice schemes need are exact. */
static void sort_vectors(int32_t *values, size_t n) {
    if (n <= 512) {
        pad_and_sort(values, n, 8);
    } else if (n <= 704) {
        pad_and_sort(values, n, 11);
    } else if (n <= 768) {
        pad_and_sort(values, n, 12);
    } else if (n <= 832) {
        pad_and_sort(values, n, 13);
    } else {
        pad_and_sort(values, n, 16);
    }
}

#endif
