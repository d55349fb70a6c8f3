/* Generated from src/frodo/x86-shake/words.h; edit that and run `make generate`. */
#ifndef FRODO_WORDS_H
#define FRODO_WORDS_H

#include "expand.h"
#include "width.h"

/* `count` words of each of KECCAK_WAYS interleaved states into as many rows of a tile.
 * A panel's rows may be overshot by three words; the state has as many beyond its rate. */
static ALWAYS_INLINE void copy_words(uint16_t *out, tile_order order, const uint64_t *words, size_t count) {
    if (order == TILE_STRIP) {
        for (size_t w = 0; w < count; w++) {
            vec_store(out + tile_index(order, 0, WORD_ENTRIES * w), vec_load(words + KECCAK_WAYS * w));
        }
    } else {
        NO_UNROLL
        for (size_t w = 0; w < count; w += 4) {
            deinterleave(out + WORD_ENTRIES * w, PANEL_STRIDE, words + KECCAK_WAYS * w);
        }
    }
}

#endif
