/* Generated from src/ntru/neon/convolve.h; edit that and run `make generate`. */
/* The ternary product's kernel on NEON: 50 products of coefficients to a multiply-add. See ternary.c. */
#ifndef NTRU_CONVOLVE_H
#define NTRU_CONVOLVE_H

#include "barrier_neon.h"
#include "ternary.h"

/* A product of words moves a field by at most 5, and 12 * 5 is less than the bias of 64. */
#define CHUNK 12
#define CHUNKS ((COLUMNS + CHUNK - 1) / CHUNK)
#define BIASES INT64_C(0x4081020408102040)       /* 64 in each of nine fields */
#define EVEN_FIELDS UINT64_C(0x7f01fc07f01fc07f) /* 127 in fields 0, 2, 4, 6 and 8 */
#define TILE (OUTPUT_STEP / 2)

/*
 * Adds `count` columns to a tile of 12 outputs. Output o meets factors[j] at windows[o + count - 1 - j].
 * Windows are loaded at even and at odd offsets, so that every pair is one half of a register.
 */
static ALWAYS_INLINE void add_chunk(uint64x2_t *evens, uint64x2_t *shifted, const int32_t *factors, const int32_t *windows, size_t count) {
    const int32x4x3_t factor = vld1q_s32_x3(factors);
    const int32x4x3_t window[2][2] = {
        {vld1q_s32_x3(windows), vld1q_s32_x3(windows + 12)},
        {vld1q_s32_x3(windows + 1), vld1q_s32_x3(windows + 13)}
    };
    UNROLL
    for (size_t v = 0; v < TILE; v++) {
        int64x2_t sum = vdupq_n_s64(BIASES);
        UNROLL
        for (size_t j = 0; j < count; j++) {
            const size_t at = 2 * v + count - 1 - j;
            const int32x4_t quad = window[at % 2][at / 12].val[at % 12 / 4];
            if (at % 4 < 2) {
                sum = vmlal_n_s32(sum, vget_low_s32(quad), factor.val[j / 4][j % 4]);
            } else {
                sum = vmlal_high_n_s32(sum, quad, factor.val[j / 4][j % 4]);
            }
            NEON_OPAQUE(sum); /* reassociated, the sum would need more additions */
        }
        evens[v] = vaddq_u64(evens[v], vandq_u64(vreinterpretq_u64_s64(sum), vdupq_n_u64(EVEN_FIELDS)));
        shifted[v] = vsraq_n_u64(shifted[v], vreinterpretq_u64_s64(sum), FIELD_BITS);
    }
}

static NOINLINE void convolve(ternary_scratch *s, size_t outputs) {
    for (size_t o = 0; o < outputs; o += OUTPUT_STEP) {
        uint64x2_t evens[TILE], shifted[TILE];
        UNROLL
        for (size_t v = 0; v < TILE; v++) {
            evens[v] = shifted[v] = vdupq_n_u64(0);
        }
        add_chunk(evens, shifted, s->factors + (CHUNKS - 1) * CHUNK, s->windows + o, COLUMNS - (CHUNKS - 1) * CHUNK);
        NO_UNROLL
        for (size_t j = 0; j < (CHUNKS - 1) * CHUNK; j += CHUNK) {
            add_chunk(evens, shifted, s->factors + j, s->windows + o + COLUMNS - CHUNK - j, CHUNK);
        }
        UNROLL
        for (size_t v = 0; v < TILE; v++) {
            vst1q_u64(s->evens + o + 2 * v, evens[v]);
            vst1q_u64(s->shifted + o + 2 * v, shifted[v]);
        }
    }
}

#endif
