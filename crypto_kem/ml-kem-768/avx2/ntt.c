/* Generated from src/mlkem/vector/ntt.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2 /* for tools that lack the Makefile's flags */
/*
 * The NTT on vectors of 8, 16 or 32 lanes.
 *
 * Layer l pairs coefficients 256 / 2^l apart. A block of eight vectors stays in registers for three
 * layers between vectors, and then for the layers within them, where lanes_exchange brings each
 * coefficient opposite its partner. The layers before those, none to two, take a pass of their own.
 * Every backend keeps the butterflies of a layer in the standard's order, so one table serves all.
 */
#include "poly.h"

#include "modular.h"
#include "zetas.h"

#define OUTER_LAYERS (5 - LOG_LANES)
#define BLOCKS ((size_t)1 << OUTER_LAYERS)
#define BLOCK_LENGTH ((size_t)8 * LANES)

/* The constant of each of a layer's 128 butterflies. */
typedef struct {
    ALIGNED(64) int16_t value[MLKEM_N / 2];
    int16_t quotient[MLKEM_N / 2];
} twiddles;

#define TWICE(...) __VA_ARGS__, __VA_ARGS__
#define REPEAT_7(x) TWICE(x)
#define REPEAT_6(x) TWICE(REPEAT_7(x))
#define REPEAT_5(x) TWICE(REPEAT_6(x))
#define REPEAT_4(x) TWICE(REPEAT_5(x))
#define REPEAT_3(x) TWICE(REPEAT_4(x))
#define REPEAT_2(x) TWICE(REPEAT_3(x))
#define REPEAT_1(x) TWICE(REPEAT_2(x))
#define LAYER(l, X) {{ZETAS_##l(X, REPEAT_##l)}, {ZETAS_##l(X##_QUOTIENT, REPEAT_##l)}}

#define FORWARD(repeat, zeta, inverse) repeat(zeta),
#define FORWARD_QUOTIENT(repeat, zeta, inverse) repeat(QUOTIENT(zeta)),
#define BACKWARD(repeat, zeta, inverse) repeat(inverse),
#define BACKWARD_QUOTIENT(repeat, zeta, inverse) repeat(QUOTIENT(inverse)),
#define SCALED(repeat, zeta, inverse) repeat(CENTRED((inverse) * INVERSE_NTT_SCALE)),
#define SCALED_QUOTIENT(repeat, zeta, inverse) repeat(QUOTIENT(CENTRED((inverse) * INVERSE_NTT_SCALE))),

static const twiddles forward_table[7] = {
    LAYER(1, FORWARD), LAYER(2, FORWARD), LAYER(3, FORWARD), LAYER(4, FORWARD),
    LAYER(5, FORWARD), LAYER(6, FORWARD), LAYER(7, FORWARD)
};

static const twiddles inverse_table[7] = {
    LAYER(1, SCALED), LAYER(2, BACKWARD), LAYER(3, BACKWARD), LAYER(4, BACKWARD),
    LAYER(5, BACKWARD), LAYER(6, BACKWARD), LAYER(7, BACKWARD)
};

typedef enum { FORWARD_NTT, INVERSE_NTT } direction;

/* In the inverse, sums double with each layer, so layers 7 and 4 reduce them, and layer 1 scales them. */
static ALWAYS_INLINE void butterflies(lanes *x, lanes *y, lanes value, lanes quotient, direction way, int layer) {
    if (way == FORWARD_NTT) {
        lanes turned = times(*y, value, quotient);
        *y = lanes_sub(*x, turned);
        *x = lanes_add(*x, turned);
        return;
    }
    lanes sum = lanes_add(*x, *y);
    *y = times(lanes_sub(*x, *y), value, quotient);
    if (layer == 7 || layer == 4) {
        sum = reduce(sum);
    } else if (layer == 1) {
        sum = TIMES_CONSTANT(sum, INVERSE_NTT_SCALE);
    }
    *x = sum;
}

/* A layer on `count` vectors whose partners are `gap` vectors apart. Vector i starts at coefficient
 * start + i * stride. All the butterflies of a group share the first one's constants. */
static ALWAYS_INLINE void layer_across(lanes *v, size_t count, size_t gap, direction way, const twiddles *table,
                                       int layer, size_t start, size_t stride) {
    UNROLL
    for (size_t k = 0; k < count / 2; k++) {
        size_t group = 2 * (k & ~(gap - 1)), i = group + (k & (gap - 1));
        size_t first = start / 2 + group * stride / 2;
        butterflies(&v[i], &v[i + gap], lanes_load(table[layer - 1].value + first),
                    lanes_load(table[layer - 1].quotient + first), way, layer);
    }
}

