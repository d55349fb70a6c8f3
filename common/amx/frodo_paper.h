/*
 * FrodoKEM's products as Gazzoni Filho et al. describe them (PQC-AMX, sections IV-B and IV-C).
 * The scheme uses those of frodo.h; these stay for the benchmark, since only a chip can decide.
 *
 * A is row-major, n is a multiple of 16, and the secret has its short side contiguous.
 * 32 entries after each of the matrices must be readable, and after `out` writable.
 */
#ifndef AMXKEM_AMX_FRODO_PAPER_H
#define AMXKEM_AMX_FRODO_PAPER_H

#include "amx/frodo.h"

/*
 * out (rows x 8) += A S, for rows <= 32 rows of A: algorithm IV.1.
 *
 *   X0-X7   32 rows of S          Z, odd rows    a block of A, to be read by columns
 *   Y0-Y1   a column of A         Z, even rows   the result, in lanes 0-7
 */
static ALWAYS_INLINE void amx_frodo_paper_as(uint16_t *out, const uint16_t *a, const uint16_t *s, size_t rows, size_t n) {
    for (size_t i = 0; i < rows; i++) {
        amx_load_z(2 * i, out + AMX_FRODO_SHORT * i);
    }
    for (size_t left = 0; left < n; left += AMX_LANES) {
        for (size_t i = 0; i < rows; i++) {
            amx_load_z(2 * i + 1, a + n * i + left);
        }
        UNROLL
        for (size_t j = 0; j < AMX_LANES; j++) {
            if (j == 16 && left + j == n) {
                break;
            }
            if (j % 4 == 0) {
                amx_load_x(j / 4, s + AMX_FRODO_SHORT * (left + j));
            }
            amx_extrv(AMX_EXTRACT_OPERAND(.from = 2 * j + 1, .file = AMX_FILE_Y, .to = amx_y(j % 2), .width = AMX_EXTRACT_16));
            amx_mac16(AMX_MAC16_OPERAND(.x = 2 * AMX_FRODO_SHORT * j, .y = amx_y(j % 2), .x_select = AMX_FIRST, .x_n = AMX_FRODO_SHORT));
        }
    }
    for (size_t i = 0; i < rows; i++) {
        amx_store_z(out + AMX_FRODO_SHORT * i, 2 * i);
    }
}

/*
 * out (height x n) += S' A, where height is 8, or 32 for four stacked secrets. n is at least 48.
 *
 *   X0-X7   32 entries of each of eight rows of A       Z, even rows   32 columns of the result
 *   Y       eight columns of S'
 */
static ALWAYS_INLINE void amx_frodo_paper_sa(uint16_t *out, const uint16_t *s, const uint16_t *a, size_t height, size_t n) {
    for (size_t left = 0; left < n; left += AMX_LANES) {
        unsigned lanes = amx_frodo_lanes(left, n, AMX_LANES);
        for (size_t k = 0; k < height; k++) {
            amx_load_z(2 * k, out + n * k + left);
        }
        for (size_t top = 0; top < n; top += 8) {
            UNROLL
            for (size_t index = 0; index < 8 * height / AMX_LANES; index++) {
                amx_load_y(index, s + height * top + AMX_LANES * index);
            }
            UNROLL
            for (size_t i = 0; i < 8; i++) {
                amx_load_x(i, a + n * (top + i) + left);
                amx_mac16(AMX_MAC16_OPERAND(.x = amx_x(i), .y = 2 * height * i, .x_select = AMX_FIRST, .x_n = lanes,
                                            .y_select = AMX_FIRST, .y_n = (unsigned)height % AMX_LANES));
            }
        }
        for (size_t k = 0; k < height; k++) {
            amx_store_z(out + n * k + left, 2 * k);
        }
    }
}

#endif
