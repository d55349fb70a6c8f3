/* Generated from src/mlkem/portable/ntt.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
/* The NTT and products in its domain (FIPS 203, section 4.3). */
#include "poly.h"

#include "modular.h"
#include "zetas.h"

typedef struct {
    int16_t value, quotient;
} constant;

#define ALL_ZETAS(X) X(0, 1, 1) \
    ZETAS_1(X, 0) ZETAS_2(X, 0) ZETAS_3(X, 0) ZETAS_4(X, 0) ZETAS_5(X, 0) ZETAS_6(X, 0) ZETAS_7(X, 0)
#define FORWARD(unused, zeta, inverse) {zeta, QUOTIENT(zeta)},
#define BACKWARD(unused, zeta, inverse) {inverse, QUOTIENT(inverse)},

static const constant zetas[128] = {ALL_ZETAS(FORWARD)};
static const constant inverse_zetas[128] = {ALL_ZETAS(BACKWARD)};

static ALWAYS_INLINE void forward_layer(int16_t *a, int layer) {
    size_t groups = (size_t)1 << (layer - 1), distance = MLKEM_N >> layer;
    for (size_t group = 0; group < groups; group++, a += 2 * distance) {
        constant zeta = zetas[groups + group];
        for (size_t i = 0; i < distance; i++) {
            int16_t turned = times(a[i + distance], zeta.value, zeta.quotient);
            a[i + distance] = lanes_sub(a[i], turned);
            a[i] = lanes_add(a[i], turned);
        }
    }
}

/* Sums double with each layer, so every third layer reduces them. */
static ALWAYS_INLINE void inverse_layer(int16_t *a, int layer) {
    size_t groups = (size_t)1 << (layer - 1), distance = MLKEM_N >> layer;
    for (size_t group = 0; group < groups; group++, a += 2 * distance) {
        constant zeta = inverse_zetas[groups + group];
        for (size_t i = 0; i < distance; i++) {
            int16_t sum = lanes_add(a[i], a[i + distance]);
            a[i + distance] = times(lanes_sub(a[i], a[i + distance]), zeta.value, zeta.quotient);
            if (layer == 7 || layer == 4) {
                sum = reduce(sum);
            }
            a[i] = sum;
        }
    }
}

void poly_ntt(int16_t a[MLKEM_N]) {
    ASSERT_BOUND(a, MLKEM_Q);
    UNROLL
    for (int layer = 1; layer <= 7; layer++) {
        forward_layer(a, layer);
    }
    ASSERT_BOUND(a, NTT_BOUND);
}

void poly_inverse_ntt(int16_t a[MLKEM_N]) {
    ASSERT_BOUND(a, DOT_BOUND);
    UNROLL
    for (int layer = 7; layer >= 1; layer--) {
        inverse_layer(a, layer);
    }
    for (size_t i = 0; i < MLKEM_N; i++) {
        a[i] = TIMES_CONSTANT(a[i], INVERSE_NTT_SCALE);
    }
    ASSERT_BOUND(a, MLKEM_Q);
}

/* Mod x^2 - gamma, (a0 + a1 x)(b0 + b1 x) is (a0, a1).(b0, gamma b1) + (a0, a1).(b1, b0) x.
 * The factor holds those two vectors, each in a half. The gammas are the last zetas, with both signs. */
void poly_prepare(poly_factor *factor, const int16_t b[MLKEM_N]) {
    int16_t *even = factor->words, *odd = factor->words + MLKEM_N;
    ASSERT_BOUND(b, NTT_BOUND);
    for (size_t i = 0; i < MLKEM_N; i += 2) {
        constant zeta = zetas[64 + i / 4];
        even[i] = odd[i + 1] = b[i];
        odd[i] = b[i + 1];
        even[i + 1] = lanes_mul(times(b[i + 1], zeta.value, zeta.quotient), 1 - (int)(i & 2));
    }
}

/* x / R mod q, at most |x| / R + q/2 in size. */
static ALWAYS_INLINE int16_t montgomery_reduce(int32_t x) {
    return (int16_t)((x - (int32_t)lanes_mul((int16_t)x, Q_INVERSE) * MLKEM_Q) >> 16);
}

void poly_dot(int16_t r[restrict MLKEM_N], const int16_t a[MLKEM_K * MLKEM_N], const poly_factor b[MLKEM_K]) {
    for (size_t i = 0; i < MLKEM_N; i += 2) {
        int32_t even = 0, odd = 0;
        UNROLL
        for (size_t k = 0; k < MLKEM_K; k++) {
            int32_t a0 = a[k * MLKEM_N + i], a1 = a[k * MLKEM_N + i + 1];
            even += a0 * b[k].words[i] + a1 * b[k].words[i + 1];
            odd += a0 * b[k].words[MLKEM_N + i] + a1 * b[k].words[MLKEM_N + i + 1];
        }
        r[i] = montgomery_reduce(even);
        r[i + 1] = montgomery_reduce(odd);
    }
    ASSERT_BOUND(r, DOT_BOUND);
}
