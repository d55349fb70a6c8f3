/* Every input of the reductions in simd_reduce.h, against the bounds that the kernels rely on. */
/* tidy: sntrup761 avx2 */
#include "harness/check.h"
#include "leaf.h"
#include "simd_reduce.h"

static int first_lane(simd a) {
    int16_t lanes[LANES];
    simd_store(lanes, a);
    for (size_t i = 0; i < LANES; i++) {
        CHECK(lanes[i] == lanes[0], "lane %zu differs", i);
    }
    return lanes[0];
}

static void expect(const char *name, int x, simd result, int value, int modulus, int bound) {
    int r = first_lane(result);
    CHECK(abs(r) <= bound && (value - r) % modulus == 0, "%s(%d) = %d", name, x, r);
}

int main(void) {
    static const int16_t factors[] = {310, HALF_Q, -HALF_Q};
    for (int x = INT16_MIN; x <= INT16_MAX; x++) {
        simd v = simd_set((int16_t)x);
        expect("simd_reduce", x, simd_reduce(v), x, SNTRUP_Q, REDUCED);
        expect("simd_reduce", x, simd_reduce(v), x, SNTRUP_Q, HALF_Q + 1 + abs(x) / 50);
        expect("simd_centre", x, simd_centre(v), x, SNTRUP_Q, HALF_Q);
        for (size_t i = 0; i < 3; i++) {
            expect("simd_mul_mod", x, simd_mul_mod(v, factors[i], COMPANION(factors[i])), x * factors[i], SNTRUP_Q,
                   HALF_Q + 1 + abs(x) * SNTRUP_Q / 65536);
        }
        if (abs(x) < 1 << 14) {
            expect("simd_reduce_3", x, simd_reduce_3(v), x, 3, 1);
        }
        if (abs(x) <= LEAF_BOUND) {
            factor f = factor_of(v);
            int error = first_lane(f.companion) * SNTRUP_Q - first_lane(f.value) * 32768;
            expect("factor_of", x, f.value, x, SNTRUP_Q, SNTRUP_Q - 1);
            CHECK(100 * abs(error) <= 56 * SNTRUP_Q, "the companion of %d is off by %d / q", x, error);
        }
    }
    return 0;
}
