/* NTRU's products, as kernels. */
#include "params.h"

#include "kernel.h"
#include "mul.h"

static UNIT_ALIGNED poly factors[2];
static UNIT_ALIGNED poly result;
static UNIT_ALIGNED mul_scratch scratch;

static void run_product(void) {
    poly_mul(&result, &factors[0], &factors[1], &scratch);
}

static void run_product_mod256(void) {
    poly_mul_mod256(&result, &factors[0], &factors[1], &scratch);
}

KERNELS(own) = {
    {"product", run_product, factors, sizeof factors},
    {"product_mod256", run_product_mod256, factors, sizeof factors},
    {0}
};
