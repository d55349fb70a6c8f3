/* Generated from src/frodo/square_portable.h; edit that and run `make generate`. */
#ifndef FRODO_SQUARE_PORTABLE_H
#define FRODO_SQUARE_PORTABLE_H

#include "square.h"

void square_add(uint16_t out[SQUARE_ENTRIES], const matrix *left, const matrix *right) {
    for (size_t i = 0; i < FRODO_NBAR; i++) {
        for (size_t j = 0; j < FRODO_N; j++) {
            uint32_t factor = left->entry[FRODO_N * i + j];
            for (size_t k = 0; k < FRODO_NBAR; k++) {
                out[FRODO_NBAR * i + k] += (uint16_t)(factor * right->entry[FRODO_NBAR * j + k]);
            }
        }
    }
}

void square_sub_transposed(uint16_t out[SQUARE_ENTRIES], const matrix *left, const matrix *right) {
    for (size_t i = 0; i < FRODO_NBAR; i++) {
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            uint16_t sum = 0;
            for (size_t j = 0; j < FRODO_N; j++) {
                sum += (uint16_t)((uint32_t)left->entry[FRODO_N * i + j] * right->entry[FRODO_N * k + j]);
            }
            out[FRODO_NBAR * i + k] -= sum;
        }
    }
}

#endif
