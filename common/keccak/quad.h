/* Four states in 256-bit vectors: the transpositions that AVX2 and AVX-512 share. */
#ifndef AMXKEM_KECCAK_QUAD_H
#define AMXKEM_KECCAK_QUAD_H

#include <immintrin.h>

#include "base/bytes.h"
#include "keccak/permute.h"

#define LAST_WORD (KECCAK_STATE_BYTES - 8)

typedef __m256i quad_word;

static ALWAYS_INLINE quad_word quad_load_halves(const uint8_t *low, const uint8_t *high) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128((const void *)low)),
                                   _mm_loadu_si128((const void *)high), 1);
}

/* With fewer than four states, the spare lanes repeat the last. */
static ALWAYS_INLINE void quad_load(quad_word a[KECCAK_WORDS], const uint8_t *const from[], size_t count) {
    const uint8_t *s0 = from[0], *s1 = from[1], *s2 = from[count > 2 ? 2 : 1], *s3 = from[count - 1];
    UNROLL
    for (size_t i = 0; i < 24; i += 2) {
        quad_word even = quad_load_halves(s0 + 8 * i, s2 + 8 * i), odd = quad_load_halves(s1 + 8 * i, s3 + 8 * i);
        a[i] = _mm256_unpacklo_epi64(even, odd);
        a[i + 1] = _mm256_unpackhi_epi64(even, odd);
    }
    a[24] = _mm256_unpackhi_epi64(quad_load_halves(s0 + LAST_WORD - 8, s2 + LAST_WORD - 8),
                                  quad_load_halves(s1 + LAST_WORD - 8, s3 + LAST_WORD - 8));
}

static ALWAYS_INLINE void quad_store_last(uint8_t *s0, uint8_t *s1, uint8_t *s2, uint8_t *s3, quad_word word) {
    __m128i low = _mm256_castsi256_si128(word), high = _mm256_extracti128_si256(word, 1);
    _mm_storel_epi64((void *)(s0 + LAST_WORD), low);
    _mm_storel_epi64((void *)(s1 + LAST_WORD), _mm_unpackhi_epi64(low, low));
    _mm_storel_epi64((void *)(s2 + LAST_WORD), high);
    _mm_storel_epi64((void *)(s3 + LAST_WORD), _mm_unpackhi_epi64(high, high));
}

static ALWAYS_INLINE void quad_store(uint8_t *const to[], size_t count, const quad_word a[KECCAK_WORDS]) {
    uint8_t *s0 = to[0], *s1 = to[1], *s2 = to[count > 2 ? 2 : 1], *s3 = to[count - 1];
    UNROLL
    for (size_t i = 0; i < 24; i += 4) {
        quad_word even0 = _mm256_unpacklo_epi64(a[i], a[i + 1]), even1 = _mm256_unpacklo_epi64(a[i + 2], a[i + 3]);
        quad_word odd0 = _mm256_unpackhi_epi64(a[i], a[i + 1]), odd1 = _mm256_unpackhi_epi64(a[i + 2], a[i + 3]);
        _mm256_storeu_si256((void *)(s0 + 8 * i), _mm256_inserti128_si256(even0, _mm256_castsi256_si128(even1), 1));
        _mm256_storeu_si256((void *)(s1 + 8 * i), _mm256_inserti128_si256(odd0, _mm256_castsi256_si128(odd1), 1));
        _mm256_storeu_si256((void *)(s2 + 8 * i), _mm256_permute2x128_si256(even0, even1, 0x31));
        _mm256_storeu_si256((void *)(s3 + 8 * i), _mm256_permute2x128_si256(odd0, odd1, 0x31));
    }
    quad_store_last(s0, s1, s2, s3, a[24]);
}

#endif
