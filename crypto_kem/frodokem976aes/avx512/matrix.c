/* Generated from src/frodo/x86-aes/matrix.c; edit that and run `make generate`. */
/* AES and the multiplier use different execution ports, so A is multiplied in the registers where
 * it is made. A step encrypts four lines while it multiplies the previous four: one round of the
 * cipher beside each of the eight rows of the secret. */
#include "matrix.h"

#include "width.h"

#define STEP_LINES 4
#define LINE_BLOCKS (LINE_ENTRIES / BLOCK_ENTRIES)

STATIC_ASSERT(AES128_ROUNDS - SAVED_ROUNDS == FRODO_NBAR, one_round_for_each_row);
STATIC_ASSERT(LOW_ROWS *sizeof(line) <= sizeof(tile_buffer), a_band_fits_the_buffer);

typedef struct {
    line of[STEP_LINES];
} lines;

/* Four lines, two by two, as the multiplier takes them. */
typedef struct {
    vec of[2][SUM_VECTORS];
} operands;

/* Round 3 + k. */
static ALWAYS_INLINE void encrypt_round(lines *state, const expander *e, size_t k) {
    line key = line_repeat_block(e->key.round_key[SAVED_ROUNDS + 1 + k]);

    UNROLL
    for (size_t i = 0; i < STEP_LINES; i++) {
        if (k < FRODO_NBAR - 1) {
            state->of[i] = line_aes(state->of[i], key);
        } else {
            state->of[i] = line_aes_last(state->of[i], key);
        }
    }
}

static ALWAYS_INLINE void encrypt(lines *state, const expander *e) {
    UNROLL
    for (size_t k = 0; k < FRODO_NBAR; k++) {
        encrypt_round(state, e, k);
    }
}

/* A S. A line is one block of each of LINE_BLOCKS rows, and a step is two blocks of twice as many. */

static ALWAYS_INLINE void begin_blocks(lines *state, const expander *e, const line rows[2], size_t column) {
    UNROLL
    for (size_t i = 0; i < STEP_LINES; i++) {
        state->of[i] = line_xor(rows[i % 2], line_repeat_block(e->column[column / BLOCK_ENTRIES + i / 2]));
    }
}

static ALWAYS_INLINE void join(operands *a, const lines *state) {
    join_lines(a->of[0], state->of[0], state->of[1]);
    join_lines(a->of[1], state->of[2], state->of[3]);
}

static ALWAYS_INLINE void add_blocks(sums *sum, const operands *a, const uint16_t *s, size_t k) {
    add_products(sum->of[k], a->of[0], vec_load_repeat128(s + FRODO_N * k));
    add_products(sum->of[k], a->of[1], vec_load_repeat128(s + FRODO_N * k + BLOCK_ENTRIES));
}

/* Each 128 bits of a sum belong to one row. Gives that row's totals for four consecutive k. */
static ALWAYS_INLINE vec row_totals(const sums *sum, size_t k, size_t v) {
    vec a = sum->of[k][v], b = sum->of[k + 1][v], c = sum->of[k + 2][v], d = sum->of[k + 3][v];
    vec ab = vec_add32(vec_unpacklo32(a, b), vec_unpackhi32(a, b));
    vec cd = vec_add32(vec_unpacklo32(c, d), vec_unpackhi32(c, d));
    return vec_add32(vec_unpacklo64(ab, cd), vec_unpackhi64(ab, cd));
}

static NOINLINE void add_as(uint16_t *out, const expander *e, size_t row, const uint16_t *s) {
    const uint8_t *low = (const uint8_t *)e->low + AES_BLOCK_BYTES * (row % LOW_ROWS);
    line high = line_repeat_block(e->high[row / LOW_ROWS]);
    line rows[2] = {line_xor(high, line_load(low)), line_xor(high, line_load(low + sizeof(line)))};
    lines state;
    operands a;
    sums sum;

    clear_sums(&sum);
    begin_blocks(&state, e, rows, 0);
    encrypt(&state, e);
    join(&a, &state);
    NO_UNROLL
    for (size_t column = 2 * BLOCK_ENTRIES; column < FRODO_N; column += 2 * BLOCK_ENTRIES, s += 2 * BLOCK_ENTRIES) {
        OBSERVE(e); /* load the keys afresh: there are no registers to keep them in */
        begin_blocks(&state, e, rows, column);
        UNROLL
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            encrypt_round(&state, e, k);
            add_blocks(&sum, &a, s, k);
        }
        join(&a, &state);
    }
    UNROLL
    for (size_t k = 0; k < FRODO_NBAR; k++) {
        add_blocks(&sum, &a, s, k);
    }
    UNROLL
    for (size_t v = 0; v < SUM_VECTORS; v++, out += VEC_LANES16) {
        vec_store(out, vec_add16(vec_load(out), narrow(row_totals(&sum, 0, v), row_totals(&sum, 4, v))));
    }
}

