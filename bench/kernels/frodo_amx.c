/* The paper's FrodoKEM products, each with the transposition of its secret, as in frodo.c.
 * Its sampler is the one that the scheme uses. */
#include "params.h"

#include "amx/frodo_paper.h"
#include "kernel.h"
#include "sizes.h"
#include FORM(transpose)

#define STACKED ((size_t)FRODO_BATCH * FRODO_NBAR)

static UNIT_ALIGNED matrix secret[FRODO_BATCH];
static UNIT_ALIGNED uint16_t columns[STACKED * FRODO_N + AMX_LANES], sum[STACKED * FRODO_N + AMX_LANES];
static UNIT_ALIGNED uint16_t a[FRODO_N * FRODO_N + AMX_LANES];

/* The paper makes A 32 rows at a time for this product, in one buffer. */
static void run_as(void) {
    transpose(columns, FRODO_NBAR, secret);
    for (size_t top = 0; top + AMX_LANES <= FRODO_N; top += AMX_LANES) {
        amx_frodo_paper_as(sum + FRODO_NBAR * top, a, columns, AMX_LANES, FRODO_N);
    }
    if (FRODO_N % AMX_LANES != 0) {
        amx_frodo_paper_as(sum + FRODO_NBAR * (FRODO_N - FRODO_N % AMX_LANES), a, columns, FRODO_N % AMX_LANES, FRODO_N);
    }
}

static void run_sa(void) {
    transpose(columns, FRODO_NBAR, secret);
    amx_frodo_paper_sa(sum, columns, a, FRODO_NBAR, FRODO_N);
}

static void run_sa_4x(void) {
    for (size_t i = 0; i < FRODO_BATCH; i++) {
        transpose(columns + FRODO_NBAR * i, STACKED, &secret[i]);
    }
    amx_frodo_paper_sa(sum, columns, a, STACKED, FRODO_N);
}

KERNELS(paper) = {
    {"as", run_as, secret, sizeof * secret},
    {"sa", run_sa, secret, sizeof * secret},
    {"sa_4x", run_sa_4x, secret, sizeof secret},
    {0}
};
