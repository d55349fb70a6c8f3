/* NTRU's products on AMX. */
#include "mul.h"

#include "amx/amx.h"
#include "amx/polymul.h"

#include <string.h>

void poly_mul_begin(void) {
    amx_begin();
}

void poly_mul_end(void) {
    amx_end();
}

static void clear_padding(poly *r) {
    memset(r->coeffs + NTRU_N, 0, (POLY_LENGTH - NTRU_N) * sizeof r->coeffs[0]);
}

void poly_mul(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    amx_polymul_cyclic(r->coeffs, a->coeffs, b->coeffs, NTRU_N, scratch->words);
    clear_padding(r);
}

void poly_mul_mod256(poly *r, const poly *a, const poly *b, mul_scratch *scratch) {
    amx_polymul_cyclic_bytes(r->coeffs, a->coeffs, b->coeffs, NTRU_N, scratch->words);
    clear_padding(r);
}
