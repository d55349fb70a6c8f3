#ifndef FRODO_WORDS_NEON_H
#define FRODO_WORDS_NEON_H

#include <arm_neon.h>

#include "expand.h"

STATIC_ASSERT(KECCAK_WAYS == 2, two_states_fill_a_vector);

/* A panel's rows may be overshot by three words; the state has as many beyond its rate. */
static ALWAYS_INLINE void copy_words(uint16_t *out, tile_order order, const uint64_t *words, size_t count) {
    if (order == TILE_STRIP && count == RATE_WORDS) {
        UNROLL
        for (size_t w = 0; w < RATE_WORDS; w++) {
            vst1q_u16(out + tile_index(order, 0, WORD_ENTRIES * w), vreinterpretq_u16_u64(vld1q_u64(words + 2 * w)));
        }
    } else if (order == TILE_STRIP) {
        for (size_t w = 0; w < count; w++) {
            vst1q_u16(out + tile_index(order, 0, WORD_ENTRIES * w), vreinterpretq_u16_u64(vld1q_u64(words + 2 * w)));
        }
    } else {
        NO_UNROLL
        for (const uint64_t *end = words + 2 * count; words < end; words += 8, out += 4 * WORD_ENTRIES) {
            uint64x2x2_t first = vld2q_u64(words), second = vld2q_u64(words + 4);
            UNROLL
            for (size_t way = 0; way < 2; way++) {
                vst1q_u16(out + PANEL_STRIDE * way, vreinterpretq_u16_u64(first.val[way]));
                vst1q_u16(out + PANEL_STRIDE * way + 8, vreinterpretq_u16_u64(second.val[way]));
            }
        }
    }
}

#endif
