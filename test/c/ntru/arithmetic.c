/* Reductions on all their inputs; the lift and the inversions on random and extreme ones. */
#include "invert.h"
#include "reference.h"
#include "variant.h"

static void check_reductions(void) {
    for (int x = -8191; x <= 8191; x++) {
        CHECK((int16_t)trit((uint16_t)x) == signed_residue(x, 3), "trit(%d)", x);
    }
    for (int x = 0; x < 65536; x++) {
        CHECK((int16_t)centred((uint16_t)x) == signed_residue(x, Q), "centred(%d)", x);
    }
    for (uint32_t x = 0; x < 1 << 22; x++) {
        CHECK(mod_n(x) == x % N, "mod_n(%u)", x);
    }
}

/* Every 16-bit word, against the pivots that stretch the difference furthest. */
static void check_polynomial_reductions(void) {
    static const int pivots[] = {0, 1, -1, Q / 2 - 1, Q / 2};
    for (int p = 0; p < 5; p++) {
        for (int first = 0; first < 65536; first += N - 1) {
            poly a, b;
            for (int i = 0; i < POLY_LENGTH; i++) {
                a.coeffs[i] = (uint16_t)(i == N - 1 ? pivots[p] : first + i);
            }
            b = a;
            poly_reduce_mod3(&a, N - 1);
            poly_reduce(&b);
            for (int i = 0; i < N - 1; i++) {
                const int difference = signed_residue(first + i, Q) - signed_residue(pivots[p], Q);
                CHECK(coeff(&a, i) == signed_residue(difference, 3), "%d - %d mod 3", first + i, pivots[p]);
                CHECK(residue(coeff(&b, i) - difference, Q) == 0, "%d - %d mod q", first + i, pivots[p]);
            }
        }
    }
}

static void check_ternary_test(void) {
    poly a = {{0}};
    for (int x = 0; x < 65536; x++) {
        a.coeffs[x % N] = (uint16_t)x;
        CHECK(poly_not_ternary_mask(&a) == (abs(signed_residue(x, Q)) <= 1 ? 0 : UINT32_MAX), "coefficient %d", x);
        a.coeffs[x % N] = (uint16_t)(x % 3 - 1);
    }
}

/* Nonzero ternary polynomials: the densest, the sparsest, then random ones with ever shorter support. */
#define OPERANDS 24

static poly operand(int index, uint64_t *seed) {
    poly a = random_ternary(seed);
    for (int i = 0; i < N - 1; i++) {
        const int shapes[] = {1, -1, i % 2 * 2 - 1, i % 3 - 1, i == 0, -(i == N - 2), i < 2, (i == 0) - (i == N / 2)};
        if (index < 8) {
            a.coeffs[i] = (uint16_t)shapes[index];
        } else if (index >= 16 && i >= (N - 1) >> (index - 16)) {
            a.coeffs[i] = i == N / 3;
        }
    }
    return a;
}

static void check_lift(uint64_t *seed) {
    for (int index = 0; index < OPERANDS; index++) {
        const poly m = operand(index, seed), expected = lift(&m);
        for (int sign = -1; sign <= 1; sign += 2) {
            poly before, c, spare;
            random_fill(seed, &before, sizeof before);
            c = before;
            poly_add_lift(&c, &m, sign, &spare);
            for (int i = 0; i < N; i++) {
                CHECK(c.coeffs[i] == (uint16_t)(before.coeffs[i] + sign * coeff(&expected, i)), "lift %d at %d", index, i);
            }
        }
    }
}

static void check_equal(const poly *a, const poly *b, const char *what, int index) {
    for (int i = 0; i < N; i++) {
        CHECK(residue(coeff(a, i) - coeff(b, i), Q) == 0, "%s %d, coefficient %d", what, index, i);
    }
}

/* Pairs of the dense operands drive every packed field to both of its limits. */
static void check_ternary_products(uint64_t *seed) {
    static ternary_scratch scratch;
    poly_mul_begin();
    for (int index = 0; index < 2 * OPERANDS; index++) {
        poly a = operand(index % OPERANDS, seed), b = operand(index / 2, seed), expected;
        a.coeffs[N - 1] = a.coeffs[0];
        b.coeffs[N - 1] = b.coeffs[0];
        random_fill(seed, a.coeffs + N, sizeof(uint16_t) * (POLY_LENGTH - N));
        random_fill(seed, b.coeffs + N, sizeof(uint16_t) * (POLY_LENGTH - N));
        random_fill(seed, &scratch, sizeof scratch);
        expected = product(&a, &b);
        ternary_product(&b, &a, &b, &scratch);
        check_equal(&b, &expected, "product", index);

        poly_conjugate(&b, &a);
        expected = product(&a, &b);
        ternary_norm(&a, &a, &b, &scratch);
        check_equal(&a, &expected, "norm", index);
    }
    poly_mul_end();
}

static void check_inverse(const poly *a, const poly *inverse, int modulus, int index) {
    const poly one = product(a, inverse);
    CHECK(is_constant(&one, 1, modulus), "the inverse of operand %d mod %d", index, modulus);
}

static void check_inversions(uint64_t *seed) {
    static scratch_space scratch;
    poly a, conjugate, norm, r, spare[2];

    poly_mul_begin();
    for (int index = 0; index < OPERANDS; index++) {
        a = operand(index, seed);
        random_fill(seed, &scratch, sizeof scratch);
        poly_conjugate(&conjugate, &a);
        norm = product(&a, &conjugate);
        poly_invert_mod3(&r, &conjugate, &norm, spare, &scratch);
        check_inverse(&a, &r, 3, index);
        CHECK(r.coeffs[N - 1] == 0, "the inverse mod 3 is not reduced");

        /* Even offsets keep it invertible, and make coefficients of every size. The padding is noise. */
        for (int i = 0; i < POLY_LENGTH; i++) {
            a.coeffs[i] += (uint16_t)(i >= N ? random_word(seed) : index % 2 == 0 ? 2 * random_word(seed) : Q - 2);
        }
        poly_invert_mod2(&r, &a, &scratch.mod2);
        check_inverse(&a, &r, 2, index);
        poly_invert_mod_q(&r, &a, spare, &scratch);
        check_inverse(&a, &r, Q, index);
    }
    memset(&a, 0, sizeof a);
    poly_invert_mod3(&r, &a, &a, spare, &scratch);
    CHECK(is_constant(&r, 0, 3), "zero mod 3");
    poly_invert_mod_q(&r, &a, spare, &scratch);
    CHECK(is_constant(&r, 0, Q), "zero mod q");
    poly_mul_end();
}

void check_arithmetic(void) {
    uint64_t seed = 2;
    check_reductions();
    check_polynomial_reductions();
    check_ternary_test();
    check_lift(&seed);
    check_ternary_products(&seed);
    check_inversions(&seed);
}
