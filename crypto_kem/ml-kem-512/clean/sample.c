/* Generated from src/mlkem/portable/sample.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
#include "poly.h"

#include "base/bytes.h"

size_t poly_sample_uniform(int16_t *out, const uint8_t *in, size_t blocks) {
    size_t count = 0;
    for (size_t i = 0; i < blocks * BLOCK_CANDIDATES; i += 2, in += 3) {
        uint32_t pair = in[0] | (uint32_t)load16_le(in + 1) << 8;
        for (size_t k = 0; k < 2; k++, pair >>= 12) {
            out[count] = (int16_t)(pair & 0xfff);
            count += ((pair & 0xfff) - MLKEM_Q) >> 31; /* a branch here would be mispredicted */
        }
    }
    return count;
}

/* Eight coefficients at a time: each field of eta bits is first replaced by its weight. */
static ALWAYS_INLINE void sample_noise(int16_t *r, const uint8_t *in, size_t eta, uint64_t field_starts) {
    for (size_t i = 0; i < MLKEM_N; i += 8, in += 2 * eta) {
        uint64_t bits = load_le(in, 2 * eta), weights = 0;
        for (size_t k = 0; k < eta; k++) {
            weights += (bits >> k) & field_starts;
        }
        UNROLL
        for (size_t j = 0; j < 8; j++, weights >>= 2 * eta) {
            r[i + j] = (int16_t)((int)(weights & 3) - (int)((weights >> eta) & 3));
        }
    }
}

void poly_sample_noise(int16_t r[MLKEM_N], const uint8_t *in, unsigned eta) {
    if (MLKEM_ETA1 == 3 && eta == 3) {
        sample_noise(r, in, 3, 0x249249249249);
    } else {
        sample_noise(r, in, 2, 0x55555555);
    }
}
