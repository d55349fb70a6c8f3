/* Generated from src/frodo/arm-aes/tiles_neon.h; edit that and run `make generate`. */
/* aese adds its two operands before the S-box, so the tables' terms are summed for free. */
#ifndef FRODO_TILES_NEON_H
#define FRODO_TILES_NEON_H

#include <arm_neon.h>

#include "expand.h"

#define LATE_KEYS (AES128_ROUNDS - SAVED_ROUNDS)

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

static ALWAYS_INLINE void encrypt_panel(uint16_t *out, const expander *e, const tile *t, const uint8x16_t key[LATE_KEYS],
                                        uint8x16_t high, size_t columns) {
    const uint8_t *low = (const uint8_t *)e->low + AES_BLOCK_BYTES * (t->row % LOW_ROWS);
    const uint8_t *terms = (const uint8_t *)e->column + 2 * t->column;

    NO_UNROLL
    for (uint16_t *end = out + PANEL_STRIDE * t->rows; out < end; out += PANEL_STRIDE, low += AES_BLOCK_BYTES) {
        uint8x16_t common = veorq_u8(vld1q_u8(low), high);
        UNROLL
        for (size_t c = 0; c < columns; c += 4 * BLOCK_ENTRIES) {
            vst1q_u8_x4((uint8_t *)(out + c), finish_four(terms + 2 * c, common, key));
        }
    }
}

/* The first halves of a block of each row come first, then the second halves. */
static ALWAYS_INLINE void encrypt_strip(uint16_t *out, const expander *e, const tile *t, const uint8x16_t key[LATE_KEYS],
                                        uint8x16_t high) {
    const uint8_t *low = (const uint8_t *)e->low + AES_BLOCK_BYTES * (t->row % LOW_ROWS);
    const uint8_t *terms = (const uint8_t *)e->column + 2 * t->column;

    NO_UNROLL
    for (const uint8_t *end = terms + 2 * t->columns; terms < end; terms += AES_BLOCK_BYTES, out += STRIP_ROWS * BLOCK_ENTRIES) {
        uint8x16_t common = veorq_u8(vld1q_u8(terms), high);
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
    uint8x16_t key[LATE_KEYS], high = vld1q_u8(e->high[t->row / LOW_ROWS]);

    UNROLL
    for (size_t i = 0; i < LATE_KEYS; i++) {
        key[i] = vld1q_u8(e->key.round_key[SAVED_ROUNDS + 1 + i]);
    }
    if (t->order == TILE_STRIP) {
        encrypt_strip(out, e, t, key, high);
    } else if (t->columns > 64) {
        encrypt_panel(out, e, t, key, high, 96);
    } else if (t->columns > 32) {
        encrypt_panel(out, e, t, key, high, 64);
    } else {
        encrypt_panel(out, e, t, key, high, 32);
    }
}

#endif
