/* Generated from src/ntru/kronecker/ternary.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512 /* for tools that lack the Makefile's flags */
/*
 * Kronecker substitution: a word holds D coefficients as digits, so one integer product does D^2
 * products of coefficients and leaves their sums in 2D - 1 fields.
 *
 * As n is prime, x = z^D for z = x^s, where D s = 1 mod n. In powers of z, word i of a polynomial a is
 *
 *     A[i] = a[i] + a[i + s] z + ... + a[i + (D - 1) s] z^(D - 1),   indices mod n,
 *
 * so that each digit comes from one run of neighbours, and packing needs no shuffle. With
 * C[i] = sum of A[j] B[i - j], coefficient i + k s of a b is field k of C[i] plus field k + D of C[i - 1].
 *
 * A field is too narrow for a whole sum. The kernel (convolve.h) sums a few terms onto a bias, then adds
 * that chunk's even fields to `evens`, and all but its field 0 to `shifted`. Their difference is the odd
 * fields, and each field so gains its neighbour's room.
 */
#include "ternary.h"

#include "convolve.h"
#include "poly.h"
#include "tables.h"

/* s = (t n + 1)/D, where t = -1/n = -n^3 mod D, for D = 3 or 5. */
#define STRIDE (((DIGITS - NTRU_N * NTRU_N * NTRU_N % DIGITS) * NTRU_N + 1) / DIGITS)
STATIC_ASSERT(DIGITS * STRIDE % NTRU_N == 1, stride_is_the_inverse);

/* The run of digit k: where it starts, and how much of it has a power of z below `end`. */
#define RUN_START(k) ((k) * STRIDE % NTRU_N)
#define RUN_LENGTH(k, end) (((end) - (k) + DIGITS - 1) / DIGITS)
#define NORM_TERMS ((NTRU_N + 1) / 2)

static const size_t run_start[5] = {TABLE4(RUN_START, 0), RUN_START(4)};

static ALWAYS_INLINE void pack_words(packed_word *restrict out, const uint16_t *restrict in, size_t count) {
    for (size_t i = 0; i < count; i++) {
        packed_word word = 0;
        UNROLL
        for (size_t k = 0; k < DIGITS; k++) {
            word += (packed_word)((int16_t)in[run_start[k] + i] * (1 << (k * FIELD_BITS)));
        }
        out[i] = word;
    }
}

/* factors[j] = A[j], with each coefficient of a just once, and windows[u] = B[u - COLUMNS]. */
static NOINLINE void pack_operands(ternary_scratch *restrict s, const poly *a, const poly *b) {
    const size_t last = OPERAND_WORDS - 1;

    memset(s->factors + last, 0, sizeof(packed_word) * (ROUND_UP(COLUMNS, 32) - last));
    pack_words(s->factors, a->coeffs, last / 32 * 32);
    pack_words(s->factors + last - 32, a->coeffs + last - 32, 32);
    for (size_t k = 0; k < NTRU_N - DIGITS * last; k++) {
        s->factors[last] += (packed_word)((int16_t)a->coeffs[run_start[k] + last] * (1 << (k * FIELD_BITS)));
    }

    memcpy(s->spare, b->coeffs + NTRU_N - COLUMNS, sizeof(uint16_t) * COLUMNS);
    memcpy(s->spare + COLUMNS, b->coeffs, sizeof(uint16_t) * NTRU_N);
    memcpy(s->spare + COLUMNS + NTRU_N, b->coeffs, sizeof(uint16_t) * (WINDOW_WORDS - COLUMNS - NTRU_N / DIGITS));
    pack_words(s->windows, s->spare, WINDOW_WORDS);
}

/*
 * The total of field k, mod q, with its bias. The top field has only 8 bits in `evens`; what it lost
 * there turns up above the odd fields.
 */
#define WORD_BITS (8 * sizeof(field_word))
#define WIDE_FIELD (((field_word)1 << (2 * FIELD_BITS)) - 1)

static ALWAYS_INLINE uint16_t field(field_word evens, field_word shifted, size_t k) {
    const field_word odds = shifted - ((evens & ~WIDE_FIELD) >> FIELD_BITS);
    field_word total = odds;
    if (k == 2 * DIGITS - 2) {
        return (uint16_t)((evens >> (WORD_BITS - 8)) + (odds >> (WORD_BITS - FIELD_BITS) << 8));
    }
    if (k % 2 == 0) {
        total = evens;
    }
    total >>= k / 2 * 2 * FIELD_BITS;
    if (2 * FIELD_BITS < NTRU_LOG_Q) {
        total &= WIDE_FIELD;
    }
    return (uint16_t)total;
}

/* Row k receives run k of the product. C[i] is at index i + 1. */
static ALWAYS_INLINE void decode(uint16_t *restrict rows, const field_word *restrict evens,
                                 const field_word *restrict shifted, size_t count) {
    const uint16_t bias = CHUNKS << (FIELD_BITS - 1);
    for (size_t i = 0; i < count; i++) {
        UNROLL
        for (size_t k = 0; k < DIGITS; k++) {
            uint16_t sum = (uint16_t)(field(evens[i + 1], shifted[i + 1], k) - bias);
            if (k < DIGITS - 1) {
                sum += (uint16_t)(field(evens[i], shifted[i], k + DIGITS) - bias);
            }
            rows[k * ROW_WORDS + i] = sum;
        }
    }
}

/* Leaves the first `count` words of each run in the rows of s->spare, and clears r's padding. */
static ALWAYS_INLINE void multiply(poly *r, const poly *a, const poly *b, ternary_scratch *s, size_t outputs, size_t count) {
    pack_operands(s, a, b);
    convolve(s, outputs);
    memset(s->evens + outputs, 0, sizeof(field_word) * DECODE_STEP);
    memset(s->shifted + outputs, 0, sizeof(field_word) * DECODE_STEP);
    decode(s->spare, s->evens, s->shifted, count);
    poly_clear_tail(r);
}

void ternary_product(poly *r, const poly *a, const poly *b, ternary_scratch *scratch) {
    multiply(r, a, b, scratch, OUTPUTS, ROW_WORDS);
    UNROLL
    for (size_t k = 0; k < DIGITS; k++) {
        memcpy(r->coeffs + run_start[k], scratch->spare + k * ROW_WORDS, sizeof(uint16_t) * RUN_LENGTH(k, NTRU_N));
    }
}

/* The powers of z up to (n - 1)/2 are computed; coefficient n - i repeats coefficient i. */
void ternary_norm(poly *r, const poly *a, const poly *b, ternary_scratch *scratch) {
    const size_t words = RUN_LENGTH(0, NORM_TERMS);
    multiply(r, a, b, scratch, ROUND_UP(RUN_LENGTH(0, NORM_TERMS) + 1, OUTPUT_STEP), ROUND_UP(RUN_LENGTH(0, NORM_TERMS), DECODE_STEP));
    memcpy(r->coeffs, scratch->spare, sizeof(uint16_t) * words);
    reverse_words(r->coeffs + NTRU_N + 1 - words, scratch->spare + 1, words - 1);
    UNROLL
    for (size_t k = 1; k < DIGITS; k++) {
        const size_t length = RUN_LENGTH(k, NORM_TERMS);
        memcpy(r->coeffs + run_start[k], scratch->spare + k * ROW_WORDS, sizeof(uint16_t) * length);
        reverse_words(r->coeffs + NTRU_N + 1 - run_start[k] - length, scratch->spare + k * ROW_WORDS, length);
    }
}
