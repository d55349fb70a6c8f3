/* The published AMX product for NTRU, as a kernel. */
#include "params.h"

#include "kernel.h"
#include "kernels/ntru_paper.h"
#include "mul.h"

static UNIT_ALIGNED poly factors[2];
static UNIT_ALIGNED poly result;

static void run_product(void) {
    paper_polymul_cyclic(result.coeffs, factors[0].coeffs, factors[1].coeffs, NTRU_N);
}

KERNELS(paper) = {{"product", run_product, factors, sizeof factors}, {0}};
