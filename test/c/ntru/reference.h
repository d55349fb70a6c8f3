/* NTRU's arithmetic and formats as the specification words them: slow, and in plain integers. */
#ifndef NTRU_REFERENCE_H
#define NTRU_REFERENCE_H

#include "harness/check.h"
#include "pack.h"

#define N NTRU_N
#define Q NTRU_Q
#define WEIGHT (Q / 8 - 2)

void check_formats(void);
void check_arithmetic(void);
void check_kem(void);

static inline int residue(int x, int modulus) {
    return (x % modulus + modulus) % modulus;
}

static inline int signed_residue(int x, int modulus) {
    return residue(x + modulus / 2, modulus) - modulus / 2;
}

static inline int coeff(const poly *a, int i) {
    return (int16_t)a->coeffs[i];
}

static inline poly random_ternary(uint64_t *seed) {
    poly a = {{0}};
    for (int i = 0; i < N - 1; i++) {
        a.coeffs[i] = (uint16_t)(random_word(seed) % 3 - 1);
    }
    return a;
}

/* Mod 2^16, which is exact for ternary factors. */
static inline poly product(const poly *a, const poly *b) {
    uint16_t wide[2 * N] = {0};
    poly r = {{0}};
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            wide[i + j] += (uint16_t)((uint32_t)a->coeffs[i] * b->coeffs[j]);
        }
    }
    for (int i = 0; i < N; i++) {
        r.coeffs[i] = (uint16_t)(wide[i] + wide[i + N]);
    }
    return r;
}

/* Whether a equals the constant `value` mod (modulus, Phi). */
static inline int is_constant(const poly *a, int value, int modulus) {
    for (int i = 0; i < N; i++) {
        if (residue(coeff(a, i) - coeff(a, N - 1) - (i == 0 ? value : 0), modulus) != 0) {
            return 0;
        }
    }
    return 1;
}

/* HRSS multiplies by 1/(x - 1) mod (3, Phi), which is the sum of i x^i over n. */
static inline poly lift(const poly *m) {
    poly inverse = {{0}}, x_minus_1 = {{0xffff, 1}}, b;
    if (!NTRU_HRSS) {
        return *m;
    }
    for (int i = 0; i < N; i++) {
        inverse.coeffs[i] = (uint16_t)signed_residue(i * N, 3);
    }
    b = product(&inverse, &x_minus_1);
    CHECK(is_constant(&b, 1, 3), "the reference inverse of x - 1");
    b = product(&inverse, m);
    for (int i = 0; i < N; i++) {
        b.coeffs[i] = (uint16_t)signed_residue(coeff(&b, i) - coeff(&b, N - 1), 3);
    }
    return product(&b, &x_minus_1);
}

static inline uint32_t read_bits(const uint8_t *in, int start, int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; i++) {
        value |= (uint32_t)(in[(start + i) / 8] >> (start + i) % 8 & 1) << i;
    }
    return value;
}

static inline void reference_pack_q(uint8_t *out, const poly *a) {
    memset(out, 0, PACKED_Q_BYTES);
    for (int bit = 0; bit < (N - 1) * NTRU_LOG_Q; bit++) {
        out[bit / 8] |= (uint8_t)((a->coeffs[bit / NTRU_LOG_Q] >> bit % NTRU_LOG_Q & 1) << bit % 8);
    }
}

static inline void reference_pack_trits(uint8_t *out, const poly *a) {
    memset(out, 0, PACKED_TRIT_BYTES);
    for (int i = N - 2; i >= 0; i--) {
        out[i / 5] = (uint8_t)(3 * out[i / 5] + residue(coeff(a, i), 3));
    }
}

#endif
