/* Generated from src/frodo/pack_portable.h; edit that and run `make generate`. */
/* Eight entries fill FRODO_LOG_Q bytes. As two numbers of four entries each, high and low,
 * they are covered by two big-endian 64-bit words, which share a byte when q is 2^15. */
#ifndef FRODO_PACK_PORTABLE_H
#define FRODO_PACK_PORTABLE_H

#include "pack.h"

#define ENTRY_MASK ((UINT64_C(1) << FRODO_LOG_Q) - 1)
#define SPARE_BITS (64 - 4 * FRODO_LOG_Q)

static ALWAYS_INLINE void store64_be(uint8_t *out, uint64_t word) {
    UNROLL
    for (size_t i = 0; i < 8; i++) {
        out[i] = (uint8_t)(word >> (56 - 8 * i));
    }
}

static ALWAYS_INLINE uint64_t load64_be(const uint8_t *in) {
    uint64_t word = 0;
    UNROLL
    for (size_t i = 0; i < 8; i++) {
        word = word << 8 | in[i];
    }
    return word;
}

void pack(uint8_t *restrict out, const uint16_t *restrict entries, size_t count) {
    for (size_t i = 0; i < count; i += 8, out += FRODO_LOG_Q) {
        uint64_t high = 0, low = 0;
        for (size_t j = 0; j < 4; j++) {
            high = high << FRODO_LOG_Q | (entries[i + j] & ENTRY_MASK);
            low = low << FRODO_LOG_Q | (entries[i + 4 + j] & ENTRY_MASK);
        }
        store64_be(out + FRODO_LOG_Q - 8, low);
        /* The top SPARE_BITS of low, in two shifts because one could be by 64. */
        store64_be(out, high << SPARE_BITS | low >> 1 >> (63 - 2 * SPARE_BITS));
    }
}

void unpack(uint16_t *restrict entries, const uint8_t *restrict in, size_t count) {
    for (size_t i = 0; i < count; i += 8, in += FRODO_LOG_Q) {
        uint64_t high = load64_be(in) >> SPARE_BITS, low = load64_be(in + FRODO_LOG_Q - 8);
        for (size_t j = 0; j < 4; j++) {
            entries[i + j] = (uint16_t)(high >> (FRODO_LOG_Q * (3 - j)) & ENTRY_MASK);
            entries[i + 4 + j] = (uint16_t)(low >> (FRODO_LOG_Q * (3 - j)) & ENTRY_MASK);
        }
    }
}

#endif
