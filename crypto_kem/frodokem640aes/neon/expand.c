/* Generated from src/frodo/aes/expand.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
#include "expand.h"

#include <string.h>

#include "base/bytes.h"

/* The states after round 2 of the blocks whose first 32 bits are 0, step, 2 step, ... */
static void tabulate(uint8_t *table, size_t blocks, uint32_t step, const aes_key *key) {
    memset(table, 0, AES_BLOCK_BYTES * blocks);
    for (size_t i = 0; i < blocks; i++) {
        store32_le(table + AES_BLOCK_BYTES * i, (uint32_t)i * step);
    }
    aes_begin(table, table, blocks, key, SAVED_ROUNDS);
}

/* Each table also holds the terms of the other bytes at zero, which cancel in pairs in the sum. */
void expand_init(expander *e, const uint8_t seed[SEED_A_BYTES]) {
    aes128_expand(&e->key, seed);
    tabulate((uint8_t *)e->low, LOW_ROWS, 1, &e->key);
    tabulate((uint8_t *)e->high, HIGH_ROWS, LOW_ROWS, &e->key);
    tabulate((uint8_t *)e->column, ROW_BLOCKS, (uint32_t)BLOCK_ENTRIES << 16, &e->key);
}
