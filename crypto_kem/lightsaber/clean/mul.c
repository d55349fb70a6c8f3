/* Generated from src/saber/portable/mul.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
/* The schoolbook product mod 2^16, in loops that compilers vectorise. */
#include "mul.h"

#include <string.h>

void mul_begin(void) {
}

void mul_end(void) {
}

void mul_set_secret(mul_space *space, size_t index, const poly *s) {
    uint16_t *extended = space->secret.vector.extended[index];
    for (size_t i = 0; i < SABER_N; i++) {
        extended[i] = (uint16_t)(0 - s->coeffs[i]);
        extended[SABER_N + i] = s->coeffs[i];
    }
}

/* r += a s, four coefficients of a at a time. */
static void multiply_add(uint16_t *restrict r, const uint16_t *restrict a, const uint16_t *restrict extended) {
    for (size_t i = 0; i < SABER_N; i += 4) {
        const uint16_t *rotated = extended + SABER_N - i - 3;
        uint32_t a0 = a[i], a1 = a[i + 1], a2 = a[i + 2], a3 = a[i + 3];
        for (size_t k = 0; k < SABER_N; k++) {
            r[k] = (uint16_t)(r[k] + a0 * rotated[k + 3] + a1 * rotated[k + 2] + a2 * rotated[k + 1] + a3 * rotated[k]);
        }
    }
}

void mul_inner(mul_space *space, unsigned shift) {
    uint16_t *r = space->secret.result.coeffs;
    memset(r, 0, sizeof(poly));
    for (size_t j = 0; j < SABER_L; j++) {
        multiply_add(r, space->row[j].coeffs, space->secret.vector.extended[j]);
    }
    for (size_t k = 0; k < SABER_N; k++) {
        r[k] = (uint16_t)((r[k] + ((1U << shift) >> 1)) >> shift);
    }
}
