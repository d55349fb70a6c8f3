/* Generated from src/mlkem/vector/compact.h; edit that and run `make generate`. */
/* For each mask of eight 16-bit lanes: the byte shuffle that gathers the set lanes, and their size. */
#ifndef MLKEM_COMPACT_H
#define MLKEM_COMPACT_H

#include "base/compiler.h"

/* SUBSETS_n lists the masks of n bits in order, putting the lanes of each before those already chosen. */
#define LANE(i) (0x0100 + 0x0202 * (i))
#define SUBSETS_0(a, b, c, d, e, f, g, h, ...) {a, b, c, d, e, f, g, h}
#define SUBSETS_1(...) SUBSETS_0(__VA_ARGS__), SUBSETS_0(LANE(0), __VA_ARGS__)
#define SUBSETS_2(...) SUBSETS_1(__VA_ARGS__), SUBSETS_1(LANE(1), __VA_ARGS__)
#define SUBSETS_3(...) SUBSETS_2(__VA_ARGS__), SUBSETS_2(LANE(2), __VA_ARGS__)
#define SUBSETS_4(...) SUBSETS_3(__VA_ARGS__), SUBSETS_3(LANE(3), __VA_ARGS__)
#define SUBSETS_5(...) SUBSETS_4(__VA_ARGS__), SUBSETS_4(LANE(4), __VA_ARGS__)
#define SUBSETS_6(...) SUBSETS_5(__VA_ARGS__), SUBSETS_5(LANE(5), __VA_ARGS__)
#define SUBSETS_7(...) SUBSETS_6(__VA_ARGS__), SUBSETS_6(LANE(6), __VA_ARGS__)
#define SUBSETS_8(...) SUBSETS_7(__VA_ARGS__), SUBSETS_7(LANE(7), __VA_ARGS__)

#define SIZES_2(n) (n), (n) + 2, (n) + 2, (n) + 4
#define SIZES_4(n) SIZES_2(n), SIZES_2((n) + 2), SIZES_2((n) + 2), SIZES_2((n) + 4)
#define SIZES_6(n) SIZES_4(n), SIZES_4((n) + 2), SIZES_4((n) + 2), SIZES_4((n) + 4)

ALIGNED(16) static const uint16_t compact_shuffle[256][8] = {SUBSETS_8(0, 0, 0, 0, 0, 0, 0, 0, 0)};
static const uint8_t compact_bytes[256] = {SIZES_6(0), SIZES_6(2), SIZES_6(2), SIZES_6(4)};

#endif
