#include "sort/sort.h"

#include "sort/portable.h"

#if AMXKEM_NEON || AMXKEM_AVX2

#include "sort/bitonic.h"

static NOINLINE void sort_512(int32_t *values) {
    sort_bitonic(values, 16, 5);
}

static NOINLINE void sort_768(int32_t *values) {
    sort_bitonic(values, 12, 6);
}

static NOINLINE void sort_1024(int32_t *values) {
    sort_bitonic(values, 16, 6);
}

void sort_i32(int32_t *values, size_t n) {
    size_t room = SORT_ROOM(n);
    DEBUG_ASSERT(n <= 1024);
    for (size_t i = n; i < room; i++) {
        values[i] = INT32_MAX;
    }
    if (room == 512) {
        sort_512(values);
    } else if (room == 768) {
        sort_768(values);
    } else if (room == 1024) {
        sort_1024(values);
    } else {
        sort_pairwise(values, n);
    }
}

#else

void sort_i32(int32_t *values, size_t n) {
    sort_pairwise(values, n);
}

#endif
