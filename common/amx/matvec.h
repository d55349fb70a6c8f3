/*
 * Matrices times vectors over (Z/2^16)[x]/(x^256 + 1), one row at a time, with Saber's rounding built in.
 * The matrix is used as it lies in memory; the vector is reordered once, for all rows.
 * A row of l entries takes 265.25 l + 62 model cycles, of which 256 l is the schoolbook floor.
 */
#ifndef AMXKEM_AMX_MATVEC_H
#define AMXKEM_AMX_MATVEC_H

#include "base/compiler.h"

#define AMX_MATVEC_N 256
#define AMX_MATVEC_MAX_TERMS 28

/* One entry s of the vector, by residue: residues[r][32 + j] = s[8j + r] = -residues[r][j]. */
typedef struct {
    ALIGNED(128) uint16_t residues[8][64];
} amx_matvec_table;

/* Runs on the CPU alone. */
#define amx_matvec_prepare COMMON(amx_matvec_prepare)
void amx_matvec_prepare(amx_matvec_table *table, const uint16_t s[AMX_MATVEC_N]);

/*
 * out = ((row . vector mod 2^16) + 2^shift / 2) >> shift, for shift < 16 and terms <= AMX_MATVEC_MAX_TERMS.
 * `row` holds the polynomials one after another, aligned to 128 bytes. AMX must be on; X, Y and Z are lost.
 */
#define amx_matvec_row COMMON(amx_matvec_row)
void amx_matvec_row(uint16_t out[AMX_MATVEC_N], const uint16_t *row, const amx_matvec_table *vector,
                    size_t terms, unsigned shift);

#endif
