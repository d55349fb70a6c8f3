/* Saber's products, with the preparation of the secret vector. */
#include "kernel.h"
#include "mul.h"

static UNIT_ALIGNED mul_space space;
static UNIT_ALIGNED poly secret[SABER_L];

static void set_secret(void) {
    for (size_t j = 0; j < SABER_L; j++) {
        mul_set_secret(&space, j, &secret[j]);
    }
}

/* The scheme unpacks every row of A into the same place. */
static void run_matvec(void) {
    set_secret();
    for (size_t i = 0; i < SABER_L; i++) {
        mul_inner(&space, ROUND_TO_P);
    }
}

static void run_inner_product(void) {
    set_secret();
    mul_inner(&space, 0);
}

KERNELS(own) = {
    {"matvec", run_matvec, secret, sizeof secret},
    {"inner_product", run_inner_product, secret, sizeof secret},
    {0},
};
