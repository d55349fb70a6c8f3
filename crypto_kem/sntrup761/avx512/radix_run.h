/* Generated from src/sntrup/x86/radix_run.h; edit that and run `make generate`. */
/* Runs of like pairs, eight at a time: the count is rounded up. */
#ifndef SNTRUP_RADIX_RUN_H
#define SNTRUP_RADIX_RUN_H

#include "radix_pair.h"
#include "x86/vec.h"

static ALWAYS_INLINE void merge_run(uint8_t *out, uint16_t *rests, const uint16_t *digits, size_t count,
                                    const radix_pair *pair) {
    /* These gather the output bytes in the low 128 bits, and the rests in the high ones. */
    __m128i bytes = _mm_setr_epi8(0, 1, 4, 5, 8, 9, 12, 13, 2, 3, 6, 7, 10, 11, 14, 15);
    __m256i words = _mm256_setr_epi32(0, 1, 4, 5, 2, 3, 6, 7);
    if (pair->bytes == 1) {
        bytes = _mm_setr_epi8(0, 4, 8, 12, 0, 0, 0, 0, 1, 2, 5, 6, 9, 10, 13, 14);
        words = _mm256_setr_epi32(0, 4, 0, 0, 2, 3, 6, 7);
    }
    NO_UNROLL
    for (size_t i = 0; i < count; i += 8) {
        __m256i x = _mm256_loadu_si256((const void *)(digits + 2 * i));
        x = _mm256_add_epi16(x, _mm256_set1_epi16((int16_t)pair->bias));
        x = _mm256_madd_epi16(x, _mm256_set1_epi32((int32_t)(1 | pair->radix << 16)));
        x = _mm256_permutevar8x32_epi32(_mm256_shuffle_epi8(x, _mm256_broadcastsi128_si256(bytes)), words);
        if (pair->bytes == 1) {
            _mm_storel_epi64((void *)(out + i), _mm256_castsi256_si128(x));
        } else {
            _mm_storeu_si128((void *)(out + 2 * i), _mm256_castsi256_si128(x));
        }
        _mm_storeu_si128((void *)(rests + i), _mm256_extracti128_si256(x, 1));
    }
}

static ALWAYS_INLINE void split_run(uint16_t *digits, const uint8_t *in, const uint16_t *rests, size_t count,
                                    const radix_pair *pair) {
    __m256i reciprocal = _mm256_set1_epi32((int32_t)pair->reciprocal);
    __m256i radix = _mm256_set1_epi32((int32_t)pair->radix), high_radix = _mm256_set1_epi32((int32_t)pair->high_radix);
    NO_UNROLL
    for (size_t i = 0; i < count; i += 8) {
        __m256i number = _mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)(rests + i))), bytes;
        if (pair->bytes == 1) {
            bytes = _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)(in + i)));
        } else {
            bytes = _mm256_cvtepu16_epi32(_mm_loadu_si128((const void *)(in + 2 * i)));
        }
        number = _mm256_or_si256(_mm256_slli_epi32(number, 8 * (int)pair->bytes), bytes);

        __m256i even = _mm256_srli_epi64(_mm256_mul_epu32(number, reciprocal), 32);
        __m256i odd = _mm256_mul_epu32(_mm256_srli_epi64(number, 32), reciprocal);
        __m256i quotient = _mm256_srli_epi32(_mm256_blend_epi32(even, odd, 0xaa), RECIPROCAL_BITS - 32);
        __m256i low = _mm256_sub_epi32(number, _mm256_madd_epi16(quotient, radix));
        __m256i high = _mm256_min_epu32(quotient, _mm256_sub_epi32(quotient, high_radix));
        __m256i both = _mm256_blend_epi16(low, _mm256_slli_epi32(high, 16), 0xaa);
        _mm256_storeu_si256((void *)(digits + 2 * i), _mm256_sub_epi16(both, _mm256_set1_epi16((int16_t)pair->bias)));
    }
}

#endif
