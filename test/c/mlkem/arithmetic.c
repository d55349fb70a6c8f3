/* Reductions on every input, and the NTT and its products against their definitions. */
#include "poly.h"

#include "modular.h"
#include "reference.h"

ALIGNED(64) static int16_t a[MLKEM_N], r[MLKEM_N], row[MLKEM_K * MLKEM_N], b[MLKEM_K][MLKEM_N];
static int gammas[MLKEM_N / 2];
static uint64_t seed = 1;

static void check_reductions(void) {
    for (int start = INT16_MIN; start <= INT16_MAX; start += MLKEM_N) {
        for (int i = 0; i < MLKEM_N; i++) {
            a[i] = (int16_t)(start + i);
        }
        for (size_t i = 0; i < MLKEM_N; i += LANES) {
            lanes_store(r + i, reduce(lanes_load(a + i)));
            lanes_store(row + i, canonical(lanes_load(a + i)));
        }
        for (size_t i = 0; i < MLKEM_N; i++) {
            CHECK(mod_q(r[i] - a[i]) == 0 && abs(r[i]) <= 2187, "reduce(%d) = %d", a[i], r[i]);
            CHECK(row[i] == mod_q(a[i]), "canonical(%d) = %d", a[i], row[i]);
        }
    }
}

/* Every 16-bit value times c. */
static void check_times(int c) {
    lanes value = lanes_set((int16_t)c), quotient = lanes_set((int16_t)QUOTIENT(c));
    for (int start = INT16_MIN; start <= INT16_MAX; start += MLKEM_N) {
        int wrong = 0;
        for (int i = 0; i < MLKEM_N; i++) {
            a[i] = (int16_t)(start + i);
        }
        for (size_t i = 0; i < MLKEM_N; i += LANES) {
            lanes_store(r + i, times(lanes_load(a + i), value, quotient));
        }
        for (size_t i = 0; i < MLKEM_N; i++) {
            wrong |= ((a[i] * c - r[i]) % MLKEM_Q != 0) | (abs(r[i]) * 65536LL > (32768LL + abs(a[i])) * MLKEM_Q);
        }
        CHECK(!wrong, "a product by %d, from %d on", c, start);
    }
}

/* Trials 0 to 17 sit at the bounds, with signs that follow one bit of the index, or none, so that
 * each layer sees its largest sums. The rest alternate between random signs and random values. */
static void fill(int16_t *out, int least, int most, int trial) {
    for (int i = 0; i < MLKEM_N; i++) {
        uint64_t word = random_word(&seed);
        int high = trial < 18 ? (i >> trial / 2 ^ trial) & 1 : (int)(word >> 63);
        out[i] = (int16_t)(trial < 18 || trial % 2 ? (high ? most : least) : least + (int)(word % (uint64_t)(most - least + 1)));
    }
}

/* Coefficient i of the NTT: f mod x^2 - gamma. */
static int transformed(const int16_t *f, size_t i) {
    int value = 0;
    for (size_t j = MLKEM_N; j > 0; j -= 2) {
        value = (value * gammas[i / 2] + f[j - 2 + i % 2]) % MLKEM_Q;
    }
    return value;
}

static void check_transforms(int trial) {
    fill(a, -MLKEM_Q, MLKEM_Q, trial);
    memcpy(r, a, sizeof r);
    poly_ntt(r);
    for (size_t i = 0; i < MLKEM_N; i++) {
        CHECK(mod_q(r[i] - transformed(a, i)) == 0 && abs(r[i]) <= NTT_BOUND, "NTT, trial %d, coefficient %zu", trial, i);
    }

    fill(a, -DOT_BOUND, DOT_BOUND, trial);
    memcpy(r, a, sizeof r);
    poly_inverse_ntt(r);
    for (size_t i = 0; i < MLKEM_N; i++) {
        CHECK(mod_q(a[i] * 65536LL - transformed(r, i)) == 0 && abs(r[i]) <= MLKEM_Q, "inverse, trial %d, coefficient %zu", trial, i);
    }
}

static void check_dot(int trial) {
    static poly_factor factors[MLKEM_K];
    for (size_t k = 0; k < MLKEM_K; k++) {
        fill(row + k * MLKEM_N, trial < 18 ? 4095 : 0, 4095, trial);
        fill(b[k], -NTT_BOUND, NTT_BOUND, trial);
        poly_prepare(&factors[k], b[k]);
    }
    poly_dot(r, row, factors);
    for (size_t i = 0; i < MLKEM_N; i += 2) {
        int64_t even = 0, odd = 0;
        for (size_t k = 0; k < MLKEM_K; k++) {
            int64_t a0 = row[k * MLKEM_N + i], a1 = row[k * MLKEM_N + i + 1];
            even += a0 * b[k][i] + a1 * b[k][i + 1] * gammas[i / 2];
            odd += a0 * b[k][i + 1] + a1 * b[k][i];
        }
        CHECK(mod_q(r[i] * 65536LL - even) == 0 && mod_q(r[i + 1] * 65536LL - odd) == 0, "dot, trial %d, pair %zu", trial, i);
        CHECK(abs(r[i]) <= DOT_BOUND && abs(r[i + 1]) <= DOT_BOUND, "dot's bound, trial %d", trial);
    }
}

/* With an argument, products by every residue; otherwise by a few. */
int main(int argc, char **argv) {
    (void)argv;
    for (unsigned i = 0; i < MLKEM_N / 2; i++) {
        gammas[i] = root_power(2 * bit_reverse7(i) + 1);
    }
    check_reductions();
    check_times(R_MOD_Q);
    check_times(INVERSE_NTT_SCALE);
    for (int c = -MLKEM_Q / 2; c <= MLKEM_Q / 2; c += argc > 1 ? 1 : 208) {
        check_times(c);
    }
    for (int trial = 0; trial < 40; trial++) {
        check_transforms(trial);
        check_dot(trial);
    }
    puts("ok");
    return 0;
}
