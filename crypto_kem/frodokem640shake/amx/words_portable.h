/* Generated from src/frodo/shake/words_portable.h; edit that and run `make generate`. */
#ifndef FRODO_WORDS_PORTABLE_H
#define FRODO_WORDS_PORTABLE_H

#include "expand.h"

static void copy_words(uint16_t *out, tile_order order, const uint64_t *words, size_t count) {
    for (size_t way = 0; way < KECCAK_WAYS; way++) {
        for (size_t w = 0; w < count; w++) {
            uint16_t *entries = out + tile_index(order, way, WORD_ENTRIES * w);
            for (size_t i = 0; i < WORD_ENTRIES; i++) {
                entries[i] = (uint16_t)(words[KECCAK_WAYS * w + way] >> (16 * i));
            }
        }
    }
}

#endif
