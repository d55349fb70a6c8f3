/*
 * The sorter's vector vocabulary, for AVX2 and AVX-512. Lane numbers are constants after inlining.
 *
 *   row_swap_lanes(x, m)   lane i becomes lane i xor m
 *   row_blend(bit, a, b)   b in the lanes whose number has the bit, else a
 *   row_order_lanes(x, d)  orders lanes i and i + d, for a power of two d
 *   transpose_tile(p, n)   transposes LANES rows that lie n words apart
 */
#ifndef AMXKEM_SORT_LANES_X86_H
#define AMXKEM_SORT_LANES_X86_H

#include "x86/vec.h"

#define LANES VEC_LANES32
typedef vec row;
#define row_load vec_load
#define row_store vec_store
#define row_min vec_min32
#define row_max vec_max32

static ALWAYS_INLINE row row_swap_lanes(row x, unsigned mask) {
    static const int32_t numbers[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    switch (mask) {
    case 1:
        return VEC(shuffle_epi32)(x, 0xb1);
    case 2:
        return VEC(shuffle_epi32)(x, 0x4e);
    case 3:
        return VEC(shuffle_epi32)(x, 0x1b);
    default:
        #if AMXKEM_AVX512
        return _mm512_permutexvar_epi32(vec_xor(vec_load(numbers), vec_set32(mask)), x);
        #else
        return _mm256_permutevar8x32_epi32(x, vec_xor(vec_load(numbers), vec_set32(mask)));
        #endif
    }
}

#if AMXKEM_AVX512

#define LOG_LANES 4

static ALWAYS_INLINE __mmask16 lanes_with(unsigned bit) {
    static const __mmask16 masks[9] = {[1] = 0xaaaa, [2] = 0xcccc, [4] = 0xf0f0, [8] = 0xff00};
    return masks[bit];
}

static ALWAYS_INLINE row row_blend(unsigned bit, row a, row b) {
    return _mm512_mask_mov_epi32(a, lanes_with(bit), b);
}

static ALWAYS_INLINE row row_order_lanes(row x, unsigned distance) {
    row swapped = row_swap_lanes(x, distance);
    return _mm512_mask_max_epi32(row_min(x, swapped), lanes_with(distance), x, swapped);
}

/* The even 128-bit quarters of a, then those of b; or the odd ones. */
#define even_quarters(a, b) _mm512_shuffle_i32x4(a, b, 0x88)
#define odd_quarters(a, b) _mm512_shuffle_i32x4(a, b, 0xdd)

#else

#define LOG_LANES 3

static ALWAYS_INLINE row row_blend(unsigned bit, row a, row b) {
    if (bit == 1) {
        return _mm256_blend_epi32(a, b, 0xaa);
    }
    return bit == 2 ? _mm256_blend_epi32(a, b, 0xcc) : _mm256_blend_epi32(a, b, 0xf0);
}

static ALWAYS_INLINE row row_order_lanes(row x, unsigned distance) {
    row swapped = row_swap_lanes(x, distance);
    return row_blend(distance, row_min(x, swapped), row_max(x, swapped));
}

#define even_quarters(a, b) _mm256_permute2x128_si256(a, b, 0x20)
#define odd_quarters(a, b) _mm256_permute2x128_si256(a, b, 0x31)

#endif

static ALWAYS_INLINE void transpose_tile(int32_t *tile, size_t stride) {
    row rows[LANES], next[LANES];
    /* First each 4 x 4 block within 128 bits, then the blocks. */
    UNROLL
    for (size_t i = 0; i < LANES; i += 4) {
        row a = row_load(tile + i * stride), b = row_load(tile + (i + 1) * stride);
        row c = row_load(tile + (i + 2) * stride), d = row_load(tile + (i + 3) * stride);
        rows[i] = vec_unpacklo64(vec_unpacklo32(a, b), vec_unpacklo32(c, d));
        rows[i + 1] = vec_unpackhi64(vec_unpacklo32(a, b), vec_unpacklo32(c, d));
        rows[i + 2] = vec_unpacklo64(vec_unpackhi32(a, b), vec_unpackhi32(c, d));
        rows[i + 3] = vec_unpackhi64(vec_unpackhi32(a, b), vec_unpackhi32(c, d));
    }
    UNROLL
    for (size_t round = 2; round < LOG_LANES; round++) {
        UNROLL
        for (size_t i = 0; i < LANES / 2; i++) {
            size_t from = i / 4 * 8 + i % 4;
            next[i] = even_quarters(rows[from], rows[from + 4]);
            next[i + LANES / 2] = odd_quarters(rows[from], rows[from + 4]);
        }
        UNROLL
        for (size_t i = 0; i < LANES; i++) {
            rows[i] = next[i];
        }
    }
    UNROLL
    for (size_t i = 0; i < LANES; i++) {
        row_store(tile + i * stride, rows[i]);
    }
}

#endif
