/* Little-endian words at any alignment. */
#ifndef AMXKEM_BASE_BYTES_H
#define AMXKEM_BASE_BYTES_H

#include <string.h>

#include "base/compiler.h"

/* Reads `count` <= 8 bytes. With a constant count this is one load on a little-endian CPU. */
static ALWAYS_INLINE uint64_t load_le(const uint8_t *in, size_t count) {
    uint64_t word = 0;
    #if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    memcpy(&word, in, count);
    #else
    for (size_t i = 0; i < count; i++) {
        word |= (uint64_t)in[i] << (8 * i);
    }
    #endif
    return word;
}

/* Writes the low `count` <= 8 bytes. */
static ALWAYS_INLINE void store_le(uint8_t *out, uint64_t word, size_t count) {
    #if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    memcpy(out, &word, count);
    #else
    for (size_t i = 0; i < count; i++) {
        out[i] = (uint8_t)(word >> (8 * i));
    }
    #endif
}

static ALWAYS_INLINE uint16_t load16_le(const uint8_t *in) {
    return (uint16_t)load_le(in, 2);
}

static ALWAYS_INLINE void store16_le(uint8_t *out, uint16_t word) {
    store_le(out, word, 2);
}

static ALWAYS_INLINE uint32_t load32_le(const uint8_t *in) {
    return (uint32_t)load_le(in, 4);
}

static ALWAYS_INLINE void store32_le(uint8_t *out, uint32_t word) {
    store_le(out, word, 4);
}

static ALWAYS_INLINE uint64_t load64_le(const uint8_t *in) {
    return load_le(in, 8);
}

static ALWAYS_INLINE void store64_le(uint8_t *out, uint64_t word) {
    store_le(out, word, 8);
}

#endif
