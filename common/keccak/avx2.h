/* Four states on AVX2; one is faster in integers, with andn and rorx. Part of permute.c. */
#ifndef AMXKEM_KECCAK_AVX2_H
#define AMXKEM_KECCAK_AVX2_H

#include "keccak/quad.h"
#include "keccak/scalar.h"

#define quad_xor _mm256_xor_si256
#define quad_xor3(a, b, c) quad_xor(quad_xor(a, b), c)
#define quad_chi(a, b, c) quad_xor(a, _mm256_andnot_si256(b, c))
#define quad_splat(a) _mm256_set1_epi64x((int64_t)(a))

static ALWAYS_INLINE quad_word quad_rol(quad_word a, int n) {
    if (n == 8) {
        return _mm256_shuffle_epi8(a, _mm256_set_epi64x(0x0e0d0c0b0a09080f, 0x0605040302010007, 0x0e0d0c0b0a09080f, 0x0605040302010007));
    }
    if (n == 56) {
        return _mm256_shuffle_epi8(a, _mm256_set_epi64x(0x080f0e0d0c0b0a09, 0x0007060504030201, 0x080f0e0d0c0b0a09, 0x0007060504030201));
    }
    /* More ports add than shift. */
    quad_word up = n == 1 ? _mm256_add_epi64(a, a) : _mm256_slli_epi64(a, n);
    return _mm256_or_si256(up, _mm256_srli_epi64(a, 64 - n));
}

void keccak_permute_many(uint8_t *const to[], const uint8_t *const from[], size_t count) {
    if (count == 1) {
        keccak_permute(to[0], from[0]);
        return;
    }
    quad_word a[KECCAK_WORDS];
    quad_load(a, from, count);
    KECCAK_PERMUTE(quad, a);
    quad_store(to, count, a);
}

void keccak_permute_interleaved(uint64_t words[KECCAK_WORDS * KECCAK_WAYS]) {
    quad_word a[KECCAK_WORDS];
    UNROLL
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        a[i] = _mm256_loadu_si256((const void *)(words + KECCAK_WAYS * i));
    }
    KECCAK_PERMUTE(quad, a);
    UNROLL
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        _mm256_storeu_si256((void *)(words + KECCAK_WAYS * i), a[i]);
    }
}

#endif
