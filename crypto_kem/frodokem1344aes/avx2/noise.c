/* Generated from src/frodo/x86/noise.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2 /* for tools that lack the Makefile's flags */
/* In 256-bit vectors for both implementations: the errors come in pieces that are multiples of no more. */
#include "noise.h"

#include "search.h"
#include "x86/vec.h"

static ALWAYS_INLINE __m256i reaches_mask(__m256i halved, __m256i index, size_t step) {
    __m128i table = _mm_setr_epi16((int16_t)threshold(0, step), (int16_t)threshold(1, step), (int16_t)threshold(2, step),
                                   (int16_t)threshold(3, step), (int16_t)threshold(4, step), (int16_t)threshold(5, step),
                                   (int16_t)threshold(6, step), (int16_t)threshold(7, step));
    return _mm256_cmpgt_epi16(halved, _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), index));
}

static ALWAYS_INLINE __m256i sample(const void *random) {
    __m256i words = _mm256_loadu_si256(random), halved = _mm256_srli_epi16(words, 1);
    __m256i index = _mm256_set1_epi16(SEARCH_START);

    UNROLL
    for (size_t step = 8; step > 1; step /= 2) {
        if (step < FRODO_CDF_LENGTH) {
            __m256i advance = _mm256_set1_epi16((int16_t)(step / 2 * SEARCH_STRIDE));
            __m256i reached = reaches_mask(halved, index, step);
            VEC_OPAQUE(reached); /* or clang may load `advance` under a secret mask register */
            index = _mm256_or_si256(index, _mm256_and_si256(reached, advance));
        }
    }
    __m256i magnitude = _mm256_sub_epi16(_mm256_and_si256(index, _mm256_set1_epi16(0xff)), reaches_mask(halved, index, 1));
    __m256i negative = _mm256_srai_epi16(_mm256_slli_epi16(words, 15), 15);
    return _mm256_sub_epi16(_mm256_xor_si256(magnitude, negative), negative);
}

void noise_sample(uint16_t *words, size_t count) {
    for (size_t i = 0; i < count; i += 16) {
        _mm256_storeu_si256((void *)(words + i), sample(words + i));
    }
}

void noise_add(uint16_t *restrict entries, const uint8_t *restrict random, size_t count) {
    for (size_t i = 0; i < count; i += 16) {
        __m256i sum = _mm256_add_epi16(_mm256_loadu_si256((const void *)(entries + i)), sample(random + 2 * i));
        _mm256_storeu_si256((void *)(entries + i), sum);
    }
}
