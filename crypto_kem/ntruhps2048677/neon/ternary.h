/* Generated from src/ntru/kronecker/ternary.h; edit that and run `make generate`. */
/* Products of ternary polynomials, with several coefficients in each operand of an integer multiplier. */
#ifndef NTRU_TERNARY_H
#define NTRU_TERNARY_H

#include "fields.h"
#include "mul.h"

#define ROUND_UP(x, step) (((x) + (step) - 1) / (step) * (step))

#define OPERAND_WORDS ((NTRU_N + DIGITS - 1) / DIGITS)
#define COLUMNS ROUND_UP(OPERAND_WORDS, COLUMN_STEP)
#define OUTPUTS ROUND_UP(OPERAND_WORDS + 1, OUTPUT_STEP)
#define WINDOW_WORDS ROUND_UP(COLUMNS + OUTPUTS + 1, 32)
#define ROW_WORDS ROUND_UP(OPERAND_WORDS, DECODE_STEP)

typedef struct {
    ALIGNED(64) packed_word factors[ROUND_UP(COLUMNS, 32)];
    ALIGNED(64) packed_word windows[WINDOW_WORDS];
    ALIGNED(64) field_word evens[OUTPUTS + DECODE_STEP];
    ALIGNED(64) field_word shifted[OUTPUTS + DECODE_STEP];
    ALIGNED(64) uint16_t spare[POLY_LENGTH + WINDOW_WORDS];
} ternary_scratch;

/* r = a b mod (q, x^n - 1), which is exact because n < q/2. r may be a or b. */
#define ternary_product NS(ternary_product)
void ternary_product(poly *r, const poly *a, const poly *b, ternary_scratch *scratch);

/* The same, where b is the conjugate of a. The result is symmetric, so only half is computed. */
#define ternary_norm NS(ternary_norm)
void ternary_norm(poly *r, const poly *a, const poly *b, ternary_scratch *scratch);

#endif
