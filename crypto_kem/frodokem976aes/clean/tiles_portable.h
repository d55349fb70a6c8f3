/* Generated from src/frodo/aes/tiles_portable.h; edit that and run `make generate`. */
#ifndef FRODO_TILES_PORTABLE_H
#define FRODO_TILES_PORTABLE_H

#include "base/bytes.h"
#include "expand.h"

/* Enough blocks for one call of the bitsliced cipher to repay slicing its key. */
#define GROUP_ROWS 16
#define GROUP_COLUMNS PANEL_COLUMNS

static void encrypt_group(uint8_t *blocks, const expander *e, size_t row, size_t column, size_t columns) {
    uint8_t *block = blocks;

    for (size_t i = row; i < row + GROUP_ROWS; i++) {
        for (size_t j = column; j < column + columns; j += BLOCK_ENTRIES, block += AES_BLOCK_BYTES) {
            for (size_t b = 0; b < AES_BLOCK_BYTES; b++) {
                block[b] = e->low[i % LOW_ROWS][b] ^ e->high[i / LOW_ROWS][b] ^ e->column[j / BLOCK_ENTRIES][b];
            }
        }
    }
    aes_finish(blocks, blocks, GROUP_ROWS * columns / BLOCK_ENTRIES, &e->key, SAVED_ROUNDS);
}

void expand_tile(void *context, uint16_t *out, const tile *t) {
    const expander *e = context;
    uint8_t blocks[2 * GROUP_ROWS * GROUP_COLUMNS];

    for (size_t top = 0; top < t->rows; top += GROUP_ROWS) {
        for (size_t left = 0; left < t->columns; left += GROUP_COLUMNS) {
            size_t columns = smaller(GROUP_COLUMNS, t->columns - left);
            encrypt_group(blocks, e, t->row + top, t->column + left, columns);
            for (size_t r = 0; r < GROUP_ROWS; r++) {
                for (size_t c = 0; c < columns; c++) {
                    out[tile_index(t->order, top + r, left + c)] = load16_le(blocks + 2 * (columns * r + c));
                }
            }
        }
    }
}

#endif
