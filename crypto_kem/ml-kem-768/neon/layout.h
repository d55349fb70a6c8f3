/* Generated from src/mlkem/vector/layout.h; edit that and run `make generate`. */
/*
 * Where eight fields of d bits lie in the 16 bytes of a vector, for backends that shuffle bytes.
 * Every argument is a constant after inlining, so the index vectors are made at compile time.
 */
#ifndef MLKEM_LAYOUT_H
#define MLKEM_LAYOUT_H

#include "base/bytes.h"

#define FOR_EACH_STEP(i) UNROLL for (size_t i = 0; (i) < 256 / LANES; (i)++)

#define NO_BYTE 0x80 /* an index that selects zero */

/* Where to load 16 bytes that hold octet i of the fields without leaving the string. */
static ALWAYS_INLINE size_t octet_address(size_t i, int d) {
    if (i * (size_t)d + 16 > 32 * (size_t)d) {
        return 32 * (size_t)d - 16;
    }
    return i * (size_t)d;
}

/* How far below the top of its last byte field j ends. */
static ALWAYS_INLINE int field_slack(int j, int d) {
    return (8 - (j + 1) * d % 8) % 8;
}

/* Indices into those 16 bytes. Each field gets its last two bytes, or with `third` the one before them. */
static ALWAYS_INLINE void field_indices(uint8_t index[16], size_t i, int d, int third) {
    int skipped = (int)(i * (size_t)d - octet_address(i, d));
    UNROLL
    for (int j = 0; j < 8; j++, index += 2) {
        int last = skipped + ((j + 1) * d - 1) / 8;
        index[0] = (uint8_t)(last - 1 - third);
        index[1] = (uint8_t)last;
        if (third) {
            index[1] = NO_BYTE;
        }
    }
}

/* Indices that put one 64-bit half, holding four fields, in its place among the octet's d bytes.
 * For odd d the upper half must first move up by four bits, and the halves share a byte. */
static ALWAYS_INLINE void half_indices(uint8_t index[16], int d, int half) {
    UNROLL
    for (int k = 0; k < 16; k++) {
        int source = k - half * (d / 2);
        index[k] = NO_BYTE;
        if (source >= 0 && source < (d + 1) / 2) {
            index[k] = (uint8_t)(8 * half + source);
        }
    }
}

/* For even d, both at once. */
static ALWAYS_INLINE void octet_indices(uint8_t index[16], int d) {
    UNROLL
    for (int k = 0; k < 16; k++) {
        index[k] = (uint8_t)k;
        if (k >= d / 2) {
            index[k] = (uint8_t)(k + 8 - d / 2);
        }
    }
}

/* Stores exactly d <= 12 bytes, for the octets too near the end for a whole vector. */
static ALWAYS_INLINE void octet_store_exact(uint8_t *out, int d, uint64_t low, uint64_t high) {
    if (d > 8) {
        store64_le(out, low);
        store_le(out + 8, high, (size_t)d - 8);
    } else {
        store_le(out, low, (size_t)d);
    }
}

#endif
