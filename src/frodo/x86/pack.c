/* At 16 bits, packing swaps bytes. At 15, big-endian word i of a group of eight entries is
 * e[i] << (i + 1) | e[i + 1] >> (14 - i), and its last byte belongs to the next group.
 * Multiplications by powers of two stand in for the shifts. A vector holds two groups. */
#include "pack.h"

#include <string.h>

#include "x86/vec.h"

#define BOTH(...) _mm256_setr_epi16(__VA_ARGS__, __VA_ARGS__)

static ALWAYS_INLINE __m256i swap_bytes(__m256i words) {
    return _mm256_shuffle_epi8(words, BOTH(0x0001, 0x0203, 0x0405, 0x0607, 0x0809, 0x0a0b, 0x0c0d, 0x0e0f));
}

/* Writes FRODO_LOG_Q + 16 bytes. */
static ALWAYS_INLINE void pack_groups(uint8_t *out, const uint16_t *entries) {
    __m256i words = _mm256_loadu_si256((const void *)entries);

    if (FRODO_LOG_Q == 15) {
        __m256i powers = BOTH(2, 4, 8, 16, 32, 64, 128, 256);
        __m256i next = _mm256_srli_si256(_mm256_add_epi16(words, words), 2);
        words = _mm256_or_si256(_mm256_mullo_epi16(words, powers), _mm256_mulhi_epu16(next, powers));
    }
    words = swap_bytes(words);
    _mm_storeu_si128((void *)out, _mm256_castsi256_si128(words));
    _mm_storeu_si128((void *)(out + FRODO_LOG_Q), _mm256_extracti128_si256(words, 1));
}

/* Reads FRODO_LOG_Q + 16 bytes. */
static ALWAYS_INLINE void unpack_groups(uint16_t *entries, const uint8_t *in) {
    __m256i words = swap_bytes(load_halves256(in, in + FRODO_LOG_Q));

    if (FRODO_LOG_Q == 15) {
        __m256i powers = BOTH(INT16_MIN, 16384, 8192, 4096, 2048, 1024, 512, 256);
        __m256i previous = _mm256_mullo_epi16(_mm256_slli_si256(words, 2), powers);
        words = _mm256_and_si256(_mm256_or_si256(previous, _mm256_mulhi_epu16(words, powers)), _mm256_set1_epi16(0x7fff));
    }
    _mm256_storeu_si256((void *)entries, words);
}

void pack(uint8_t *restrict out, const uint16_t *restrict entries, size_t count) {
    uint8_t last[32];

    for (; count > 16; count -= 16, entries += 16, out += PACKED_BYTES(16)) {
        pack_groups(out, entries);
    }
    pack_groups(last, entries);
    memcpy(out, last, PACKED_BYTES(16));
}

void unpack(uint16_t *restrict entries, const uint8_t *restrict in, size_t count) {
    uint8_t last[32] = {0};

    for (; count > 16; count -= 16, entries += 16, in += PACKED_BYTES(16)) {
        unpack_groups(entries, in);
    }
    memcpy(last, in, PACKED_BYTES(16));
    unpack_groups(entries, last);
}
