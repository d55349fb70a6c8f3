/* Generated from src/frodo/avx512/width.h; edit that and run `make generate`. */
/* What differs with the vectors' width in the making of A. */
#ifndef FRODO_WIDTH_H
#define FRODO_WIDTH_H

#include "sizes.h"
#include "x86/vec.h"

/* A line is what one AES instruction takes. */
typedef __m512i line;
#define LINE_BLOCKS ((size_t)4)
#define line_load vec_load
#define line_store vec_store
#define line_repeat_block vec_load_repeat128
#define line_xor vec_xor
#define line_unpacklo64 vec_unpacklo64
#define line_unpackhi64 vec_unpackhi64
#define line_aes _mm512_aesenc_epi128
#define line_aes_last _mm512_aesenclast_epi128

/* Four words of eight interleaved states, to eight rows that lie `stride` entries apart. */
static ALWAYS_INLINE void deinterleave(uint16_t *out, size_t stride, const uint64_t *words) {
    const vec pick[2] = {_mm512_setr_epi64(0, 1, 8, 9, 2, 3, 10, 11), _mm512_setr_epi64(4, 5, 12, 13, 6, 7, 14, 15)};
    vec w0 = vec_load(words), w1 = vec_load(words + 8), w2 = vec_load(words + 16), w3 = vec_load(words + 24);
    vec first[2] = {vec_unpacklo64(w0, w1), vec_unpackhi64(w0, w1)}; /* even rows, odd rows */
    vec second[2] = {vec_unpacklo64(w2, w3), vec_unpackhi64(w2, w3)};

    UNROLL
    for (size_t i = 0; i < 4; i++) {
        vec rows = _mm512_permutex2var_epi64(first[i % 2], pick[i / 2], second[i % 2]);
        uint16_t *row = out + stride * (4 * (i / 2) + i % 2);
        _mm256_storeu_si256((void *)row, _mm512_castsi512_si256(rows));
        _mm256_storeu_si256((void *)(row + 2 * stride), _mm512_extracti64x4_epi64(rows, 1));
    }
}

#endif
