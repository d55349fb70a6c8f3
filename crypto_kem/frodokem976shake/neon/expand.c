/* Generated from src/frodo/shake/expand.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
#include "expand.h"

#include <string.h>

#include "base/bytes.h"
#include "words.h"

void expand_init(expander *e, const uint8_t seed[SEED_A_BYTES]) {
    uint8_t input[sizeof e->first] = {0};

    memcpy(input + 2, seed, SEED_A_BYTES);
    input[2 + SEED_A_BYTES] = 0x1f; /* SHAKE's domain, and the first bit of padding */
    for (size_t w = 0; w < 3; w++) {
        e->first[w] = load64_le(input + 8 * w);
    }
}

static void absorb(sponge_group *group, const expander *e, size_t row) {
    memset(group, 0, sizeof * group);
    for (size_t way = 0; way < KECCAK_WAYS; way++) {
        for (size_t w = 0; w < 3; w++) {
            group->word[KECCAK_WAYS * w + way] = e->first[w];
        }
        group->word[way] |= row + way;
        group->word[KECCAK_WAYS * (RATE_WORDS - 1) + way] = UINT64_C(1) << 63; /* the last bit of padding */
    }
}

/* Every row's next `count` words, which lie in one block from `position` on. */
static ALWAYS_INLINE void squeeze(uint16_t *out, tile_order order, sponge_group *group, size_t rows, size_t position, size_t count) {
    for (sponge_group *end = group + rows / KECCAK_WAYS; group < end; group++, out += tile_index(order, KECCAK_WAYS, 0)) {
        if (position == 0) {
            keccak_permute_interleaved(group->word);
        }
        copy_words(out, order, group->word + KECCAK_WAYS * position, count);
    }
}

void expand_tile(void *context, uint16_t *out, const tile *t) {
    expander *e = context;
    sponge_group *groups = e->group + t->row % BAND_ROWS / KECCAK_WAYS;
    size_t words = t->columns / WORD_ENTRIES, position = t->column / WORD_ENTRIES;

    for (size_t r = 0; r < t->rows && t->column == 0; r += KECCAK_WAYS) {
        absorb(groups + r / KECCAK_WAYS, e, t->row + r);
    }
    while (position >= RATE_WORDS) {
        position -= RATE_WORDS;
        OPAQUE(position); /* or this loop may become a division */
    }
    for (size_t done = 0; done < words; position = 0) {
        size_t count = smaller(RATE_WORDS - position, words - done);
        if (t->order == TILE_PANEL) {
            squeeze(out + tile_index(TILE_PANEL, 0, WORD_ENTRIES * done), TILE_PANEL, groups, t->rows, position, count);
        } else {
            squeeze(out + tile_index(TILE_STRIP, 0, WORD_ENTRIES * done), TILE_STRIP, groups, t->rows, position, count);
        }
        done += count;
    }
}
