/* Schoolbook products, and the inputs that the kernels are tried on. */
#ifndef TEST_FRODO_REFERENCE_H
#define TEST_FRODO_REFERENCE_H

#include <string.h>

#include "harness/check.h"
#include "multiply.h"

#define N ((size_t)FRODO_N)

/* The sanitizers are here for the product; on the reference they would only cost time. */
#define REFERENCE __attribute__((noinline, no_sanitize("address", "undefined"))) static

static uint64_t seed = 1;

/* Random words, the largest unsigned one, and a mix of those where signed products overflow. */
enum { RANDOM, ALL_ONES, EXTREMES, PATTERNS };

REFERENCE void fill(uint16_t *out, size_t count, int pattern) {
    static const uint16_t extremes[4] = {0x8000, 0x8000, 0x7fff, 0xffff};
    for (size_t i = 0; i < count; i++) {
        uint16_t word = (uint16_t)random_word(&seed);
        out[i] = pattern == RANDOM ? word : pattern == ALL_ONES ? 0xffff : extremes[word % 4];
    }
}

/* out (rows x columns) += left right. */
REFERENCE void schoolbook(uint16_t *out, const uint16_t *left, const uint16_t *right, size_t rows, size_t inner, size_t columns) {
    for (size_t i = 0; i < rows; i++) {
        for (size_t j = 0; j < inner; j++) {
            for (size_t k = 0; k < columns; k++) {
                out[columns * i + k] += (uint16_t)((uint32_t)left[inner * i + j] * right[columns * j + k]);
            }
        }
    }
}

REFERENCE void transposed(uint16_t *out, const uint16_t *in, size_t rows, size_t columns) {
    for (size_t i = 0; i < rows * columns; i++) {
        out[rows * (i % columns) + i / columns] = in[i];
    }
}

/* A tile_source on a whole matrix. What lies outside the tile is junk, and must not matter. */
REFERENCE void copy_tile(void *context, uint16_t *out, const tile *t) {
    const uint16_t *a = context;
    memset(out, 0xa5, sizeof(uint16_t) * PANEL_ROWS * PANEL_STRIDE);
    for (size_t r = 0; r < t->rows; r++) {
        for (size_t c = 0; c < t->columns; c += 4) {
            memcpy(out + tile_index(t->order, r, c), a + N * (t->row + r) + t->column + c, 8);
        }
    }
}

/* Exactly this many bytes, so that ASan sees one more. They are never freed. */
static void *allocate(size_t bytes, size_t alignment) {
    static void *kept[64];
    static size_t count;
    CHECK(count < 64 && posix_memalign(&kept[count], alignment, bytes) == 0, "out of memory");
    return memset(kept[count++], 0x5a, bytes);
}

static multiply_scratch new_scratch(size_t count) {
    multiply_scratch scratch = {
        allocate(TILE_BUFFERS * sizeof(tile_buffer), _Alignof(tile_buffer)),
        allocate(ROOM_ENTRIES(count) * sizeof(uint16_t), 128)
    };
    return scratch;
}

#endif
