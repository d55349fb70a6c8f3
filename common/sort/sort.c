#include "sort/sort.h"

#include "sort/portable.h"

#if AMXKEM_NEON
#include "sort/exchange_neon.h"
#elif AMXKEM_AVX2
#include "sort/bitonic_x86.h"
#endif

void sort_i32(int32_t *values, size_t n) {
    DEBUG_ASSERT(n <= 1024);
    #if AMXKEM_NEON || AMXKEM_AVX2
    if (n > 256) {
        sort_vectors(values, n);
        return;
    }
    #endif
    sort_pairwise(values, n);
}