void matrix_as(matrix *out, expander *a, const matrix *s, multiply_scratch scratch) {
    (void)scratch;
    for (size_t row = 0; row < FRODO_N; row += 2 * LINE_BLOCKS) {
        add_as(out->entry + FRODO_NBAR * row, a, row, s->entry);
    }
}

/* S' A. A line is part of one row, and a step is four rows. A pass goes down a band of LOW_ROWS. */

static ALWAYS_INLINE void begin_rows(lines *state, const expander *e, line columns, size_t row) {
    UNROLL
    for (size_t i = 0; i < STEP_LINES; i++) {
        state->of[i] = line_xor(columns, line_repeat_block(e->low[row + i]));
    }
}

static ALWAYS_INLINE void pair(operands *a, const lines *state) {
    pair_lines(a->of[0], state->of[0], state->of[1]);
    pair_lines(a->of[1], state->of[2], state->of[3]);
}

static ALWAYS_INLINE void add_pairs(sums *sum, const operands *a, const uint16_t *s, size_t k) {
    add_products(sum->of[k], a->of[0], repeat_pair(s + FRODO_N * k));
    add_products(sum->of[k], a->of[1], repeat_pair(s + FRODO_N * k + 2));
}

static ALWAYS_INLINE void keep(uint16_t *kept, const operands *a) {
    UNROLL
    for (size_t i = 0; i < 2 * SUM_VECTORS; i++) {
        vec_store(kept + VEC_LANES16 * i, a->of[i / SUM_VECTORS][i % SUM_VECTORS]);
    }
}

static ALWAYS_INLINE void finish_pass(uint16_t *out, const sums *sum, size_t column) {
    UNROLL
    for (size_t k = 0; k < FRODO_NBAR; k++) {
        add_line(out + FRODO_N * k + column, sum->of[k], FRODO_N - column);
    }
}

/* The first secret's pass, which leaves its part of A in `kept` for any others. */
static NOINLINE void add_sa(uint16_t *out, const uint16_t *s, const expander *e, const tile *t, uint16_t *kept) {
    line columns = line_xor(line_repeat_block(e->high[t->row / LOW_ROWS]), line_load((const uint8_t *)e->column + 2 * t->column));
    size_t rows = t->rows;
    lines state;
    operands a;
    sums sum;

    clear_sums(&sum);
    begin_rows(&state, e, columns, 0);
    encrypt(&state, e);
    pair(&a, &state);
    NO_UNROLL
    for (size_t row = STEP_LINES; row < rows; row += STEP_LINES, s += STEP_LINES, kept += STEP_LINES * LINE_ENTRIES) {
        keep(kept, &a);
        begin_rows(&state, e, columns, row);
        UNROLL
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            encrypt_round(&state, e, k);
            add_pairs(&sum, &a, s, k);
        }
        pair(&a, &state);
    }
    keep(kept, &a);
    UNROLL
    for (size_t k = 0; k < FRODO_NBAR; k++) {
        add_pairs(&sum, &a, s, k);
    }
    finish_pass(out, &sum, t->column);
}

static NOINLINE void add_sa_again(uint16_t *out, const uint16_t *s, const tile *t, const uint16_t *kept) {
    sums sum;

    clear_sums(&sum);
    NO_UNROLL
    for (size_t row = 0; row < t->rows; row += 2, kept += 2 * LINE_ENTRIES) {
        vec a[SUM_VECTORS];
        UNROLL
        for (size_t v = 0; v < SUM_VECTORS; v++) {
            a[v] = vec_load(kept + VEC_LANES16 * v);
        }
        UNROLL
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            add_products(sum.of[k], a, repeat_pair(s + FRODO_N * k + row));
        }
    }
    finish_pass(out, &sum, t->column);
}

void matrix_sa(matrix *out, const matrix *s, size_t count, expander *a, multiply_scratch scratch) {
    for (size_t row = 0; row < FRODO_N; row += LOW_ROWS) {
        for (size_t column = 0; column < FRODO_N; column += LINE_ENTRIES) {
            tile t = {.row = row, .column = column, .rows = smaller(LOW_ROWS, FRODO_N - row)};
            add_sa(out->entry, s->entry + row, a, &t, scratch.tiles->entry);
            for (size_t i = 1; i < count; i++) {
                add_sa_again(out[i].entry, s[i].entry + row, &t, scratch.tiles->entry);
            }
        }
    }
}
