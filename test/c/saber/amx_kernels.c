/* common/amx's Saber kernels against schoolbook on full 16-bit inputs. Prints "kernel order model-cycles" lines. */
#include <string.h>

#include "amx/amx.h"
#include "amx/matvec_paper.h"
#include "saber/schoolbook.h"

static uint64_t seed = 3;

/* Exactly as large as asked, so that ASan sees an overrun. */
static void *allocate(size_t bytes) {
    void *memory;
    CHECK(posix_memalign(&memory, 128, bytes) == 0, "no memory");
    return memory;
}

static uint16_t *polynomials(size_t count, enum pattern pattern) {
    uint16_t *all = allocate(count * N * sizeof(uint16_t));
    for (size_t i = 0; i < count; i++) {
        fill(all + i * N, pattern, INT16_MIN + 1, INT16_MAX, &seed);
    }
    return all;
}

/* The model's count so far. The chip keeps none. */
static double cycles(void) {
    #if AMXKEM_AMX_NATIVE
    return 0;
    #else
    return (double)amx_model_state()->quarter_cycles / 4;
    #endif
}

static void compare(const char *kernel, uint16_t *out, const uint16_t *expected, size_t rows, unsigned shift) {
    for (size_t i = 0; i < rows * N; i++) {
        CHECK(out[i] == rounded(expected[i], shift), "%s: coefficient %zu of %zu rows, shift %u", kernel, i, rows, shift);
    }
    random_fill(&seed, out, rows * N * sizeof(uint16_t));
}

/* The kernels run one after another, so each finds the registers dirty. */
static void try(size_t rows, size_t terms, enum pattern left, enum pattern right, unsigned shift, int report) {
    uint16_t *matrix = polynomials(rows * terms, left), *vector = polynomials(terms, right), *out = polynomials(rows, RANDOM);
    uint16_t expected[4 * N] = {0};
    amx_matvec_table *tables = allocate(sizeof(amx_matvec_table) * terms);
    amx_toeplitz_scratch *scratch = allocate(sizeof(amx_toeplitz_scratch));
    for (size_t j = 0; j < terms; j++) {
        amx_matvec_prepare(&tables[j], vector + j * N);
        for (size_t i = 0; i < rows; i++) {
            schoolbook_add(expected + i * N, matrix + (i * terms + j) * N, vector + j * N);
        }
    }

    amx_begin();
    double start = cycles();
    amx_lazy_inner_product(out, matrix, vector, terms);
    compare("paper's inner product", out, expected, 1, 0);
    double lazy = cycles();
    for (size_t i = 0; i < rows; i++) {
        amx_matvec_row(out + i * N, matrix + i * terms * N, tables, terms, shift);
    }
    compare("matvec", out, expected, rows, shift);
    double own = cycles();
    if (rows == terms) {
        amx_toeplitz_matvec(out, matrix, vector, terms, shift, scratch);
        compare("paper's matvec", out, expected, rows, shift);
    }
    double toeplitz = cycles();
    amx_end();

    if (report) {
        printf("paper_inner %zu %.2f\nmatvec %zu %.2f\npaper_matvec %zu %.2f\n", terms, lazy - start, terms, own - lazy, terms,
               toeplitz - own);
    }
    free(matrix), free(vector), free(out), free(tables), free(scratch);
}

int main(void) {
    for (size_t order = 1; order <= 4; order++) {
        try(order, order, RANDOM, RANDOM, 3, 1);
        try(order, order, HIGH, HIGH, 0, 0);
        try(order, order, LOW, RANDOM_ENDS, 3, 0);
        try(order, order, SQUARE_WAVE, RANDOM, 15, 0);
    }
    try(1, AMX_MATVEC_MAX_TERMS, RANDOM, RANDOM, 0, 0);
    return 0;
}
