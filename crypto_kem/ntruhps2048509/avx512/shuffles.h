/* Generated from src/ntru/avx512/shuffles.h; edit that and run `make generate`. */
/* The byte movements of the block kernels, with permutations of whole vectors. */
#ifndef NTRU_SHUFFLES_H
#define NTRU_SHUFFLES_H

#include "params.h"
#include "tables.h"
#include "x86/vec.h"

/* A packed string has `bytes` bytes for each 128 bits of a vector. Here they stay together. */
#define PACKED_REACH(bytes) 64

static ALWAYS_INLINE vec load_packed(const void *in, size_t bytes) {
    (void)bytes;
    return vec_load(in);
}

static ALWAYS_INLINE void store_packed(void *out, vec x, size_t bytes) {
    (void)bytes;
    vec_store(out, x);
}

/* Between a packed string and its vector. */
static ALWAYS_INLINE vec shuffle_bytes(vec x, const uint8_t *table) {
    return _mm512_permutexvar_epi8(vec_load(table), x);
}

/* Word i is byte table[2i] of the VEC_LANES16 at `in`. */
static ALWAYS_INLINE vec spread_bytes(const void *in, const uint8_t *table) {
    return _mm512_permutexvar_epi16(vec_load(table), _mm512_cvtepu8_epi16(_mm256_loadu_si256(in)));
}

/* The even words of one vector and the odd words of another. */
static ALWAYS_INLINE vec interleave_halves(vec even, vec odd) {
    return vec_select(vec_set32(0xffff), even, odd);
}

#define PACK_TRITS_BLOCK 40
#define PACK_TRITS_REACH_IN 40
#define PACK_TRITS_REACH_OUT 8

/* Five digits to each 64-bit word; the three bytes after them get the weight 0. */
#define DIGIT_SOURCE(i) (2 * ((i) / 8 * 5 + (i) % 8))

static ALWAYS_INLINE void pack_trits_block(void *out, const void *in) {
    static const uint8_t sources[64] = {TABLE64(DIGIT_SOURCE, 0)};
    const vec rest = _mm512_inserti32x4(vec_zero(), _mm_loadu_si128((const void *)((const uint16_t *)in + 32)), 0);
    const vec low_bytes = _mm512_permutex2var_epi8(vec_load(in), vec_load(sources), rest);
    const vec digits = vec_min_u8(vec_and(low_bytes, vec_set8(3)), vec_set8(2));
    const vec terms = vec_maddubs(digits, vec_set64(0x511b090301)); /* the bytes are 1, 3, 9, 27, 81 */
    _mm_storel_epi64(out, _mm512_cvtepi64_epi8(_mm512_sad_epu8(terms, vec_zero())));
}

#endif
