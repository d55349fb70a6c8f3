/* Generated from src/frodo/shake/expand.h; edit that and run `make generate`. */
/* A from SHAKE128: row i is the output for le16(i) | seed.
 * The sponges of a whole band stay alive, so that tiles can be tall and narrow. */
#ifndef FRODO_EXPAND_H
#define FRODO_EXPAND_H

#include "unit.h"

#include "keccak/keccak.h"

#define WORD_ENTRIES 4
#define RATE_WORDS (SHAKE128_RATE / 8)

/* The interleaved states of KECCAK_WAYS consecutive rows. */
typedef struct {
    ALIGNED(8 * KECCAK_WAYS) uint64_t word[KECCAK_WORDS * KECCAK_WAYS];
} sponge_group;

typedef struct {
    sponge_group group[BAND_ROWS / KECCAK_WAYS];
    uint64_t first[3]; /* the input and its padding, for row 0 */
} expander;

#define expand_init NS(expand_init)
void expand_init(expander *e, const uint8_t seed[SEED_A_BYTES]);

/* A tile_source, whose context is an expander. */
#define expand_tile NS(expand_tile)
void expand_tile(void *context, uint16_t *out, const tile *t);

#endif
