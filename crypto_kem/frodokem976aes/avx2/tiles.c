/* Generated from src/frodo/x86-aes/tiles.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2 /* for tools that lack the Makefile's flags */
#include "expand.h"

#include <string.h>

#include "width.h"

#define LINE_ENTRIES (LINE_BLOCKS * BLOCK_ENTRIES)

/* Two AES units with a latency of four need eight lines in flight. */
#define LINES 8

static ALWAYS_INLINE void finish_lines(line state[LINES], const expander *e) {
    UNROLL
    for (size_t round = SAVED_ROUNDS + 1; round <= AES128_ROUNDS; round++) {
        line key = line_repeat_block(e->key.round_key[round]);
        UNROLL
        for (size_t i = 0; i < LINES; i++) {
            if (round < AES128_ROUNDS) {
                state[i] = line_aes(state[i], key);
            } else {
                state[i] = line_aes_last(state[i], key);
            }
        }
    }
}

/* A line is part of one row. */
static ALWAYS_INLINE void encrypt_panel(uint16_t *out, const expander *e, const tile *t, const uint8_t *low, line high) {
    for (size_t c = 0, rows = t->rows; c < t->columns; c += LINE_ENTRIES) {
        line common = line_xor(high, line_load((const uint8_t *)e->column + 2 * (t->column + c)));
        NO_UNROLL
        for (size_t r = 0; r < rows; r += LINES) {
            line state[LINES];
            UNROLL
            for (size_t i = 0; i < LINES; i++) {
                state[i] = line_xor(common, line_repeat_block(low + AES_BLOCK_BYTES * (r + i)));
            }
            finish_lines(state, e);
            UNROLL
            for (size_t i = 0; i < LINES; i++) {
                line_store(out + tile_index(TILE_PANEL, r + i, c), state[i]);
            }
        }
    }
}

/* A line is one block of LINE_BLOCKS even rows, or of as many odd ones: unpacking the two gives
 * consecutive rows. A step takes four such lines, for each of two consecutive blocks. */
static ALWAYS_INLINE void encrypt_strip(uint16_t *out, const expander *e, const tile *t, const uint8_t *low, line high) {
    uint8_t parted[2][STRIP_ROWS / 2][AES_BLOCK_BYTES];

    for (size_t r = 0; r < STRIP_ROWS; r++) {
        memcpy(parted[r % 2][r / 2], low + AES_BLOCK_BYTES * r, AES_BLOCK_BYTES);
    }
    for (size_t top = 0, columns = t->columns; top < STRIP_ROWS; top += 4 * LINE_BLOCKS) {
        const uint8_t *terms = (const uint8_t *)e->column + 2 * t->column;
        NO_UNROLL
        for (size_t c = 0; c < columns; c += 2 * BLOCK_ENTRIES) {
            line state[LINES];
            UNROLL
            for (size_t i = 0; i < LINES; i++) {
                line common = line_xor(high, line_repeat_block(terms + 2 * c + AES_BLOCK_BYTES * (i / 4)));
                state[i] = line_xor(common, line_load(parted[i % 2] + top / 2 + LINE_BLOCKS * (i / 2 % 2)));
            }
            finish_lines(state, e);
            UNROLL
            for (size_t i = 0; i < LINES; i += 2) {
                uint16_t *at = out + STRIP_ROWS * c + tile_index(TILE_STRIP, top + LINE_BLOCKS * (i % 4), BLOCK_ENTRIES * (i / 4));
                line_store(at, line_unpacklo64(state[i], state[i + 1]));
                line_store(at + tile_index(TILE_STRIP, 0, 4), line_unpackhi64(state[i], state[i + 1]));
            }
        }
    }
}

void expand_tile(void *context, uint16_t *out, const tile *t) {
    const expander *e = context;
    const uint8_t *low = (const uint8_t *)e->low + AES_BLOCK_BYTES * (t->row % LOW_ROWS);
    line high = line_repeat_block(e->high[t->row / LOW_ROWS]);

    if (t->order == TILE_PANEL) {
        encrypt_panel(out, e, t, low, high);
    } else {
        encrypt_strip(out, e, t, low, high);
    }
}
