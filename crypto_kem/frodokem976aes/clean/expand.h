/* Generated from src/frodo/aes/expand.h; edit that and run `make generate`. */
/* A from AES-128: entries j to j + 7 of row i are the encryption of le16(i) | le16(j) | zeros.
 *
 * The first ShiftRows sends the four bytes that vary to four different columns, so they do not
 * meet in an S-box until round 3. The state after round 2 is therefore a sum of one term for
 * each byte, and three small tables replace two rounds of ten. A is public, and so are they. */
#ifndef FRODO_EXPAND_H
#define FRODO_EXPAND_H

#include "tile.h"

#include "aes/aes.h"

#define SAVED_ROUNDS 2
#define BLOCK_ENTRIES 8
#define LOW_ROWS 256                              /* no tile crosses a multiple of this */
#define HIGH_ROWS ((FRODO_N + LOW_ROWS - 1) / LOW_ROWS)
#define ROW_BLOCKS ((size_t)(FRODO_N + 31) / 32 * 4) /* rounded up to whole 64-byte vectors */

/* The state after round 2 is low[i % 256] ^ high[i / 256] ^ column[j / 8]. */
typedef struct {
    ALIGNED(64) uint8_t low[LOW_ROWS][AES_BLOCK_BYTES];
    uint8_t column[ROW_BLOCKS][AES_BLOCK_BYTES];
    uint8_t high[HIGH_ROWS][AES_BLOCK_BYTES];
    aes_key key;
} expander;

#define expand_init NS(expand_init)
void expand_init(expander *e, const uint8_t seed[SEED_A_BYTES]);

/* A tile_source, whose context is an expander. */
#define expand_tile NS(expand_tile)
void expand_tile(void *context, uint16_t *out, const tile *t);

#endif
