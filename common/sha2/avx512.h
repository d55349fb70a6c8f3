/*
 * SHA-512 of two messages, with the rounds in vectors: one message in each 128-bit lane.
 *
 * The two halves of a round have the same shape, so they share instructions, with a running two
 * rounds behind e. Writing e(t) for e before round t, a lane holds V(t) = (e(t), a(t - 2)), and
 *
 *     e(t + 1) = a(t - 3) + e(t - 3) + Sigma1(e(t))     + Ch(e(t), e(t - 1), e(t - 2)) + K(t) + W(t)
 *     a(t - 1) = e(t - 1) - a(t - 5) + Sigma0(a(t - 2)) + Maj(a(t - 2), a(t - 3), a(t - 4))
 *
 * The first terms are V(t - 1) with its words swapped, and the second are V(t - 3).
 */
#ifndef AMXKEM_SHA2_AVX512_H
#define AMXKEM_SHA2_AVX512_H

#include "sha2/sha512.h"
#include "sha2/x86_schedule.h"

#if AMXKEM_AVX512
#define SHA512_HAS_PAIR

#define E_WORDS 0x5
#define A_WORDS 0xa
#define SWAP_WORDS(x) _mm256_shuffle_epi32(x, 0x4e)
#define ROTATE_EACH(x, e_bits, a_bits) _mm256_rorv_epi64(x, _mm256_setr_epi64x(e_bits, a_bits, e_bits, a_bits))

/* Replaces V(t - 3) by V(t + 1), where V(t) is v[t mod 4]. K(t) + W(t) is in the addend's low words. */
static ALWAYS_INLINE void step(__m256i v[4], size_t t, __m256i addend) {
    __m256i now = v[t & 3], before = v[(t + 3) & 3], earlier = v[(t + 2) & 3], oldest = v[(t + 1) & 3];
    __m256i sum = SWAP_WORDS(before);
    sum = _mm256_mask_sub_epi64(sum, A_WORDS, sum, oldest);
    sum = _mm256_mask_add_epi64(sum, E_WORDS, sum, _mm256_add_epi64(oldest, addend));

    __m256i sigma = XOR3(ROTATE_EACH(now, 14, 28), ROTATE_EACH(now, 18, 34), ROTATE_EACH(now, 41, 39));
    __m256i mixed = _mm256_mask_ternarylogic_epi64(now, E_WORDS, before, earlier, 0xca); /* Ch */
    mixed = _mm256_mask_ternarylogic_epi64(mixed, A_WORDS, before, earlier, 0xe8);       /* Maj */
    sum = _mm256_add_epi64(sum, mixed);
    VEC_OPAQUE(sum); /* keeps sigma, which is ready last, for the last addition */
    v[(t + 1) & 3] = _mm256_add_epi64(sum, sigma);
}

/* Sixteen rounds from `first` on. Before the first two, the a words that they would give are still in `ab`. */
static ALWAYS_INLINE void sixteen_rounds(__m256i v[4], __m256i w[8], size_t first, const __m256i *ab, int more) {
    UNROLL
    for (size_t t = 0; t < 8; t++) {
        __m256i addends = plus_constants(w[t], first + 2 * t);
        step(v, 2 * t, addends);
        if (ab != NULL && t == 0) {
            v[1] = _mm256_mask_mov_epi64(v[1], A_WORDS, *ab);
        }
        if (more) {
            expand(w, t);
        }
        step(v, 2 * t + 1, SWAP_WORDS(addends));
        if (ab != NULL && t == 0) {
            v[2] = _mm256_unpacklo_epi64(v[2], *ab);
        }
    }
}

/* The two states and messages may be the same. */
static NOINLINE void compress_pair(uint64_t state0[8], const uint8_t *blocks0, uint64_t state1[8], const uint8_t *blocks1,
                                   size_t count) {
    __m256i ab = load_lanes(state0, state1), cd = load_lanes(state0 + 2, state1 + 2);
    __m256i ef = load_lanes(state0 + 4, state1 + 4), gh = load_lanes(state0 + 6, state1 + 6);

    for (size_t at = 0; at < count * SHA512_BLOCK_BYTES; at += SHA512_BLOCK_BYTES) {
        __m256i v[4] = {_mm256_unpacklo_epi64(ef, cd), SWAP_WORDS(gh), gh, _mm256_unpackhi_epi64(ef, cd)};
        __m256i w[8];
        load_words(w, blocks0 + at, blocks1 + at);
        sixteen_rounds(v, w, 0, &ab, 1);
        NO_UNROLL
        for (size_t first = 16; first < SHA512_ROUNDS - 16; first += 16) {
            sixteen_rounds(v, w, first, NULL, 1);
        }
        sixteen_rounds(v, w, SHA512_ROUNDS - 16, NULL, 0);

        ef = _mm256_add_epi64(ef, _mm256_unpacklo_epi64(v[0], v[3]));
        gh = _mm256_add_epi64(gh, _mm256_unpacklo_epi64(v[2], v[1]));
        cd = _mm256_add_epi64(cd, _mm256_unpackhi_epi64(v[0], v[3]));
        step(v, 0, _mm256_setzero_si256()); /* a catches up */
        step(v, 1, _mm256_setzero_si256());
        ab = _mm256_add_epi64(ab, _mm256_unpackhi_epi64(v[2], v[1]));
    }

    __m256i pairs[4] = {ab, cd, ef, gh};
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        _mm_storeu_si128((void *)(state0 + 2 * i), _mm256_castsi256_si128(pairs[i]));
        _mm_storeu_si128((void *)(state1 + 2 * i), _mm256_extracti128_si256(pairs[i], 1));
    }
}

static void compress(uint64_t state[8], const uint8_t *blocks, size_t count) {
    compress_pair(state, blocks, state, blocks, count);
}

#endif
#endif
