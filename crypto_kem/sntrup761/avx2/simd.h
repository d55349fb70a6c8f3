/* Generated from src/sntrup/x86/simd.h; edit that and run `make generate`. */
/* The vocabulary of arm/simd_portable.h, on AVX2 and AVX-512. A row is one vector. */
#ifndef SNTRUP_SIMD_H
#define SNTRUP_SIMD_H

#include "poly.h"

#include "base/bytes.h"
#include "shuffles.h"

#define LANES VEC_LANES16
#define ROW LANES

typedef vec simd;

#define simd_load vec_load
#define simd_store vec_store
#define simd_set vec_set16
#define simd_add vec_add16
#define simd_sub vec_sub16
#define simd_mul vec_mullo16
#define simd_mul_round15 vec_mulhrs16
#define simd_mul_round27(a, b) vec_mulhrs16(vec_mulhi16(a, b), vec_set16(1 << 4))
#define simd_and vec_and
#define simd_clear(a, b) vec_andnot(b, a)
#define simd_or vec_or
#define simd_xor vec_xor
#define simd_xor3 vec_xor3
#define simd_shift_left vec_shl16
#define simd_shift_right vec_shr16
#define simd_negative_mask(a) vec_sar16(a, 15)

static ALWAYS_INLINE simd simd_hidden(simd a) {
    VEC_OPAQUE(a);
    return a;
}

static ALWAYS_INLINE simd simd_slide_down(simd low, simd high) {
    return VEC(alignr_epi8)(window32(low, high, 4), low, 2);
}

static ALWAYS_INLINE simd simd_slide_up(simd low, simd high) {
    return VEC(alignr_epi8)(high, window32(low, high, VEC_LANES32 - 4), 14);
}

/* Two neighbouring coefficients, in every 32-bit lane. */
static ALWAYS_INLINE vec repeat_pair(const int16_t *pair) {
    return vec_set32(load32_le((const uint8_t *)pair));
}

/* The sums for the even and for the odd coefficients. */
typedef struct {
    vec even, odd;
} row_sum;

static ALWAYS_INLINE row_sum row_sum_zero(void) {
    row_sum zero = {vec_zero(), vec_zero()};
    return zero;
}

static ALWAYS_INLINE void row_add_products(row_sum *sum, vec even0, vec even1, vec odd0, vec odd1) {
    sum->even = vec_dot16(sum->even, even0, even1);
    sum->odd = vec_dot16(sum->odd, odd0, odd1);
    /* or gcc gathers the products first, and spills them */
    VEC_OPAQUE(sum->even);
    VEC_OPAQUE(sum->odd);
}

static ALWAYS_INLINE simd montgomery(const row_sum *sum) {
    vec multiple = vec_mullo16(low_halves(sum->even, sum->odd), vec_set16(Q_INVERSE));
    return vec_sub16(high_halves(sum->even, sum->odd), vec_mulhi16(multiple, vec_set16(SNTRUP_Q)));
}

/* The interleaving does not depend on the weights, so it moves out of the caller's loop. */
static ALWAYS_INLINE simd simd_weigh(const simd *in, const int16_t *weights, size_t terms) {
    vec second = vec_zero(), pair = repeat_pair(weights);
    if (terms > 1) {
        second = in[1];
    }
    row_sum sum = {vec_madd16(low_halves(in[0], second), pair), vec_madd16(high_halves(in[0], second), pair)};
    UNROLL
    for (size_t j = 2; j < terms; j += 2) {
        pair = repeat_pair(weights + j);
        row_add_products(&sum, low_halves(in[j], in[j + 1]), pair, high_halves(in[j], in[j + 1]), pair);
    }
    return montgomery(&sum);
}

#define simd_weigh_small simd_weigh

/*
 * With neighbours swapped, 32-bit lane i of window j is (b[ROW + 2i - 2j + 1], b[ROW + 2i - 2j]). Against
 * (a[2j - 1], a[2j]) it gives two terms of coefficient 2i, and against (a[2j], a[2j + 1]) two of 2i + 1.
 */
static ALWAYS_INLINE void row_convolve(row_sum *sum, const int16_t *a, const simd *b) {
    vec low = swap_halves(b[0]), high = swap_halves(b[1]);
    sum->even = vec_dot16(sum->even, low, vec_shr32(repeat_pair(a + ROW - 2), 16));
    row_add_products(sum, high, vec_shl32(repeat_pair(a), 16), high, repeat_pair(a));
    UNROLL
    for (size_t j = 1; j < ROW / 2; j++) {
        vec window = window32(low, high, ROW / 2 - j);
        row_add_products(sum, window, repeat_pair(a + 2 * j - 1), window, repeat_pair(a + 2 * j));
    }
}

static ALWAYS_INLINE void row_reduce(int16_t *out, const row_sum *sum) {
    vec_store(out, montgomery(sum));
}

#endif
