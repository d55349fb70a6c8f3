/* Generated from src/frodo/avx2/width.h; edit that and run `make generate`. */
/* What differs with the vectors' width: here a line is eight entries, the one block of AES-NI. */
#ifndef FRODO_WIDTH_H
#define FRODO_WIDTH_H

#include "sums.h"

typedef __m128i line;
#define LINE_ENTRIES 8
#define line_load(in) _mm_loadu_si128((const void *)(in))
#define line_repeat_block line_load
#define line_xor _mm_xor_si128
#define line_aes _mm_aesenc_si128
#define line_aes_last _mm_aesenclast_si128

/* Two lines, one after the other. */
static ALWAYS_INLINE void join_lines(vec out[SUM_VECTORS], line first, line second) {
    out[0] = _mm256_set_m128i(second, first);
}

/* Each entry of the upper line beside the one below it. */
static ALWAYS_INLINE void pair_lines(vec out[SUM_VECTORS], line upper, line lower) {
    join_lines(out, _mm_unpacklo_epi16(upper, lower), _mm_unpackhi_epi16(upper, lower));
}

/* Adds sums of paired lines to a row that has `columns` more entries: always enough. */
static ALWAYS_INLINE void add_line(uint16_t *out, const vec sum[SUM_VECTORS], size_t columns) {
    vec low = vec_and(sum[0], vec_set32(0xffff));
    line entries = _mm_packus_epi32(_mm256_castsi256_si128(low), _mm256_extracti128_si256(low, 1));

    (void)columns;
    _mm_storeu_si128((void *)out, _mm_add_epi16(line_load(out), entries));
}

/* Four words of four interleaved states, to four rows that lie `stride` entries apart. */
static ALWAYS_INLINE void deinterleave(uint16_t *out, size_t stride, const uint64_t *words) {
    vec w0 = vec_load(words), w1 = vec_load(words + 4), w2 = vec_load(words + 8), w3 = vec_load(words + 12);
    vec first[2] = {vec_unpacklo64(w0, w1), vec_unpackhi64(w0, w1)}; /* even rows, odd rows */
    vec second[2] = {vec_unpacklo64(w2, w3), vec_unpackhi64(w2, w3)};

    UNROLL
    for (size_t i = 0; i < 2; i++) {
        vec_store(out + stride * i, _mm256_permute2x128_si256(first[i], second[i], 0x20));
        vec_store(out + stride * (i + 2), _mm256_permute2x128_si256(first[i], second[i], 0x31));
    }
}

#endif
