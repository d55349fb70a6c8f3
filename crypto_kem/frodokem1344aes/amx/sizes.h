/* Generated from src/frodo/sizes.h; edit that and run `make generate`. */
/* Sizes that follow from the parameters. Matrices are row-major arrays of 16-bit entries,
 * computed mod 2^16 and reduced mod q = 2^FRODO_LOG_Q only when they are packed. */
#ifndef FRODO_SIZES_H
#define FRODO_SIZES_H

#include "params.h"

#include "base/compiler.h"

#define FRODO_NBAR 8  /* the short side of every matrix but A */
#define FRODO_BATCH 4 /* operations in a _4x call */
#define SEED_A_BYTES 16

#define LONG_ENTRIES ((size_t)FRODO_NBAR * FRODO_N)
#define SQUARE_ENTRIES ((size_t)FRODO_NBAR * FRODO_NBAR)
#define PACKED_BYTES(entries) ((size_t)(entries) / 8 * FRODO_LOG_Q)

/* An 8 x n or n x 8 matrix, and room for the 8 x 8 one that follows it in a ciphertext.
 * Vector code may read that room, and write back what it read. */
typedef struct {
    ALIGNED(128) uint16_t entry[LONG_ENTRIES + SQUARE_ENTRIES];
} matrix;

STATIC_ASSERT(FRODO_N % 16 == 0, rows_are_whole_vectors);

static ALWAYS_INLINE size_t smaller(size_t a, size_t b) {
    if (a < b) {
        return a;
    }
    return b;
}

#endif
