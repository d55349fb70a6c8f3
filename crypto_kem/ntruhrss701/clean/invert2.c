/* Generated from src/ntru/invert2.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
/* Inversion mod 2 by Itoh and Tsujii's method, and its lift to q by Newton's. */
#include "binary.h"
#include "invert.h"

/* Zeroes the bits from n on. */
static ALWAYS_INLINE void trim(bits *a) {
    a->words[BITS_WORDS - 1] &= (UINT64_C(1) << (NTRU_N % 64)) - 1;
    if (BITS_WORDS % 2 != 0) {
        a->words[BITS_WORDS] = 0;
    }
}

/* r = a b mod (2, x^n - 1). r may be a or b. */
static NOINLINE void multiply(bits *r, const bits *a, const bits *b, wide_bits *restrict product) {
    const uint64_t *high = product->words + NTRU_N / 64;
    carryless_product(product, a, b);
    for (size_t i = 0; i < BITS_WORDS; i++) {
        r->words[i] = product->words[i] ^ high[i] >> (NTRU_N % 64) ^ high[i + 1] << (64 - NTRU_N % 64);
    }
    trim(r);
}

/* r = a^(2^k), given stride = 2^-k mod n: squaring only moves coefficient i to 2i. */
static NOINLINE void frobenius(bits *restrict r, const bits *restrict a, uint32_t stride) {
    gather_bits(r, a, stride);
    trim(r);
}

/* power = power^(2^k) factor, given stride = 2^-k mod n. */
static void shift_and_multiply(mod2_scratch *s, uint32_t stride, const bits *factor) {
    frobenius(&s->shifted, &s->power, stride);
    multiply(&s->power, &s->shifted, factor, &s->product);
}

/*
 * The inverse is a^(2^(n-1) - 2), whose exponent is n - 2 ones and a zero. In every set 3 divides
 * n - 2, so the base is a^0b1110 and the run of ones grows in threes, by doubling and adding.
 * Beside three squarings that takes 12 or 13 products.
 */
#define TRIPLES ((NTRU_N - 2) / 3)
STATIC_ASSERT(3 * TRIPLES == NTRU_N - 2, three_divides_the_run);

static void invert_bits(mod2_scratch *s) {
    const uint32_t half = (NTRU_N + 1) / 2, eighth = mod_n(mod_n(half * half) * half);
    uint32_t stride = eighth; /* 2^-(length of the run) */
    unsigned bit = 1;

    multiply(&s->base, &s->base, &s->base, &s->product);
    s->power = s->base;
    for (size_t i = 0; i < 2; i++) {
        multiply(&s->power, &s->power, &s->power, &s->product);
        multiply(&s->power, &s->power, &s->base, &s->product);
    }
    s->base = s->power;

    while (2 * bit <= TRIPLES) {
        bit *= 2;
    }
    for (bit >>= 1; bit != 0; bit >>= 1) {
        shift_and_multiply(s, stride, &s->power);
        stride = mod_n(stride * stride);
        if (TRIPLES & bit) {
            shift_and_multiply(s, eighth, &s->base);
            stride = mod_n(stride * eighth);
        }
    }
}

static void load_bits(bits *r, const poly *a) {
    memset(r, 0, sizeof * r);
    bits_from_poly(r, a);
    trim(r);
}

void poly_invert_mod2(poly *restrict r, const poly *restrict a, mod2_scratch *scratch) {
    memset(&scratch->shifted, 0, sizeof scratch->shifted);
    load_bits(&scratch->base, a);
    invert_bits(scratch);
    bits_to_poly(r, &scratch->power);
}

/*
 * If b is the inverse mod 2^k, then e = 1 - a b mod Phi is a multiple of 2^k, and b (1 + e + e^2) is
 * the inverse mod 2^3k. Mod 2^(2k+1) the square costs nothing: it is 2^k e(x^2). Given a b, which it
 * overwrites, this computes the correction (e + e^2)/2^k.
 */
static ALWAYS_INLINE void newton_correction(poly *restrict r, poly *restrict ab, unsigned k) {
    const uint16_t top = ab->coeffs[NTRU_DEGREE];
    const uint16_t *upper = ab->coeffs + (NTRU_N + 1) / 2;
    ab->coeffs[0] -= 1;
    for (size_t i = 0; i < POLY_LENGTH / 2; i++) {
        r->coeffs[2 * i] = (uint16_t)(((uint16_t)(top - ab->coeffs[2 * i]) >> k) + top - ab->coeffs[i]);
        r->coeffs[2 * i + 1] = (uint16_t)(((uint16_t)(top - ab->coeffs[2 * i + 1]) >> k) + top - upper[i]);
    }
}

/*
 * From k bits of the inverse to 2k + 1, or to all of them. The bits above are cleared, because they
 * differ between backends, which would show if a had no inverse.
 */
static ALWAYS_INLINE void newton_step(poly *restrict b, const poly *a, unsigned k, poly spare[2], mul_scratch *scratch) {
    poly *ab = &spare[0], *correction = &spare[1];
    if (2 * k + 1 <= 8) {
        poly_mul_mod256(ab, a, b, scratch);
    } else {
        poly_mul(ab, a, b, scratch);
    }
    newton_correction(correction, ab, k);
    poly_mul_mod256(correction, correction, b, scratch);
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        b->coeffs[i] = (uint16_t)((b->coeffs[i] + (correction->coeffs[i] << k)) & ((2 << (2 * k)) - 1));
    }
}

/* From one bit to two, where the second product can be carry-less. */
static void first_bit_step(poly *restrict b, const poly *a, poly spare[2], scratch_space *scratch) {
    mod2_scratch *s = &scratch->mod2;
    poly *ab = &spare[0], *correction = &spare[1];

    poly_mul_mod256(ab, a, b, &scratch->mul);
    newton_correction(correction, ab, 1);
    load_bits(&s->base, correction);
    load_bits(&s->power, b);
    multiply(&s->power, &s->power, &s->base, &s->product);
    bits_to_poly(correction, &s->power);
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        b->coeffs[i] += (uint16_t)(2 * correction->coeffs[i]);
    }
}

/* The precision goes 1, 2, 5, 11 if that is enough, and else 1, 3, 7, 15. One product needs over 8 bits. */
void poly_invert_mod_q(poly *restrict r, const poly *restrict a, poly spare[2], scratch_space *scratch) {
    poly_invert_mod2(r, a, &scratch->mod2);
    if (NTRU_LOG_Q <= 11) {
        first_bit_step(r, a, spare, scratch);
        newton_step(r, a, 2, spare, &scratch->mul);
        newton_step(r, a, 5, spare, &scratch->mul);
    } else {
        newton_step(r, a, 1, spare, &scratch->mul);
        newton_step(r, a, 3, spare, &scratch->mul);
        newton_step(r, a, 7, spare, &scratch->mul);
    }
}
