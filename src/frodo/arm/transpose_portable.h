#ifndef FRODO_TRANSPOSE_PORTABLE_H
#define FRODO_TRANSPOSE_PORTABLE_H

#include "sizes.h"

/* Column j of an 8 x n matrix goes to out + stride j. */
static void transpose(uint16_t *out, size_t stride, const matrix *in) {
    for (size_t j = 0; j < FRODO_N; j++) {
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            out[stride * j + k] = in->entry[FRODO_N * k + j];
        }
    }
}

#endif
