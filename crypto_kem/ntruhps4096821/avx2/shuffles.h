/* Generated from src/ntru/avx2/shuffles.h; edit that and run `make generate`. */
/* The byte movements of the block kernels, with shuffles that stay within 128-bit lanes. */
#ifndef NTRU_SHUFFLES_H
#define NTRU_SHUFFLES_H

#include <string.h>

#include "params.h"
#include "x86/vec.h"

/* A packed string has `bytes` bytes for each 128 bits of a vector. Here each lane takes its own. */
#define PACKED_REACH(bytes) ((bytes) + 16)

static ALWAYS_INLINE vec load_packed(const void *in, size_t bytes) {
    return load_halves256(in, (const uint8_t *)in + bytes);
}

static ALWAYS_INLINE void store_packed(void *out, vec x, size_t bytes) {
    _mm_storeu_si128(out, _mm256_castsi256_si128(x));
    _mm_storeu_si128((void *)((uint8_t *)out + bytes), _mm256_extracti128_si256(x, 1));
}

/* Between a packed string and its vector. Both lanes follow the first 16 entries of the table. */
static ALWAYS_INLINE vec shuffle_bytes(vec x, const uint8_t *table) {
    return vec_shuffle8(x, vec_load_repeat128(table));
}

/* Word i is byte table[2i] of the VEC_LANES16 at `in`. */
static ALWAYS_INLINE vec spread_bytes(const void *in, const uint8_t *table) {
    return vec_shuffle8(vec_load_repeat128(in), vec_or(vec_load(table), vec_set16(0x8000)));
}

/* The even words of one vector and the odd words of another. */
static ALWAYS_INLINE vec interleave_halves(vec even, vec odd) {
    return _mm256_blend_epi16(even, odd, 0xaa);
}

/* gcc has _mm_storeu_si32 only from version 11. */
static ALWAYS_INLINE void store_low_word(void *out, __m128i x) {
    const int32_t word = _mm_cvtsi128_si32(x);
    memcpy(out, &word, sizeof word);
}

#define PACK_TRITS_BLOCK 30
#define PACK_TRITS_REACH_IN 31
#define PACK_TRITS_REACH_OUT 7

/* Each lane has 15 digits. Four of each five go into one 32-bit word, and the fifth into another. */
static ALWAYS_INLINE void pack_trits_block(void *out, const void *in) {
    static const int8_t first_four[16] = {0, 1, 2, 3, 5, 6, 7, 8, 10, 11, 12, 13, -1, -1, -1, -1};
    static const int8_t fifth[16] = {4, -1, -1, -1, 9, -1, -1, -1, 14, -1, -1, -1, -1, -1, -1, -1};
    const vec low = vec_and(load_packed(in, 30), vec_set16(3));
    const vec high = vec_and(load_packed((const uint16_t *)in + 8, 30), vec_set16(3));
    const vec digits = vec_min_u8(vec_packus16(low, high), vec_set8(2));
    const vec head = vec_maddubs(vec_shuffle8(digits, vec_load_repeat128(first_four)), vec_set32(0x1b090301));
    const vec rest = vec_mullo16(vec_shuffle8(digits, vec_load_repeat128(fifth)), vec_set16(81));
    const vec bytes = vec_shuffle8(vec_madd16(vec_add16(head, rest), vec_set16(1)), vec_set32(0x0c080400));
    store_low_word(out, _mm256_castsi256_si128(bytes));
    store_low_word((uint8_t *)out + 3, _mm256_extracti128_si256(bytes, 1));
}

#endif
