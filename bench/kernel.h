/*
 * Kernels for the benchmark, the cost table and the timing experiment.
 *
 * bench/kernels/<family>.c is built against each directory of its family, and <family>_amx.c, which
 * holds the published kernels, against the amx ones. Each file ends with one table:
 *
 *     KERNELS(own) = {{"product", run_product, &inputs, sizeof inputs}, {0}};
 *
 * The first file's table is `own` and the second's `paper`. Everything else in them is static.
 */
#ifndef AMXKEM_BENCH_KERNEL_H
#define AMXKEM_BENCH_KERNEL_H

#include <stddef.h>

struct kernel {
    const char *name;    /* one word; the same in every implementation and in the paper's table */
    void (*run)(void);   /* one call on static buffers; in amx, the caller has turned the unit on */
    void *input;         /* the secret input, which callers fill with any bytes, or with zeros */
    size_t input_bytes;
};

#define KERNELS(table) const struct kernel NS(table##_kernels)[]

#endif