/* A layer on a block whose partners are neighbours, so that its constants are consecutive. */
static ALWAYS_INLINE void layer_adjacent(lanes v[8], direction way, const twiddles *table, int layer, size_t start) {
    lanes values[4], quotients[4];
    lanes_load_four(values, table[layer - 1].value + start / 2);
    lanes_load_four(quotients, table[layer - 1].quotient + start / 2);
    UNROLL
    for (size_t k = 0; k < 4; k++) {
        butterflies(&v[2 * k], &v[2 * k + 1], values[k], quotients[k], way, layer);
    }
}

static ALWAYS_INLINE void outer_pass(int16_t *a, direction way, const twiddles *table) {
    UNROLL
    for (size_t column = 0; column < BLOCK_LENGTH; column += 2 * (size_t)LANES) {
        lanes v[2][BLOCKS];
        UNROLL
        for (size_t i = 0; i < 2 * BLOCKS; i++) {
            v[i % 2][i / 2] = lanes_load(a + i / 2 * BLOCK_LENGTH + column + i % 2 * LANES);
        }
        UNROLL
        for (int step = 0; step < OUTER_LAYERS; step++) {
            int layer = step + 1;
            if (way == INVERSE_NTT) {
                layer = OUTER_LAYERS - step;
            }
            layer_across(v[0], BLOCKS, BLOCKS >> layer, way, table, layer, 0, BLOCK_LENGTH);
            layer_across(v[1], BLOCKS, BLOCKS >> layer, way, table, layer, 0, BLOCK_LENGTH);
        }
        UNROLL
        for (size_t i = 0; i < 2 * BLOCKS; i++) {
            lanes_store(a + i / 2 * BLOCK_LENGTH + column + i % 2 * LANES, v[i % 2][i / 2]);
        }
    }
}

static ALWAYS_INLINE void exchange_all(lanes v[8], int layer) {
    UNROLL
    for (size_t i = 0; i < 8; i += 2) {
        lanes_exchange(&v[i], &v[i + 1], MLKEM_N >> layer);
    }
}

static ALWAYS_INLINE void block_layer(lanes v[8], direction way, const twiddles *table, int layer, size_t start) {
    size_t gap = (MLKEM_N >> layer) / LANES;
    if (gap > 1) {
        layer_across(v, 8, gap, way, table, layer, start, LANES);
        return;
    }
    if (gap == 0 && way == FORWARD_NTT) {
        exchange_all(v, layer);
    }
    layer_adjacent(v, way, table, layer, start);
    if (gap == 0 && way == INVERSE_NTT) {
        exchange_all(v, layer);
    }
}

void poly_ntt(int16_t a[restrict MLKEM_N]) {
    const twiddles *table = forward_table;
    OPAQUE(table); /* or the compiler makes its own copy of each constant, with an address to form */
    ASSERT_BOUND(a, MLKEM_Q);
    if (OUTER_LAYERS > 0) {
        outer_pass(a, FORWARD_NTT, table);
    }
    NO_UNROLL
    for (size_t start = 0; start < MLKEM_N; start += BLOCK_LENGTH) {
        lanes v[8];
        lanes_load_four(v, a + start);
        lanes_load_four(v + 4, a + start + BLOCK_LENGTH / 2);
        UNROLL
        for (int layer = OUTER_LAYERS + 1; layer <= 7; layer++) {
            block_layer(v, FORWARD_NTT, table, layer, start);
        }
        UNROLL
        for (size_t i = 0; i < 8; i += 2) {
            lanes_store_pairs(a + start + i * LANES, v[i], v[i + 1]);
        }
    }
    ASSERT_BOUND(a, NTT_BOUND);
}

void poly_inverse_ntt(int16_t a[restrict MLKEM_N]) {
    const twiddles *table = inverse_table;
    OPAQUE(table);
    ASSERT_BOUND(a, DOT_BOUND);
    NO_UNROLL
    for (size_t start = 0; start < MLKEM_N; start += BLOCK_LENGTH) {
        lanes v[8];
        UNROLL
        for (size_t i = 0; i < 8; i += 2) {
            lanes_load_pairs(&v[i], &v[i + 1], a + start + i * LANES);
        }
        UNROLL
        for (int layer = 7; layer > OUTER_LAYERS; layer--) {
            block_layer(v, INVERSE_NTT, table, layer, start);
        }
        UNROLL
        for (size_t i = 0; i < 8; i++) {
            lanes_store(a + start + i * LANES, v[i]);
        }
    }
    if (OUTER_LAYERS > 0) {
        outer_pass(a, INVERSE_NTT, table);
    }
    ASSERT_BOUND(a, MLKEM_Q);
}
