/* What differs with the vectors' width in the making of A. */
#ifndef FRODO_WIDTH_H
#define FRODO_WIDTH_H

#include "sizes.h"
#include "x86/vec.h"

/* A line is what one AES instruction takes. */
typedef __m128i line;
#define LINE_BLOCKS ((size_t)1)
#define line_load(in) _mm_loadu_si128((const void *)(in))
#define line_store(out, x) _mm_storeu_si128((void *)(out), x)
#define line_repeat_block line_load
#define line_xor _mm_xor_si128
#define line_unpacklo64 _mm_unpacklo_epi64
#define line_unpackhi64 _mm_unpackhi_epi64
#define line_aes _mm_aesenc_si128
#define line_aes_last _mm_aesenclast_si128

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
