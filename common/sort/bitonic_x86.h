/*
 * A bitonic sorter on vectors of LANES words, for 512, 768 or 1024 values.
 *
 * The values are taken as a matrix whose rows are vectors, ranked column by column, so that all but
 * a few stages order whole rows and need no shuffle. Rows come in groups of 16, or of 12 for 768 values.
 * Each merge is two passes through memory: one takes a row from each group, and one finishes each group.
 * Row r is stored at vector (r mod LANES) (rows / LANES) + r / LANES, which lets square tiles
 * be transposed in place at the end.
 */
#ifndef AMXKEM_SORT_BITONIC_X86_H
#define AMXKEM_SORT_BITONIC_X86_H

#include "sort/lanes_x86.h"
#include "sort/sort.h"

enum { MAX_GROUP = 16 };

/* All constants after inlining. */
typedef struct {
    size_t group_rows, groups;
    const uint16_t *places; /* where each row starts, if LANES does not divide a group */
} shape;

static ALWAYS_INLINE int32_t *row_at(int32_t *values, shape s, size_t group, size_t offset) {
    size_t rows = s.groups * s.group_rows;
    if (s.group_rows % LANES != 0) {
        return values + s.places[group * s.group_rows + offset];
    }
    return values + offset % LANES * rows + offset / LANES * LANES + group * s.group_rows;
}

static ALWAYS_INLINE void order(row *low, row *high) {
    row least = row_min(*low, *high);
    *high = row_max(*low, *high);
    *low = least;
}

/* One stage: orders rows that lie `distance` apart, within blocks of twice that. */
static ALWAYS_INLINE void halve(row *rows, size_t count, size_t distance) {
    size_t low = 0, left_in_block = distance;
    UNROLL
    for (size_t pair = 0; pair < count / 2; pair++, low++, left_in_block--) {
        if (left_in_block == 0) {
            low += distance;
            left_in_block = distance;
        }
        order(&rows[low], &rows[low + distance]);
    }
}

/* Batcher's merge exchange for 16 rows, a pair in each byte. Without the pairs past row 11 it sorts 12. */
static ALWAYS_INLINE void sort_group(row *rows, size_t count) {
    static const uint8_t pairs[63] = {
        0x08, 0x19, 0x2a, 0x3b, 0x4c, 0x5d, 0x6e, 0x7f, 0x04, 0x15, 0x26, 0x37, 0x8c, 0x9d, 0xae, 0xbf,
        0x48, 0x59, 0x6a, 0x7b, 0x02, 0x13, 0x46, 0x57, 0x8a, 0x9b, 0xce, 0xdf, 0x28, 0x39, 0x6c, 0x7d,
        0x24, 0x35, 0x68, 0x79, 0xac, 0xbd, 0x01, 0x23, 0x45, 0x67, 0x89, 0xab, 0xcd, 0xef, 0x18, 0x3a,
        0x5c, 0x7e, 0x14, 0x36, 0x58, 0x7a, 0x9c, 0xbe, 0x12, 0x34, 0x56, 0x78, 0x9a, 0xbc, 0xde
    };
    UNROLL
    for (size_t i = 0; i < sizeof pairs; i++) {
        if ((pairs[i] & 15U) < count) {
            order(&rows[pairs[i] >> 4], &rows[pairs[i] & 15]);
        }
    }
}

/* Sorts 12 or 16 rows whose columns are bitonic. */
static ALWAYS_INLINE void finish_group(row *rows, size_t count) {
    halve(rows, count, count / 2);
    halve(rows, count, count / 4);
    if (count == 16) {
        halve(rows, count, 2);
        halve(rows, count, 1);
        return;
    }
    UNROLL
    for (size_t i = 0; i < 12; i += 3) {
        order(&rows[i], &rows[i + 2]);
        order(&rows[i], &rows[i + 1]);
        order(&rows[i + 1], &rows[i + 2]);
    }
}

static ALWAYS_INLINE void pass_within_groups(int32_t *values, shape s, int unsorted) {
    NO_UNROLL
    for (size_t group = 0; group < s.groups; group++) {
        row rows[MAX_GROUP];
        UNROLL
        for (size_t i = 0; i < s.group_rows; i++) {
            rows[i] = row_load(row_at(values, s, group, i));
        }
        if (unsorted) {
            sort_group(rows, s.group_rows);
        } else {
            finish_group(rows, s.group_rows);
        }
        UNROLL
        for (size_t i = 0; i < s.group_rows; i++) {
            row_store(row_at(values, s, group, i), rows[i]);
        }
    }
}

