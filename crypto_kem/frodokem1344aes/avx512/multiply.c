/* Generated from src/frodo/x86/multiply.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512 /* for tools that lack the Makefile's flags */
/* Both products are dot products of 16-bit pairs, of whose 32-bit sums only the low half counts. */
#include "multiply.h"

#include <string.h>

#include "x86/vec.h"

/* A pass takes two vectors of A at a time, against as many rows of the secret as fill half of the registers. */
#define PASS_ROWS (VEC_BYTES / 8)

typedef struct {
    vec of[PASS_ROWS][2];
} sums;

static ALWAYS_INLINE void clear(sums *sum) {
    UNROLL
    for (size_t k = 0; k < PASS_ROWS; k++) {
        sum->of[k][0] = sum->of[k][1] = vec_zero();
    }
}

/* The barrier keeps compilers from summing several products first, which would need more registers. */
static ALWAYS_INLINE void add_products(vec sum[2], const vec a[2], vec factor) {
    UNROLL
    for (size_t v = 0; v < 2; v++) {
        vec total = vec_dot16(sum[v], a[v], factor);
        VEC_OPAQUE(total);
        sum[v] = total;
    }
}

/* A S. A vector holds four columns of this many rows of a strip, and each 64 bits of a sum belong to one row. */
#define VECTOR_ROWS (VEC_BYTES / 8)

/* Adds each row's totals for four consecutive k to that row of the result. */
static ALWAYS_INLINE void add_totals(uint16_t *out, const sums *sum, size_t first, size_t v) {
    uint64_t rows[VECTOR_ROWS];
    vec totals = vec_zero();

    UNROLL
    for (size_t k = 0; k < 4; k++) {
        vec halves = sum->of[first + 3 - k][v];
        totals = vec_or(vec_shl64(totals, 16), vec_and(vec_add32(halves, vec_shr64(halves, 32)), vec_set64(0xffff)));
    }
    vec_store(rows, totals);
    UNROLL
    for (size_t r = 0; r < VECTOR_ROWS; r++) {
        void *entries = out + FRODO_NBAR * r;
        _mm_storel_epi64(entries, _mm_add_epi16(_mm_loadl_epi64(entries), _mm_loadl_epi64((void *)&rows[r])));
    }
}

static void pass_as(uint16_t *out, const uint16_t *strip, const uint16_t *s, size_t columns) {
    sums sum;

    clear(&sum);
    NO_UNROLL
    for (const uint16_t *end = s + columns; s < end; s += 16, strip += 16 * STRIP_ROWS) {
        UNROLL
        for (size_t j = 0; j < 16; j += 4) {
            vec a[2] = {vec_load(strip + STRIP_ROWS * j), vec_load(strip + STRIP_ROWS * j + VEC_LANES16)};
            UNROLL
            for (size_t k = 0; k < PASS_ROWS; k++) {
                uint64_t four;
                memcpy(&four, s + FRODO_N * k + j, sizeof four);
                add_products(sum.of[k], a, vec_set64(four));
            }
        }
    }
    UNROLL
    for (size_t k = 0; k < PASS_ROWS; k += 4) {
        add_totals(out + k, &sum, k, 0);
        add_totals(out + FRODO_NBAR * VECTOR_ROWS + k, &sum, k, 1);
    }
}

void multiply_as(matrix *out, tile_source a, const matrix *s, multiply_scratch scratch) {
    uint16_t *strip = scratch.tiles->entry;

    for (size_t row = 0; row < FRODO_N; row += STRIP_ROWS) {
        for (size_t column = 0; column < FRODO_N; column += STRIP_COLUMNS) {
            tile t = strip_at(row, column);
            a.fill(a.context, strip, &t);
            for (size_t r = 0; r < STRIP_ROWS; r += 2 * VECTOR_ROWS) {
                for (size_t k = 0; k < FRODO_NBAR; k += PASS_ROWS) {
                    pass_as(out->entry + FRODO_NBAR * (row + r) + k, strip + tile_index(TILE_STRIP, r, 0),
                            s->entry + FRODO_N * k + column, t.columns);
                }
            }
        }
    }
}

/* S' A, on a vector's width of a panel that has `columns` left. Unpacking puts each entry beside the one
 * below it, and packing the sums restores the order. */
static void pass_sa(uint16_t *out, const uint16_t *s, const uint16_t *panel, size_t rows, size_t columns) {
    sums sum;

    clear(&sum);
    NO_UNROLL
    for (const uint16_t *end = s + rows; s < end; s += 8, panel += 8 * PANEL_STRIDE) {
        UNROLL
        for (size_t i = 0; i < 8; i += 2) {
            vec upper = vec_load(panel + PANEL_STRIDE * i), lower = vec_load(panel + PANEL_STRIDE * (i + 1));
            vec a[2] = {vec_unpacklo16(upper, lower), vec_unpackhi16(upper, lower)};
            UNROLL
            for (size_t k = 0; k < PASS_ROWS; k++) {
                uint32_t pair;
                memcpy(&pair, s + FRODO_N * k + i, sizeof pair);
                add_products(sum.of[k], a, vec_set32(pair));
            }
        }
    }

    /* Lanes beyond the last column add zero to what follows the row. */
    static const uint64_t ones_then_zeros[12] = {
        UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX
    };
    vec low = vec_and(vec_set32(0xffff), vec_load(ones_then_zeros + 8 - smaller(columns, VEC_LANES16) / 4));
    UNROLL
    for (size_t k = 0; k < PASS_ROWS; k++, out += FRODO_N) {
        vec_store(out, vec_add16(vec_load(out), vec_packus32(vec_and(sum.of[k][0], low), vec_and(sum.of[k][1], low))));
    }
}

void multiply_sa(matrix *out, const matrix *s, size_t count, tile_source a, multiply_scratch scratch) {
    uint16_t *panel = scratch.tiles->entry;

    for (size_t row = 0; row < FRODO_N; row += PANEL_ROWS) {
        for (size_t column = 0; column < FRODO_N; column += PANEL_COLUMNS) {
            tile t = panel_at(row, column, PANEL_COLUMNS);
            a.fill(a.context, panel, &t);
            for (size_t i = 0; i < count; i++) {
                for (size_t c = 0; c < t.columns; c += VEC_LANES16) {
                    for (size_t k = 0; k < FRODO_NBAR; k += PASS_ROWS) {
                        pass_sa(out[i].entry + FRODO_N * k + column + c, s[i].entry + FRODO_N * k + row, panel + c,
                                t.rows, t.columns - c);
                    }
                }
            }
        }
    }
}
