/* Generated from src/mlkem/x86/product.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512 /* for tools that lack the Makefile's flags */
/*
 * Mod x^2 - gamma, (a0 + a1 x)(b0 + b1 x) is (a0, a1).(b0, gamma b1) + (a0, a1).(b1, b0) x.
 * A factor holds those two vectors, each in a half, so a product is two 16-bit dot products
 * on `a` just as it was sampled.
 */
#include "poly.h"

#include "modular.h"
#include "zetas.h"

#define GAMMAS(unused, zeta, inverse) 1, zeta, 1, -(zeta),
#define GAMMA_QUOTIENTS(unused, zeta, inverse) QUOTIENT(1), QUOTIENT(zeta), QUOTIENT(1), QUOTIENT(-(zeta)),

ALIGNED(64) static const int16_t gammas[2][MLKEM_N] = {{ZETAS_7(GAMMAS, 0)}, {ZETAS_7(GAMMA_QUOTIENTS, 0)}};

static ALWAYS_INLINE vec swap_pairs(vec x) {
    return vec_shuffle8(x, vec_repeat128(_mm_setr_epi8(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13)));
}

void poly_prepare(poly_factor *restrict factor, const int16_t b[MLKEM_N]) {
    ASSERT_BOUND(b, NTT_BOUND);
    for (size_t i = 0; i < MLKEM_N; i += LANES) {
        vec x = vec_load(b + i);
        vec_store(factor->words + i, times(x, vec_load(gammas[0] + i), vec_load(gammas[1] + i)));
        vec_store(factor->words + MLKEM_N + i, swap_pairs(x));
    }
}

void poly_dot(int16_t r[restrict MLKEM_N], const int16_t a[MLKEM_K * MLKEM_N], const poly_factor b[MLKEM_K]) {
    const vec q = lanes_set(MLKEM_Q), q_inverse = lanes_set(Q_INVERSE);
    for (size_t i = 0; i < MLKEM_N; i += LANES) {
        vec x = vec_load(a + i);
        vec even = vec_madd16(x, vec_load(b[0].words + i)), odd = vec_madd16(x, vec_load(b[0].words + MLKEM_N + i));
        UNROLL
        for (size_t k = 1; k < MLKEM_K; k++) {
            x = vec_load(a + k * MLKEM_N + i);
            even = vec_dot16(even, x, vec_load(b[k].words + i));
            odd = vec_dot16(odd, x, vec_load(b[k].words + MLKEM_N + i));
        }
        /* Montgomery's reduction, on the low and the high halves of the sums. */
        vec low = lanes_alternate(even, vec_shl32(odd, 16)), high = lanes_alternate(vec_shr32(even, 16), odd);
        vec_store(r + i, vec_sub16(high, vec_mulhi16(vec_mullo16(low, q_inverse), q)));
    }
    ASSERT_BOUND(r, DOT_BOUND);
}
