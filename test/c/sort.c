/* The sorter against qsort: on random words, on ties, and on the extremes of the range. */
#include <string.h>

#include "harness/check.h"
#include "sort/sort.h"

static int ascending(const void *a, const void *b) {
    return (*(const int32_t *)a > *(const int32_t *)b) - (*(const int32_t *)a < * (const int32_t *)b);
}

static void check_sort(size_t n, unsigned kind, uint64_t *seed) {
    static const int32_t extremes[4] = {INT32_MIN, -1, 0, INT32_MAX};
    int32_t expected[1024], *values = malloc(SORT_ROOM(n) * sizeof(int32_t));
    CHECK(values, "out of memory");
    for (size_t i = 0; i < n; i++) {
        int32_t word = (int32_t)random_word(seed);
        const int32_t by_kind[4] = {word, word & 1, extremes[word & 3], (int32_t)(n - i)};
        expected[i] = values[i] = by_kind[kind];
    }
    qsort(expected, n, sizeof expected[0], ascending);
    sort_i32(values, n);
    CHECK(memcmp(values, expected, n * sizeof expected[0]) == 0, "wrong order at length %zu, kind %u", n, kind);
    free(values);
}

int main(void) {
    uint64_t seed = 1;
    unsigned cases = 0;
    for (size_t n = 1; n <= 1024; n++, cases++) {
        check_sort(n, (unsigned)(random_word(&seed) & 3), &seed);
    }
    for (size_t n = 512; n <= 1024; n += 256) {
        for (unsigned kind = 0; kind < 4; kind++, cases++) {
            check_sort(n, kind, &seed);
        }
    }
    printf("%u\n", cases);
    return 0;
}
