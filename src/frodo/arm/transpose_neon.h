#ifndef FRODO_TRANSPOSE_NEON_H
#define FRODO_TRANSPOSE_NEON_H

#include <arm_neon.h>

#include "sizes.h"

/* Column j of an 8 x n matrix goes to out + stride j. Three perfect shuffles transpose a block. */
static void transpose(uint16_t *out, size_t stride, const matrix *in) {
    for (size_t j = 0; j < FRODO_N; j += 8) {
        uint16x8_t v[4][8];
        UNROLL
        for (size_t k = 0; k < 8; k++) {
            v[0][k] = vld1q_u16(in->entry + FRODO_N * k + j);
        }
        UNROLL
        for (size_t pass = 0; pass < 3; pass++) {
            UNROLL
            for (size_t k = 0; k < 4; k++) {
                v[pass + 1][2 * k] = vzip1q_u16(v[pass][k], v[pass][k + 4]);
                v[pass + 1][2 * k + 1] = vzip2q_u16(v[pass][k], v[pass][k + 4]);
            }
        }
        UNROLL
        for (size_t k = 0; k < 8; k++) {
            vst1q_u16(out + stride * (j + k), v[3][k]);
        }
    }
}

#endif
