/* A directory's mul.h against the schoolbook product, with garbage in the padding and the scratch. */
#include "params.h"

#include "mul.h"
#include "polymul/reference.h"

typedef void product(poly *, const poly *, const poly *, mul_scratch *);

static uint64_t seed = 3;
static poly a, b, r;
static mul_scratch scratch;

static void check_product(const char *name, product *multiply, unsigned mask) {
    static uint16_t full[2 * NTRU_N], wanted[NTRU_N];

    schoolbook(full, a.coeffs, NTRU_N, b.coeffs, NTRU_N);
    fold(wanted, full, NTRU_N, 1);
    random_fill(&seed, &scratch, sizeof scratch);

    poly_mul_begin();
    multiply(&r, &a, &b, &scratch);
    check_equal(name, NTRU_N, r.coeffs, wanted, NTRU_N, mask);
    r = a;
    multiply(&r, &r, &b, &scratch);
    check_equal("r on a", NTRU_N, r.coeffs, wanted, NTRU_N, mask);
    r = b;
    multiply(&r, &a, &r, &scratch);
    check_equal("r on b", NTRU_N, r.coeffs, wanted, NTRU_N, mask);
    poly_mul_end();
}

/* Coefficients of -1, 0 and 1: all `constant`, or random if that is 0. */
static void fill_ternary(poly *p, int constant) {
    for (size_t i = 0; i < NTRU_N; i++) {
        p->coeffs[i] = (uint16_t)(constant ? constant : (int)(random_word(&seed) % 3) - 1);
    }
}

int main(void) {
    const unsigned q_mask = (1U << NTRU_LOG_Q) - 1;

    random_fill(&seed, &a, sizeof a);
    random_fill(&seed, &b, sizeof b);
    for (enum pattern pattern = RANDOM; pattern < PATTERNS; pattern++) {
        for (int same = 0; same < 2; same++) {
            fill(&seed, a.coeffs, NTRU_N, pattern);
            fill(&seed, b.coeffs, NTRU_N, same ? pattern : RANDOM);
            check_product("poly_mul", poly_mul, q_mask);
            check_product("poly_mul_mod256", poly_mul_mod256, 255);
        }
    }
    for (int a_constant = -1; a_constant <= 1; a_constant++) {
        for (int b_constant = -1; b_constant <= 1; b_constant++) {
            fill_ternary(&a, a_constant);
            fill_ternary(&b, b_constant);
            check_product("poly_mul_ternary", poly_mul_ternary, q_mask);
        }
    }
    puts("ok");
    return 0;
}
