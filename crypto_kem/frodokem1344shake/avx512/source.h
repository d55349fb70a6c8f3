/* Generated from src/frodo/shake/source.h; edit that and run `make generate`. */
/* expand_tile: the tile_source whose context is an expander. */
#ifndef FRODO_SOURCE_H
#define FRODO_SOURCE_H

#include <string.h>

#include "expand.h"
#include "words.h"

static void absorb(sponge_group *group, const expander *e, size_t row) {
    memset(group, 0, sizeof *group);
    for (size_t way = 0; way < KECCAK_WAYS; way++) {
        for (size_t w = 0; w < 3; w++) {
            group->word[KECCAK_WAYS * w + way] = e->first[w];
        }
        group->word[way] |= row + way;
        group->word[KECCAK_WAYS * (RATE_WORDS - 1) + way] = UINT64_C(1) << 63; /* the last bit of padding */
    }
}

static void expand_tile(void *context, uint16_t *out, const tile *t) {
    expander *e = context;
    size_t words = t->columns / WORD_ENTRIES, start = t->column / WORD_ENTRIES;

    while (start >= RATE_WORDS) {
        start -= RATE_WORDS;
    }
    for (size_t r = 0; r < t->rows; r += KECCAK_WAYS) {
        sponge_group *group = &e->group[(t->row + r) % BAND_ROWS / KECCAK_WAYS];
        if (t->column == 0) {
            absorb(group, e, t->row + r);
        }
        for (size_t done = 0, position = start; done < words; position = 0) {
            size_t count = smaller(RATE_WORDS - position, words - done);
            if (position == 0) {
                keccak_permute_interleaved(group->word);
            }
            copy_words(out + tile_index(t->order, r, WORD_ENTRIES * done), t->order,
                       group->word + KECCAK_WAYS * position, count);
            done += count;
        }
    }
}

#endif