/*
 * The stages of a merge that cross between lanes, on a row and its mirror image, the row as far from
 * the other end. Runs of `width` / 2 lanes become runs of `width`.
 */
static ALWAYS_INLINE void cross_lanes(row *a, row *b, unsigned width) {
    row low = *a, high = row_swap_lanes(*b, width - 1);
    order(&low, &high);
    *a = row_blend(width / 2, low, high);
    *b = row_swap_lanes(row_blend(width / 2, high, low), width - 1);
    UNROLL
    for (unsigned stage = 2; stage <= LOG_LANES; stage++) {
        if (width >> stage) {
            *a = row_order_lanes(*a, width >> stage);
            *b = row_order_lanes(*b, width >> stage);
        }
    }
}

/* Takes one row from each of `count` groups through the stages that remain between them. */
static ALWAYS_INLINE void halve_and_store(int32_t *values, shape s, size_t first, size_t offset, row *rows, size_t count) {
    UNROLL
    for (unsigned stage = 1; stage <= 4; stage++) {
        if (count >> stage) {
            halve(rows, count, count >> stage);
        }
    }
    UNROLL
    for (size_t i = 0; i < count; i++) {
        row_store(row_at(values, s, first + i, offset), rows[i]);
    }
}

/*
 * The stages of a merge that cross between `span` groups. The first stage meets each row's mirror image,
 * so the upper groups give their rows from the far end. With a `width`, that stage crosses lanes instead,
 * and the rows of both ends go on together.
 */
static ALWAYS_INLINE void pass_across_groups(int32_t *values, shape s, size_t span, unsigned width) {
    size_t half = width ? span : span / 2, offsets = width ? s.group_rows / 2 : s.group_rows;
    NO_UNROLL
    for (size_t offset = 0; offset < offsets; offset++) {
        NO_UNROLL
        for (size_t first = 0; first < s.groups; first += span) {
            size_t mirror = s.group_rows - 1 - offset;
            row lower[MAX_GROUP], upper[MAX_GROUP];
            UNROLL
            for (size_t i = 0; i < half; i++) {
                lower[i] = row_load(row_at(values, s, first + i, offset));
                upper[half - 1 - i] = row_load(row_at(values, s, first + span - 1 - i, mirror));
                if (width) {
                    cross_lanes(&lower[i], &upper[half - 1 - i], width);
                } else {
                    order(&lower[i], &upper[half - 1 - i]);
                }
            }
            halve_and_store(values, s, first, offset, lower, half);
            halve_and_store(values, s, first + span - half, mirror, upper, half);
        }
    }
}

/* Merge number `step` joins 2^step groups, and once those run out, lanes. */
static ALWAYS_INLINE void start_merge(int32_t *values, shape s, unsigned log_groups, unsigned step) {
    UNROLL
    for (unsigned known = 1; known <= log_groups + LOG_LANES; known++) {
        if (step == known && known <= log_groups) {
            pass_across_groups(values, s, (size_t)1 << known, 0);
        } else if (step == known) {
            pass_across_groups(values, s, s.groups, 1U << (known - log_groups));
        }
    }
}

/* Sorts group_rows 2^log_blocks values. */
static ALWAYS_INLINE void sort_bitonic(int32_t *values, size_t group_rows, unsigned log_blocks) {
    unsigned log_groups = log_blocks - LOG_LANES;
    size_t rows = group_rows << log_groups;
    uint16_t places[1024 / LANES];
    shape s = {group_rows, (size_t)1 << log_groups, places};
    for (unsigned r = 0; r < rows; r++) {
        places[r] = (uint16_t)(r % LANES * rows + r / LANES * LANES);
    }
    pass_within_groups(values, s, 1);
    NO_UNROLL
    for (unsigned step = 1; step <= log_blocks; step++) {
        start_merge(values, s, log_groups, step);
        pass_within_groups(values, s, 0);
    }
    NO_UNROLL
    for (size_t tile = 0; tile < rows; tile += LANES) {
        transpose_tile(values + tile, rows);
    }
}

static NOINLINE void sort_512(int32_t *values) {
    sort_bitonic(values, 16, 5);
}

static NOINLINE void sort_768(int32_t *values) {
    sort_bitonic(values, 12, 6);
}

static NOINLINE void sort_1024(int32_t *values) {
    sort_bitonic(values, 16, 6);
}

/* For 256 < n <= 1024. */
static void sort_vectors(int32_t *values, size_t n) {
    for (size_t i = n; i < SORT_ROOM(n); i++) {
        values[i] = INT32_MAX;
    }
    if (n <= 512) {
        sort_512(values);
    } else if (n <= 768) {
        sort_768(values);
    } else {
        sort_1024(values);
    }
}

#endif
