/* SHA-512's message schedule for two blocks at once: each 128-bit lane holds two words of one block. */
#ifndef AMXKEM_SHA2_X86_SCHEDULE_H
#define AMXKEM_SHA2_X86_SCHEDULE_H

#include "sha2/constants.h"

#if AMXKEM_AVX2
#include "x86/vec.h"

#if AMXKEM_AVX512
#define ROTATE_WORDS(x, bits) _mm256_ror_epi64(x, bits)
#define XOR3(a, b, c) _mm256_ternarylogic_epi64(a, b, c, 0x96)
#else
#define ROTATE_WORDS(x, bits) _mm256_or_si256(_mm256_srli_epi64(x, bits), _mm256_slli_epi64(x, 64 - (bits)))
#define XOR3(a, b, c) _mm256_xor_si256(_mm256_xor_si256(a, b), c)
#endif

static ALWAYS_INLINE __m256i load_lanes(const void *low, const void *high) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128(low)), _mm_loadu_si128(high), 1);
}

static ALWAYS_INLINE void load_words(__m256i w[8], const uint8_t *block0, const uint8_t *block1) {
    __m256i big_endian = _mm256_broadcastsi128_si256(_mm_setr_epi8(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8));
    UNROLL
    for (size_t t = 0; t < 8; t++) {
        w[t] = _mm256_shuffle_epi8(load_lanes(block0 + 16 * t, block1 + 16 * t), big_endian);
    }
}

static ALWAYS_INLINE __m256i plus_constants(__m256i words, size_t round) {
    __m128i constants = _mm_loadu_si128((const void *)(sha512_round_constants + round));
    return _mm256_add_epi64(words, _mm256_broadcastsi128_si256(constants));
}

/* Replaces pair t of the words, in a ring of 8 pairs, by pair t + 8. */
static ALWAYS_INLINE void expand(__m256i w[8], size_t t) {
    __m256i early = _mm256_alignr_epi8(w[(t + 1) & 7], w[t], 8), late = w[(t + 7) & 7];
    __m256i sum = _mm256_add_epi64(w[t], _mm256_alignr_epi8(w[(t + 5) & 7], w[(t + 4) & 7], 8));
    sum = _mm256_add_epi64(sum, XOR3(ROTATE_WORDS(early, 1), ROTATE_WORDS(early, 8), _mm256_srli_epi64(early, 7)));
    w[t] = _mm256_add_epi64(sum, XOR3(ROTATE_WORDS(late, 19), ROTATE_WORDS(late, 61), _mm256_srli_epi64(late, 6)));
}

#endif
#endif
