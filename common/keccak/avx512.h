/*
 * One to eight states on AVX-512, in vectors of 128, 256 or 512 bits. Part of permute.c.
 * With 32 registers, rotations and three-input logic, even one state is faster here than in integers.
 *
 * A round needs every register: 25 words, 5 effects of theta and 2 for chi. From intrinsics, compilers
 * reorder it until it spills, so each step is an assembly statement that works in place.
 */
#ifndef AMXKEM_KECCAK_AVX512_H
#define AMXKEM_KECCAK_AVX512_H

#include "keccak/quad.h"
#include "keccak/rounds.h"

/* Truth tables: 0x96 = 0xf0 ^ 0xcc ^ 0xaa, and 0xd2 = 0xf0 ^ (~0xcc & 0xaa). */
#define XOR3(a, b, c) __asm__ __volatile__("vpternlogq $0x96, %2, %1, %0" : "+v"(a) : "v"(b), "v"(c))
#define CHI(a, b, c) __asm__ __volatile__("vpternlogq $0xd2, %2, %1, %0" : "+v"(a) : "v"(b), "v"(c))
#define XOR(a, b) __asm__ __volatile__("vpxorq %1, %0, %0" : "+v"(a) : "v"(b))
#define ROL(to, a, n) __asm__ __volatile__("vprolq %2, %1, %0" : "=v"(to) : "v"(a), "n"(n))

/* Theta and rho on the five words that pi brings to row y. */
#define TURN_ROW(e, a, y, i0, n0, i1, n1, i2, n2, i3, n3, i4, n4) \
    do {                                                          \
        XOR((a)[i0], d[(i0) % 5]);                                \
        XOR((a)[i1], d[(i1) % 5]);                                \
        XOR((a)[i2], d[(i2) % 5]);                                \
        XOR((a)[i3], d[(i3) % 5]);                                \
        XOR((a)[i4], d[(i4) % 5]);                                \
        if ((n0) == 0) {                                          \
            (e)[5 * (y)] = (a)[i0];                               \
        } else {                                                  \
            ROL((e)[5 * (y)], (a)[i0], n0);                       \
        }                                                         \
        ROL((e)[5 * (y) + 1], (a)[i1], n1);                       \
        ROL((e)[5 * (y) + 2], (a)[i2], n2);                       \
        ROL((e)[5 * (y) + 3], (a)[i3], n3);                       \
        ROL((e)[5 * (y) + 4], (a)[i4], n4);                       \
    } while (0)

#define CHI_ROW(word, b)               \
    do {                               \
        word b0 = (b)[0], b1 = (b)[1]; \
        CHI((b)[0], (b)[1], (b)[2]);   \
        CHI((b)[1], (b)[2], (b)[3]);   \
        CHI((b)[2], (b)[3], (b)[4]);   \
        CHI((b)[3], (b)[4], b0);       \
        CHI((b)[4], b0, b1);           \
    } while (0)

#define ROUND(word, splat, e, a, iota)                           \
    do {                                                         \
        word c[5], d[5];                                         \
        UNROLL                                                   \
        for (size_t x = 0; x < 5; x++) {                         \
            c[x] = (a)[x];                                       \
            XOR3(c[x], (a)[x + 5], (a)[x + 10]);                 \
        }                                                        \
        UNROLL                                                   \
        for (size_t x = 0; x < 5; x++) {                         \
            XOR3(c[x], (a)[x + 15], (a)[x + 20]);                \
        }                                                        \
        UNROLL                                                   \
        for (size_t x = 0; x < 10; x += 2) {                     \
            ROL(d[x % 5], c[(x + 1) % 5], 1);                    \
            XOR(d[x % 5], c[(x + 4) % 5]);                       \
        }                                                        \
        TURN_ROW(e, a, 0, 0, 0, 6, 44, 12, 43, 18, 21, 24, 14);  \
        TURN_ROW(e, a, 1, 3, 28, 9, 20, 10, 3, 16, 45, 22, 61);  \
        CHI_ROW(word, e);                                        \
        (e)[0] ^= splat((int64_t)(iota));                        \
        TURN_ROW(e, a, 2, 1, 1, 7, 6, 13, 25, 19, 8, 20, 18);    \
        CHI_ROW(word, (e) + 5);                                  \
        TURN_ROW(e, a, 3, 4, 27, 5, 36, 11, 10, 17, 15, 23, 56); \
        CHI_ROW(word, (e) + 10);                                 \
        TURN_ROW(e, a, 4, 2, 62, 8, 55, 14, 39, 15, 41, 21, 2);  \
        CHI_ROW(word, (e) + 15);                                 \
        CHI_ROW(word, (e) + 20);                                 \
    } while (0)

#define PERMUTE(word, splat, a)                                     \
    do {                                                            \
        word other[KECCAK_WORDS];                                   \
        NO_UNROLL                                                   \
        for (size_t round = 0; round < KECCAK_ROUNDS; round += 2) { \
            ROUND(word, splat, other, a, keccak_iota[round]);       \
            ROUND(word, splat, a, other, keccak_iota[round + 1]);   \
        }                                                           \
    } while (0)

#define PERMUTE_128(a) PERMUTE(__m128i, _mm_set1_epi64x, a)
#define PERMUTE_256(a) PERMUTE(__m256i, _mm256_set1_epi64x, a)
#define PERMUTE_512(a) PERMUTE(__m512i, _mm512_set1_epi64, a)

static ALWAYS_INLINE __m128i load_word(const uint8_t *in, size_t i) {
    return _mm_loadl_epi64((const void *)(in + 8 * i));
}

