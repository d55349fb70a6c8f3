/* Generated from src/mlkem/avx512/uniform.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512 /* for tools that lack the Makefile's flags */
#include "poly.h"

#include "bits.h"

/* Appends those of 32 or 16 candidates that are below q, and writes to as many entries as there were. */
static ALWAYS_INLINE size_t append(int16_t *out, const uint8_t *in, int count) {
    vec candidates = spread_fields(_mm512_maskz_loadu_epi8(first_bytes(count * 3 / 2), in), 12, 0);
    uint32_t kept = _mm512_mask_cmplt_epu16_mask((uint32_t)first_bytes(count), candidates, vec_set16(MLKEM_Q));
    /* Compressing straight to memory is microcoded on Zen 4, and zero-masking waits on its destination. */
    vec packed = _mm512_mask_compress_epi16(candidates, kept, candidates);
    if (count == LANES) {
        vec_store(out, packed);
    } else {
        _mm256_storeu_si256((void *)out, _mm512_castsi512_si256(packed));
    }
    return (size_t)_mm_popcnt_u32(kept);
}

/* An odd number of blocks always ends with half a vector. */
size_t poly_sample_uniform(int16_t *restrict out, const uint8_t *restrict in, size_t blocks) {
    size_t count = 0;
    for (size_t i = LANES; i <= blocks * BLOCK_CANDIDATES; i += LANES, in += 48) {
        count += append(out + count, in, LANES);
    }
    return count + append(out + count, in, LANES / 2);
}
