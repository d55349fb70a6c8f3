/* One level of Karatsuba's method over the AMX product mod x^n - 1, to see from which length it pays. */
#ifndef AMXKEM_BENCH_NTRU_KARATSUBA_H
#define AMXKEM_BENCH_NTRU_KARATSUBA_H

#include <string.h>

#include "amx/polymul.h"

#define KARATSUBA_HALF(n) (((n) + 1) / 2)
#define KARATSUBA_SCRATCH(n) (12 * KARATSUBA_HALF(n) + AMX_POLYMUL_SCRATCH(KARATSUBA_HALF(n)))

/*
 * The product is a Toeplitz matrix times a, in blocks of m = ceil(n / 2), for n >= 2:
 *
 *     | T1 T0 | | a0 |   | T1 (a0 + a1) + (T0 - T1) a1 |
 *     | T2 T1 | | a1 | = | T1 (a0 + a1) - (T1 - T2) a0 |
 */
static inline void karatsuba_polymul_cyclic(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n,
        uint16_t *scratch) {
    const size_t m = KARATSUBA_HALF(n);
    uint16_t *t = scratch, *differences = t + 4 * m, *low = differences + 3 * m, *high = low + m, *both = high + m;
    uint16_t *result = both + m, *inner = result + 2 * m;

    for (size_t i = 0, at = 1 - n % 2; i < 4 * m; i++, at = at + 1 == n ? 0 : at + 1) {
        t[i] = b[at]; /* b[i + 1 - 2m] */
    }
    for (size_t i = 0; i < 3 * m; i++) {
        differences[i] = (uint16_t)(t[i] - t[i + m]);
    }
    high[m - 1] = 0;
    memcpy(low, a, n * sizeof * a);
    for (size_t i = 0; i < m; i++) {
        both[i] = (uint16_t)(low[i] + high[i]);
    }

    amx_polymul_toeplitz(both, both, t + m, m, inner);
    amx_polymul_toeplitz(high, high, differences, m, inner);
    amx_polymul_toeplitz(low, low, differences + m, m, inner);
    for (size_t i = 0; i < m; i++) {
        result[i] = (uint16_t)(both[i] + high[i]);
        result[m + i] = (uint16_t)(both[i] - low[i]);
    }
    memcpy(r, result, n * sizeof * r);
}

#endif
