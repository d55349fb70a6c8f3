/* A directory's mul.h against the schoolbook product, with garbage in the padding and the scratch. */
#include "params.h"

#include "mul.h"
#include "polymul/reference.h"

typedef void product(poly *, const poly *, const poly *, mul_scratch *);

static uint64_t seed = 3;
static poly a, b, r;

/* ASan does not run under QEMU, so zeros on either side show a stray write there. */
static struct {
    uint64_t before[64];
    mul_scratch scratch;
    uint64_t after[64];
} fenced;
static mul_scratch alone;

static void check_product(const char *name, product *multiply, unsigned mask) {
    static const uint64_t zeros[64];
    static uint16_t full[2 * NTRU_N], wanted[NTRU_N];

    schoolbook(full, a.coeffs, NTRU_N, b.coeffs, NTRU_N);
    fold(wanted, full, NTRU_N, 1);
    random_fill(&seed, &alone, sizeof alone);

    poly_mul_begin();
    multiply(&r, &a, &b, &alone);
    check_equal(name, NTRU_N, r.coeffs, wanted, NTRU_N, mask);
    r = a;
    multiply(&r, &r, &b, &fenced.scratch);
    check_equal("r on a", NTRU_N, r.coeffs, wanted, NTRU_N, mask);
    r = b;
    multiply(&r, &a, &r, &fenced.scratch);
    check_equal("r on b", NTRU_N, r.coeffs, wanted, NTRU_N, mask);
    poly_mul_end();
    CHECK(memcmp(fenced.before, zeros, sizeof zeros) == 0 && memcmp(fenced.after, zeros, sizeof zeros) == 0,
          "%s wrote outside its scratch", name);
}

/* Coefficients of -1, 0 and 1: random if `sign` is 0, else that sign, flipped at each multiple of `run`. */
static void fill_ternary(poly *p, int sign, size_t run) {
    for (size_t i = 0; i < NTRU_N; i++) {
        const int fixed = i / run % 2 ? -sign : sign;

        p->coeffs[i] = (uint16_t)(sign ? fixed : (int)(random_word(&seed) % 3) - 1);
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
    for (int a_sign = -1; a_sign <= 1; a_sign++) {
        for (int b_sign = -1; b_sign <= 1; b_sign++) {
            /* The largest results, the largest differences between blocks an eighth long, and alternation. */
            const size_t runs[] = {NTRU_N, (NTRU_N + 15) / 16 * 2, 1};

            for (size_t i = 0; i < 3; i++) {
                fill_ternary(&a, a_sign, runs[i]);
                fill_ternary(&b, b_sign, runs[i]);
                check_product("poly_mul_ternary", poly_mul_ternary, q_mask);
            }
        }
    }
    puts("ok");
    return 0;
}
