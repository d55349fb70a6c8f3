/* The paper's Toeplitz matrix-vector product and lazily flattened inner product. */
#include "amx/matvec_paper.h"
#include "kernel.h"
#include "mul.h"

static UNIT_ALIGNED struct {
    uint16_t matrix[SABER_L * SABER_L * SABER_N], secret[SABER_L * SABER_N], result[SABER_L * SABER_N];
    amx_toeplitz_scratch scratch;
} space;

static void run_matvec(void) {
    amx_toeplitz_matvec(space.result, space.matrix, space.secret, SABER_L, ROUND_TO_P, &space.scratch);
}

static void run_inner_product(void) {
    amx_lazy_inner_product(space.result, space.matrix, space.secret, SABER_L);
}

KERNELS(paper) = {
    {"matvec", run_matvec, space.secret, sizeof space.secret},
    {"inner_product", run_inner_product, space.secret, sizeof space.secret},
    {0},
};
