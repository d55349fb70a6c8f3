/* Generated from src/saber/amx/mul.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AMX /* for tools that lack the Makefile's flags */
#include "mul.h"

#include "amx/amx.h"

STATIC_ASSERT(sizeof(poly) == sizeof(uint16_t[AMX_MATVEC_N]), rows_are_contiguous);

void mul_begin(void) {
    amx_begin();
}

void mul_end(void) {
    amx_end();
}

void mul_set_secret(mul_space *space, size_t index, const poly *s) {
    amx_matvec_prepare(&space->secret.vector.tables[index], s->coeffs);
}

void mul_inner(mul_space *space, unsigned shift) {
    amx_matvec_row(space->secret.result.coeffs, (const void *)space->row, space->secret.vector.tables, SABER_L, shift);
}
