/* Generated from src/mlkem/neon/product.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
/*
 * Mod x^2 - gamma, (a0 + a1 x)(b0 + b1 x) = a0 b0 + a1 (gamma b1) + (a0 b1 + a1 b0) x.
 * A factor holds b0, b1 and gamma b1 for each eight such products; ld2 separates a0 from a1.
 */
#include "poly.h"

#include "modular.h"
#include "zetas.h"

#define GAMMAS(unused, zeta, inverse) zeta, -(zeta),
#define GAMMA_QUOTIENTS(unused, zeta, inverse) QUOTIENT(zeta), QUOTIENT(-(zeta)),

static const int16_t gammas[2][MLKEM_N / 2] = {{ZETAS_7(GAMMAS, 0)}, {ZETAS_7(GAMMA_QUOTIENTS, 0)}};

void poly_prepare(poly_factor *restrict factor, const int16_t b[MLKEM_N]) {
    const int16_t *gamma = gammas[0], *quotient = gammas[1];
    int16_t *out = factor->words;
    OPAQUE(gamma); /* or the compiler makes its own copy of each constant, with an address to form */
    OPAQUE(quotient);
    ASSERT_BOUND(b, NTT_BOUND);
    UNROLL
    for (size_t i = 0; i < MLKEM_N / 2; i += 8) {
        int16x8x2_t in = vld2q_s16(b + 2 * i);
        int16x8x3_t three = {{in.val[0], in.val[1], times(in.val[1], vld1q_s16(gamma + i), vld1q_s16(quotient + i))}};
        vst1q_s16_x3(out + 3 * i, three);
    }
}

typedef struct {
    int32x4_t low, high;
} wide;

static ALWAYS_INLINE wide multiply_add(wide sum, int16x8_t a, int16x8_t b) {
    sum.low = vmlal_s16(sum.low, vget_low_s16(a), vget_low_s16(b));
    sum.high = vmlal_high_s16(sum.high, a, b);
    return sum;
}

/* x / R mod q, at most |x| / R + q/2 in size. */
static ALWAYS_INLINE int16x8_t montgomery_reduce(wide x) {
    int16x8_t bottom = vuzp1q_s16(vreinterpretq_s16_s32(x.low), vreinterpretq_s16_s32(x.high));
    x = multiply_add(x, lanes_mul(bottom, vdupq_n_s16(-Q_INVERSE)), vdupq_n_s16(MLKEM_Q));
    return vuzp2q_s16(vreinterpretq_s16_s32(x.low), vreinterpretq_s16_s32(x.high));
}

/* Each stream has a pointer of its own, which its loads advance for free. */
void poly_dot(int16_t r[restrict MLKEM_N], const int16_t a[MLKEM_K * MLKEM_N], const poly_factor b[MLKEM_K]) {
    const int16_t *left[MLKEM_K], *right[MLKEM_K];
    UNROLL
    for (size_t k = 0; k < MLKEM_K; k++) {
        left[k] = a + k * MLKEM_N;
        right[k] = b[k].words;
    }
    for (int16_t *out = r; out < r + MLKEM_N; out += 16) {
        wide even = {vdupq_n_s32(0), vdupq_n_s32(0)}, odd = even;
        UNROLL
        for (size_t k = 0; k < MLKEM_K; k++) {
            int16x8x2_t x = vld2q_s16(left[k]);
            int16x8x3_t y = vld1q_s16_x3(right[k]);
            left[k] += 16;
            right[k] += 24;
            OPAQUE(left[k]);
            OPAQUE(right[k]);
            even = multiply_add(multiply_add(even, x.val[0], y.val[0]), x.val[1], y.val[2]);
            odd = multiply_add(multiply_add(odd, x.val[0], y.val[1]), x.val[1], y.val[0]);
        }
        int16x8x2_t result = {{montgomery_reduce(even), montgomery_reduce(odd)}};
        vst2q_s16(out, result);
    }
    ASSERT_BOUND(r, DOT_BOUND);
}
