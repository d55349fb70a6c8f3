/* Every input of the reductions in reduce.h. */
#include "harness/check.h"
#include "reduce.h"

int main(void) {
    for (int32_t x = -(1 << 24); x <= 1 << 24; x++) {
        int16_t r = reduce_q(x);
        CHECK(abs(r) <= HALF_Q && (x - r) % SNTRUP_Q == 0, "reduce_q(%d) = %d", x, r);
    }
    for (int16_t x = 1 - (1 << 14); x < 1 << 14; x++) {
        CHECK(abs(x - 3 * round_third(x)) <= 1, "round_third(%d) = %d", x, round_third(x));
        CHECK(abs(reduce_3(x)) <= 1 && (x - reduce_3(x)) % 3 == 0, "reduce_3(%d) = %d", x, reduce_3(x));
    }
    for (int16_t x = -HALF_Q; x <= (int16_t)HALF_Q; x++) {
        CHECK(x == 0 || (x * reciprocal_q(x) - 1) % SNTRUP_Q == 0, "reciprocal_q(%d) = %d", x, reciprocal_q(x));
        CHECK(abs(COMPANION(x) * SNTRUP_Q - x * 32768) <= HALF_Q, "COMPANION(%d) = %d", x, COMPANION(x));
    }
    CHECK((uint16_t)(Q_INVERSE * SNTRUP_Q) == 1 && (R_INVERSE * 65536 - 1) % SNTRUP_Q == 0, "a constant is wrong");
    return 0;
}
