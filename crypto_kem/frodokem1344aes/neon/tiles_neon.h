/* Generated from src/frodo/arm-aes/tiles_neon.h; edit that and run `make generate`. */
/* aese adds its two operands before the S-box, so the tables' terms are summed for free. */
#ifndef FRODO_TILES_NEON_H
#define FRODO_TILES_NEON_H

#include <arm_neon.h>

#include "expand.h"

#define LATE_KEYS (AES128_ROUNDS - SAVED_ROUNDS)
#define FOUR_BLOCKS ((size_t)4 * AES_BLOCK_BYTES)

/* Finishes the four blocks whose states are terms[i] ^ common. key[0] is that of round 3. */
static ALWAYS_INLINE uint8x16x4_t finish_four(const uint8_t *terms, uint8x16_t common, const uint8x16_t key[LATE_KEYS]) {
    uint8x16x4_t state = vld1q_u8_x4(terms);

    UNROLL
    for (size_t i = 0; i < 4; i++) {
        uint8x16_t block = vaeseq_u8(state.val[i], common);
        UNROLL
        for (size_t round = 0; round < LATE_KEYS - 1; round++) {
            block = vaeseq_u8(vaesmcq_u8(block), key[round]);
        }
        state.val[i] = veorq_u8(block, key[LATE_KEYS - 1]);
    }
    return state;
}

/* Four blocks of four rows at a time. */
static ALWAYS_INLINE void encrypt_panel(uint16_t *out, const tile *t, const uint8_t *low, const uint8_t *column,
                                        uint8x16_t high, const uint8x16_t key[LATE_KEYS]) {
    const uint8_t *end = low + AES_BLOCK_BYTES * t->rows;
    uint8_t terms[FOUR_BLOCKS];
    size_t stride = PANEL_STRIDE;

    OPAQUE(stride); /* in a register, each store can add it to its own address */
    for (size_t c = 0, columns = t->columns; c < columns; c += 4 * BLOCK_ENTRIES) {
        uint16_t *row = out + c;
        UNROLL
        for (size_t i = 0; i < FOUR_BLOCKS; i += AES_BLOCK_BYTES) {
            vst1q_u8(terms + i, veorq_u8(vld1q_u8(column + 2 * c + i), high));
        }
        NO_UNROLL
        for (const uint8_t *next = low; next < end; next += FOUR_BLOCKS) {
            uint8x16x4_t rows = vld1q_u8_x4(next);
            UNROLL
            for (size_t r = 0; r < 4; r++, row += stride) {
                OBSERVE(terms); /* aese overwrites its state: one load is cheaper than four copies */
                OPAQUE(row);
                vst1q_u8_x4((uint8_t *)row, finish_four(terms, rows.val[r], key));
            }
        }
    }
}

/* The first halves of a block of each row come first, then the second halves. */
static ALWAYS_INLINE void encrypt_strip(uint16_t *out, const tile *t, const uint8_t *low, const uint8_t *column,
                                        uint8x16_t high, const uint8x16_t key[LATE_KEYS]) {
    NO_UNROLL
    for (const uint8_t *end = column + 2 * t->columns; column < end; column += AES_BLOCK_BYTES, out += STRIP_ROWS * BLOCK_ENTRIES) {
        uint8x16_t common = veorq_u8(vld1q_u8(column), high);
        UNROLL
        for (size_t r = 0; r < STRIP_ROWS; r += 4) {
            uint8x16x4_t blocks = finish_four(low + AES_BLOCK_BYTES * r, common, key);
            UNROLL
            for (size_t i = 0; i < 4; i += 2) {
                uint64x2_t upper = vreinterpretq_u64_u8(blocks.val[i]), lower = vreinterpretq_u64_u8(blocks.val[i + 1]);
                vst1q_u16(out + tile_index(TILE_STRIP, r + i, 0), vreinterpretq_u16_u64(vzip1q_u64(upper, lower)));
                vst1q_u16(out + tile_index(TILE_STRIP, r + i, 4), vreinterpretq_u16_u64(vzip2q_u64(upper, lower)));
            }
        }
    }
}

void expand_tile(void *context, uint16_t *out, const tile *t) {
    const expander *e = context;
    const uint8_t *low = (const uint8_t *)e->low + AES_BLOCK_BYTES * (t->row % LOW_ROWS);
    const uint8_t *column = (const uint8_t *)e->column + 2 * t->column;
    uint8x16_t key[LATE_KEYS], high = vld1q_u8(e->high[t->row / LOW_ROWS]);

    UNROLL
    for (size_t i = 0; i < LATE_KEYS; i++) {
        key[i] = vld1q_u8(e->key.round_key[SAVED_ROUNDS + 1 + i]);
    }
    if (t->order == TILE_PANEL) {
        encrypt_panel(out, t, low, column, high, key);
    } else {
        encrypt_strip(out, t, low, column, high, key);
    }
}

#endif
