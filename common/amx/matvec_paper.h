/*
 * The Saber kernels of "PQC-AMX: Accelerating Saber and FrodoKEM on the Apple M1 and M3 SoCs" (Gazzoni Filho
 * et al., section III), over (Z/2^16)[x]/(x^256 + 1). The schemes use matvec.h; these stay for the benchmark.
 *
 * Polynomials lie one after another, aligned to 128 bytes. AMX must be on; X, Y and Z are lost.
 */
#ifndef AMXKEM_AMX_MATVEC_PAPER_H
#define AMXKEM_AMX_MATVEC_PAPER_H

#include "amx/matvec.h"

/* It holds part of the vector afterwards. */
typedef struct {
    ALIGNED(128) uint16_t columns[32][32];
    uint16_t negated[32];
} amx_toeplitz_scratch;

/* out = ((matrix vector mod 2^16) + 2^shift / 2) >> shift, for a row-major square matrix of order 1 to 4. */
#define amx_toeplitz_matvec COMMON(amx_toeplitz_matvec)
void amx_toeplitz_matvec(uint16_t *out, const uint16_t *matrix, const uint16_t *vector, size_t order, unsigned shift,
                         amx_toeplitz_scratch *scratch);

/* out = a . b, for vectors of at least one term. */
#define amx_lazy_inner_product COMMON(amx_lazy_inner_product)
void amx_lazy_inner_product(uint16_t out[AMX_MATVEC_N], const uint16_t *a, const uint16_t *b, size_t terms);

#endif
