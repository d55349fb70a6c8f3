/* Generated from src/mlkem/avx2/uniform.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2 /* for tools that lack the Makefile's flags */
#include "poly.h"

#include "compact.h"
#include "lanes.h"

size_t poly_sample_uniform(int16_t *restrict out, const uint8_t *restrict in, size_t blocks) {
    /* The upper half is loaded four bytes early, to end with its candidates. */
    const vec spread = _mm256_setr_epi8(0, 1, 1, 2, 3, 4, 4, 5, 6, 7, 7, 8, 9, 10, 10, 11,
                                        4, 5, 5, 6, 7, 8, 8, 9, 10, 11, 11, 12, 13, 14, 14, 15);
    uint8_t *next = (uint8_t *)out;

    for (size_t i = 0; i < blocks * BLOCK_CANDIDATES; i += LANES, in += 24) {
        vec windows = vec_shuffle8(load_halves(in, in + 8), spread);
        vec candidates = vec_shr16(vec_mullo16(windows, vec_set32(0x00010010)), 4);
        vec kept = _mm256_cmpgt_epi16(vec_set16(MLKEM_Q), candidates);
        uint32_t masks = (uint32_t)_mm256_movemask_epi8(vec_packs16(kept, kept));
        size_t low = masks & 0xff, high = masks >> 24;
        candidates = vec_shuffle8(candidates, load_halves(compact_shuffle[low], compact_shuffle[high]));
        _mm_storeu_si128((void *)next, _mm256_castsi256_si128(candidates));
        next += compact_bytes[low];
        _mm_storeu_si128((void *)next, _mm256_extracti128_si256(candidates, 1));
        next += compact_bytes[high];
    }
    return (size_t)(next - (uint8_t *)out) / 2;
}
