/*
 * amx/polymul.h against the schoolbook product. Every array is allocated at its exact size, so that
 * ASan sees a stray access.
 *
 *     amx_products random|extreme FIRST LAST STRIDE
 */
#include "amx/amx.h"
#include "amx/polymul.h"
#include "polymul/reference.h"

typedef void product(uint16_t *, const uint16_t *, const uint16_t *, size_t, uint16_t *);

static uint64_t seed = 1;

static uint16_t *garbage(size_t words) {
    uint16_t *array = malloc(words * sizeof * array);

    CHECK(array != NULL, "out of memory");
    random_fill(&seed, array, words * sizeof * array);
    return array;
}

/* Runs a product with a dirty scratch, and in turn with r apart, on a, and on b. */
static void check_product(const char *name, product *multiply, const uint16_t *a, const uint16_t *b, size_t n,
                          const uint16_t *wanted) {
    const int is_full = multiply == amx_polymul_full;
    const size_t b_length = multiply == amx_polymul_toeplitz ? 2 * n - 1 : n, r_length = is_full ? 2 * n - 1 : n;
    uint16_t *scratch = garbage(is_full ? AMX_POLYMUL_FULL_SCRATCH(n) : AMX_POLYMUL_SCRATCH(n));
    uint16_t *r = garbage(r_length), *a_copy = garbage(n), *b_copy = garbage(b_length);

    memcpy(a_copy, a, n * sizeof * a);
    memcpy(b_copy, b, b_length * sizeof * b);
    amx_begin();
    if (n % 3 == 1) {
        multiply(r, memcpy(r, a, n * sizeof * a), b_copy, n, scratch);
    } else if (n % 3 == 2 && b_length <= r_length) {
        multiply(r, a_copy, memcpy(r, b, b_length * sizeof * b), n, scratch);
    } else {
        multiply(r, a_copy, b_copy, n, scratch);
    }
    amx_end();
    check_equal(name, n, r, wanted, r_length, 0xffff);
    check_equal("the first operand", n, a_copy, a, n, 0xffff);
    check_equal("the second operand", n, b_copy, b, b_length, 0xffff);
    free(scratch), free(r), free(a_copy), free(b_copy);
}

static void check_length(size_t n, enum pattern a_pattern, enum pattern b_pattern) {
    uint16_t *a = garbage(n), *b = garbage(2 * n), *bytes = garbage(2 * n), *full = garbage(3 * n), *folded = garbage(n);

    fill(&seed, a, n, a_pattern);
    fill(&seed, b, n, b_pattern);
    fill(&seed, b + n, n, b_pattern);

    schoolbook(full, a, n, b, n);
    check_product("full", amx_polymul_full, a, b, n, full);
    fold(folded, full, n, 1);
    check_product("cyclic", amx_polymul_cyclic, a, b, n, folded);
    fold(folded, full, n, -1);
    check_product("negacyclic", amx_polymul_negacyclic, a, b, n, folded);

    schoolbook(full, a, n, b, 2 * n - 1);
    check_product("toeplitz", amx_polymul_toeplitz, a, b, n, full + n - 1);

    for (size_t i = 0; i < n; i++) {
        bytes[i] = (uint16_t)(int8_t)a[i];
        bytes[n + i] = (uint16_t)(int8_t)b[i];
    }
    schoolbook(full, bytes, n, bytes + n, n);
    fold(folded, full, n, 1);
    check_product("cyclic_bytes", amx_polymul_cyclic_bytes, a, b, n, folded);
    free(a), free(b), free(bytes), free(full), free(folded);
}

/* Any access would fault: the pointers are null and the unit is off. */
static void check_empty(void) {
    amx_polymul_full(NULL, NULL, NULL, 0, NULL);
    amx_polymul_cyclic(NULL, NULL, NULL, 0, NULL);
    amx_polymul_cyclic_bytes(NULL, NULL, NULL, 0, NULL);
    amx_polymul_negacyclic(NULL, NULL, NULL, 0, NULL);
    amx_polymul_toeplitz(NULL, NULL, NULL, 0, NULL);
}

int main(int argc, char **argv) {
    size_t lengths = 0;

    CHECK(argc == 5, "usage: amx_products random|extreme FIRST LAST STRIDE");
    check_empty();
    for (size_t n = (size_t)atoi(argv[2]); n <= (size_t)atoi(argv[3]); n += (size_t)atoi(argv[4]), lengths++) {
        if (strcmp(argv[1], "random") == 0) {
            check_length(n, RANDOM, RANDOM);
            continue;
        }
        for (enum pattern pattern = ALL_ONES; pattern < PATTERNS; pattern++) {
            check_length(n, pattern, pattern);
            check_length(n, pattern, RANDOM);
        }
    }
    printf("%zu lengths\n", lengths);
    return 0;
}
