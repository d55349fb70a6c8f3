/* Generated from src/ntru/invert2.c; edit that and run `make generate`. */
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
 * That takes 12 or 13 products, as few as any addition chain.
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

void poly_invert_mod2(poly *restrict r, const poly *restrict a, mod2_scratch *scratch) {
    memset(scratch, 0, sizeof * scratch);
    bits_from_poly(&scratch->base, a);
    trim(&scratch->base);
    invert_bits(scratch);
    bits_to_poly(r, &scratch->power);
}

/*
 * If b is the inverse mod 2^k, then e = 1 - a b mod Phi is a multiple of 2^k, and b (1 + e + e^2) is
 * the inverse mod 2^3k. Mod 2^(2k+1) the square costs nothing: it is 2^k e(x^2). Given a b, this
 * computes that factor.
 */
static ALWAYS_INLINE void newton_factor(poly *restrict factor, poly *restrict ab, unsigned k) {
    const uint16_t top = ab->coeffs[NTRU_DEGREE], constant = (uint16_t)(top + (top << k));
    const uint16_t *upper = ab->coeffs + (NTRU_N + 1) / 2;
    ab->coeffs[0] -= 1;
    for (size_t i = 0; i < POLY_LENGTH / 2; i++) {
        factor->coeffs[2 * i] = (uint16_t)(constant - ab->coeffs[2 * i] - (ab->coeffs[i] << k));
        factor->coeffs[2 * i + 1] = (uint16_t)(constant - ab->coeffs[2 * i + 1] - (upper[i] << k));
    }
    factor->coeffs[0] += 1;
}

/* The precision goes 1, 3, 7, 14 bits, and only one product needs more than 8. */
void poly_invert_mod_q(poly *restrict r, const poly *restrict a, poly spare[2], scratch_space *scratch) {
    poly *e = &spare[0], *factor = &spare[1];
    uint16_t top;

    poly_invert_mod2(r, a, &scratch->mod2);
    for (unsigned k = 1; k < 7; k = 2 * k + 1) {
        poly_mul_mod256(e, a, r, &scratch->mul);
        newton_factor(factor, e, k);
        poly_mul_mod256(r, r, factor, &scratch->mul);
    }

    /* The bits above 8 differ between backends, and would show if a had no inverse. */
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        r->coeffs[i] &= 127;
    }
    poly_mul(e, a, r, &scratch->mul);
    top = e->coeffs[NTRU_DEGREE];
    e->coeffs[0] -= 1;
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        e->coeffs[i] = (uint16_t)(top - e->coeffs[i]) >> 7;
    }
    poly_mul_mod256(e, e, r, &scratch->mul);
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        r->coeffs[i] += (uint16_t)(e->coeffs[i] << 7);
    }
}
