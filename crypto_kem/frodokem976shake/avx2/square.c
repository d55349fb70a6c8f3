/* Generated from src/frodo/x86/square.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2 /* for tools that lack the Makefile's flags */
/* Eight columns fill only 256 bits, so both implementations use that width here. */
#include "square.h"

#include <immintrin.h>
#include <string.h>

static ALWAYS_INLINE __m128i load_row(const uint16_t *entries) {
    return _mm_loadu_si128((const void *)entries);
}

void square_add(uint16_t out[SQUARE_ENTRIES], const matrix *left, const matrix *right) {
    __m256i sum[FRODO_NBAR];

    UNROLL
    for (size_t i = 0; i < FRODO_NBAR; i++) {
        sum[i] = _mm256_cvtepu16_epi32(load_row(out + FRODO_NBAR * i));
    }
    for (size_t j = 0; j < FRODO_N; j += 2) {
        __m128i upper = load_row(right->entry + FRODO_NBAR * j), lower = load_row(right->entry + FRODO_NBAR * (j + 1));
        __m256i pairs = _mm256_set_m128i(_mm_unpackhi_epi16(upper, lower), _mm_unpacklo_epi16(upper, lower));
        UNROLL
        for (size_t i = 0; i < FRODO_NBAR; i++) {
            int32_t factors;
            memcpy(&factors, left->entry + FRODO_N * i + j, sizeof factors);
            sum[i] = _mm256_add_epi32(sum[i], _mm256_madd_epi16(pairs, _mm256_set1_epi32(factors)));
        }
    }
    UNROLL
    for (size_t i = 0; i < FRODO_NBAR; i++) {
        __m256i low = _mm256_and_si256(sum[i], _mm256_set1_epi32(0xffff));
        _mm_storeu_si128((void *)(out + FRODO_NBAR * i), _mm_packus_epi32(_mm256_castsi256_si128(low), _mm256_extracti128_si256(low, 1)));
    }
}

void square_sub_transposed(uint16_t out[SQUARE_ENTRIES], const matrix *left, const matrix *right) {
    for (size_t i = 0; i < FRODO_NBAR; i++, out += FRODO_NBAR) {
        __m256i sum[FRODO_NBAR];
        UNROLL
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            sum[k] = _mm256_setzero_si256();
        }
        for (size_t j = 0; j < FRODO_N; j += 16) {
            __m256i row = _mm256_loadu_si256((const void *)(left->entry + FRODO_N * i + j));
            UNROLL
            for (size_t k = 0; k < FRODO_NBAR; k++) {
                __m256i factors = _mm256_loadu_si256((const void *)(right->entry + FRODO_N * k + j));
                sum[k] = _mm256_add_epi16(sum[k], _mm256_mullo_epi16(row, factors));
            }
        }
        /* Lane k of each half is the total of that half of sum[k]. */
        __m256i totals = _mm256_hadd_epi16(_mm256_hadd_epi16(_mm256_hadd_epi16(sum[0], sum[1]), _mm256_hadd_epi16(sum[2], sum[3])),
                                           _mm256_hadd_epi16(_mm256_hadd_epi16(sum[4], sum[5]), _mm256_hadd_epi16(sum[6], sum[7])));
        __m128i product = _mm_add_epi16(_mm256_castsi256_si128(totals), _mm256_extracti128_si256(totals, 1));
        _mm_storeu_si128((void *)out, _mm_sub_epi16(load_row(out), product));
    }
}