static ALWAYS_INLINE void single_load(__m128i a[KECCAK_WORDS], const uint8_t *from) {
    UNROLL
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        a[i] = load_word(from, i);
    }
}

static ALWAYS_INLINE void single_store(uint8_t *to, const __m128i a[KECCAK_WORDS]) {
    UNROLL
    for (size_t i = 0; i < 24; i += 4) {
        __m256i low = _mm256_castsi128_si256(_mm_unpacklo_epi64(a[i], a[i + 1]));
        _mm256_storeu_si256((void *)(to + 8 * i), _mm256_inserti128_si256(low, _mm_unpacklo_epi64(a[i + 2], a[i + 3]), 1));
    }
    _mm_storel_epi64((void *)(to + LAST_WORD), a[24]);
}

NOINLINE void keccak_permute(uint8_t *to, const uint8_t *from) {
    __m128i a[KECCAK_WORDS];
    single_load(a, from);
    PERMUTE_128(a);
    single_store(to, a);
}

/* The state stays in registers from block to block. */
size_t keccak_absorb_blocks(uint8_t *state, size_t rate, const uint8_t *in, size_t length) {
    __m128i a[KECCAK_WORDS];
    size_t done = 0;
    single_load(a, state);
    for (; length - done >= rate; done += rate) {
        UNROLL
        for (size_t i = 0; i < 21; i++) {
            if (i < 9 || rate > (i < 17 ? 72 : 136)) {
                XOR(a[i], load_word(in + done, i));
            }
        }
        PERMUTE_128(a);
    }
    single_store(state, a);
    return done;
}

static NOINLINE void permute_quad(uint8_t *const to[], const uint8_t *const from[], size_t count) {
    quad_word a[KECCAK_WORDS];
    quad_load(a, from, count);
    PERMUTE_256(a);
    quad_store(to, count, a);
}

static ALWAYS_INLINE __m512i octet_load_halves(const uint8_t *low, const uint8_t *high) {
    return _mm512_inserti64x4(_mm512_castsi256_si512(_mm256_loadu_si256((const void *)low)),
                              _mm256_loadu_si256((const void *)high), 1);
}

/* Transposes 4 by 4 words in each half. */
static ALWAYS_INLINE void octet_transpose(__m512i out[4], const __m512i in[4]) {
    const __m512i first = _mm512_setr_epi64(0, 1, 8, 9, 4, 5, 12, 13), second = _mm512_setr_epi64(2, 3, 10, 11, 6, 7, 14, 15);
    __m512i even0 = _mm512_unpacklo_epi64(in[0], in[1]), even1 = _mm512_unpacklo_epi64(in[2], in[3]);
    __m512i odd0 = _mm512_unpackhi_epi64(in[0], in[1]), odd1 = _mm512_unpackhi_epi64(in[2], in[3]);
    out[0] = _mm512_permutex2var_epi64(even0, first, even1);
    out[1] = _mm512_permutex2var_epi64(odd0, first, odd1);
    out[2] = _mm512_permutex2var_epi64(even0, second, even1);
    out[3] = _mm512_permutex2var_epi64(odd0, second, odd1);
}

/* With fewer than eight states, the spare lanes repeat the last. */
static NOINLINE void permute_octet(uint8_t *const to[], const uint8_t *const from[], size_t count) {
    const size_t high[4] = {4, count > 5 ? 5 : 4, count > 6 ? 6 : 4, count - 1};
    __m512i a[KECCAK_WORDS], rows[4];

    UNROLL
    for (size_t group = 0; group < 7; group++) {
        size_t i = group == 0 ? 21 : 4 * (group - 1); /* the odd word out comes with the three before it */
        UNROLL
        for (size_t j = 0; j < 4; j++) {
            rows[j] = octet_load_halves(from[j] + 8 * i, from[high[j]] + 8 * i);
        }
        octet_transpose(a + i, rows);
    }
    PERMUTE_512(a);
    uint8_t *const s[8] = {to[0], to[1], to[2], to[3], to[high[0]], to[high[1]], to[high[2]], to[high[3]]};
    quad_store_last(s[0], s[1], s[2], s[3], _mm512_castsi512_si256(a[24]));
    quad_store_last(s[4], s[5], s[6], s[7], _mm512_extracti64x4_epi64(a[24], 1));
    UNROLL
    for (size_t i = 0; i < 24; i += 4) {
        octet_transpose(rows, a + i);
        UNROLL
        for (size_t j = 0; j < 4; j++) {
            _mm256_storeu_si256((void *)(s[j] + 8 * i), _mm512_castsi512_si256(rows[j]));
            _mm256_storeu_si256((void *)(s[j + 4] + 8 * i), _mm512_extracti64x4_epi64(rows[j], 1));
        }
    }
}

void keccak_permute_many(uint8_t *const to[], const uint8_t *const from[], size_t count) {
    if (count == 1) {
        keccak_permute(to[0], from[0]);
    } else if (count <= 4) {
        permute_quad(to, from, count);
    } else {
        permute_octet(to, from, count);
    }
}

void keccak_permute_interleaved(uint64_t words[KECCAK_WORDS * KECCAK_WAYS]) {
    __m512i a[KECCAK_WORDS];
    UNROLL
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        a[i] = _mm512_loadu_si512(words + KECCAK_WAYS * i);
    }
    PERMUTE_512(a);
    UNROLL
    for (size_t i = 0; i < KECCAK_WORDS; i++) {
        _mm512_storeu_si512(words + KECCAK_WAYS * i, a[i]);
    }
}

#endif
