/* A directory's inner product against schoolbook, over both ranges that mul.h allows. */
#include "mul.h"
#include "saber/schoolbook.h"

static mul_space space;
static uint64_t seed = 1;

static void try(enum pattern row_pattern, enum pattern secret_pattern, int row_bound, int secret_bound, unsigned shift) {
    uint16_t expected[N] = {0};
    for (size_t j = 0; j < SABER_L; j++) {
        poly s;
        fill(space.row[j].coeffs, row_pattern, -row_bound, row_bound, &seed);
        fill(s.coeffs, secret_pattern, -secret_bound, secret_bound, &seed);
        schoolbook_add(expected, space.row[j].coeffs, s.coeffs);
        mul_set_secret(&space, j, &s);
    }
    mul_begin();
    mul_inner(&space, ROUND_TO_P - shift); /* must leave the row and the secret as they are */
    mul_inner(&space, shift);
    mul_end();
    for (size_t i = 0; i < N; i++) {
        unsigned wrong = (space.secret.result.coeffs[i] ^ rounded(expected[i], shift)) & ((1U << (SABER_EQ - shift)) - 1);
        CHECK(!wrong, "coefficient %zu: patterns %d and %d, bounds %d and %d", i, row_pattern, secret_pattern, row_bound,
              secret_bound);
    }
}

int main(void) {
    for (int row = 0; row < PATTERNS; row++) {
        for (int secret = 0; secret < PATTERNS; secret++) {
            try(row, secret, 1 << (SABER_EQ - 1), SABER_MU / 2, ROUND_TO_P);
            try(row, secret, 1 << (SABER_EQ - 1), SABER_MU / 2, 0);
            try(row, secret, 1 << (SABER_EP - 1), 1 << (SECRET_BITS - 1), 0);
        }
    }
    return 0;
}
