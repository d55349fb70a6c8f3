/* Generated from src/ntru/kronecker/ternary.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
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

/* Up to three digits at once fit a 16-bit lane. */
static ALWAYS_INLINE int16_t digits(const uint16_t *in, size_t first, size_t end) {
    uint16_t sum = 0;
    UNROLL
    for (size_t k = first; k < end; k++) {
        sum += (uint16_t)((uint32_t)in[run_start[k]] << ((k - first) * FIELD_BITS));
    }
    return (int16_t)sum;
}

static ALWAYS_INLINE void pack_words(packed_word *restrict out, const uint16_t *restrict in, size_t count) {
    for (size_t i = 0; i < count; i++) {
        out[i] = (packed_word)(digits(in + i, 0, 3) + digits(in + i, 3, DIGITS) * (1 << (3 * FIELD_BITS)));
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

#define WORD_BITS (8 * sizeof(field_word))
#define LOW_FIELDS(count) (((field_word)1 << ((count) * FIELD_BITS)) - 1)
STATIC_ASSERT(2 * CHUNKS <= 1 << FIELD_BITS, two_totals_fit_two_fields);

/* The totals of fields 1, 3, ...; and above them what the top field, with 8 bits in `evens`, lost there. */
static ALWAYS_INLINE field_word odd_fields(field_word evens, field_word shifted) {
    return shifted - ((evens & ~LOW_FIELDS(2)) >> FIELD_BITS);
}

/* Row k receives run k of the product. C[i] is at index i + 1. */
static ALWAYS_INLINE void decode(uint16_t *restrict rows, const field_word *restrict evens,
                                 const field_word *restrict shifted, size_t count) {
    for (size_t i = 0; i < count; i++) {
        /* D is odd, so the even fields of C[i] meet odd ones of C[i - 1], and the other way round. */
        const field_word odds = odd_fields(evens[i + 1], shifted[i + 1]), odds_before = odd_fields(evens[i], shifted[i]);
        const field_word lost = odds_before >> (WORD_BITS - FIELD_BITS) << ((DIGITS - 3) * FIELD_BITS + 8);
        const field_word sums[2] = {
            evens[i + 1] + (odds_before >> ((DIGITS - 1) * FIELD_BITS) & LOW_FIELDS(DIGITS - 1)),
            odds + (evens[i] >> ((DIGITS + 1) * FIELD_BITS)) + lost
        };
        UNROLL
        for (size_t k = 0; k < DIGITS; k++) {
            uint16_t total = (uint16_t)(sums[k % 2] >> (k / 2 * 2 * FIELD_BITS));
            uint16_t bias = CHUNKS << FIELD_BITS; /* of two fields */
            if (2 * FIELD_BITS < NTRU_LOG_Q) {
                total &= (uint16_t)LOW_FIELDS(2);
            }
            if (k == DIGITS - 1) {
                bias >>= 1;
            }
            rows[k * ROW_WORDS + i] = (uint16_t)(total - bias);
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
