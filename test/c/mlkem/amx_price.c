/*
 * Prices ML-KEM's NTT as matrix products on the AMX model. tidy: - amx
 *
 * The first L layers are one matrix of order 2^L, applied to the 256 / 2^L columns of each polynomial.
 * An outer product takes 32 entries of a matrix column (Y) and 32 data columns (X), so it holds
 * 2^L / 8 polynomials, and Z gathers 32 rows of the result in 32-bit lanes, still to be reduced.
 * Prints L, those polynomials, and the model cycles for them.
 */
#include "amx/amx.h"
#include "reference.h"

ALIGNED(128) static int16_t matrix[128][128], data[128][32];
ALIGNED(128) static int32_t sums[128][2][16]; /* even data columns, then odd ones */

static void multiply(size_t order) {
    for (size_t top = 0; top < order; top += 32) {
        for (size_t k = 0; k < order; k++) {
            amx_load_x(k % 8, data[k]);
            amx_load_y(k % 8, &matrix[k][top]);
            amx_mac16(AMX_MAC16_OPERAND(.x = amx_x(k % 8), .y = amx_y(k % 8), .wide = 1, .skip_z = k == 0));
        }
        for (size_t j = 0; j < 32; j++) {
            amx_store_z_pair(sums[top + j], 2 * j);
        }
    }
}

/* The same layers as butterflies (FIPS 203, algorithm 9). */
static void check_column(size_t order, size_t column) {
    int f[128] = {0};
    for (size_t k = 0; k < order; k++) {
        f[k] = data[k][column];
    }
    for (size_t gap = order / 2, k = 1; gap > 0; gap /= 2) {
        for (size_t start = 0; start < order; start += 2 * gap) {
            int zeta = root_power(bit_reverse7((unsigned)k++));
            for (size_t j = start; j < start + gap; j++) {
                int turned = mod_q((int64_t)zeta * f[j + gap]);
                f[j + gap] = f[j] - turned;
                f[j] += turned;
            }
        }
    }
    for (size_t j = 0; j < order; j++) {
        CHECK(mod_q(sums[j][column % 2][column / 2] - f[j]) == 0, "order %zu, row %zu, column %zu", order, j, column);
    }
}

int main(void) {
    uint64_t seed = 3;
    for (unsigned layers = 5; layers <= 7; layers += 2) {
        unsigned order = 1U << layers;
        for (unsigned k = 0; k < order; k++) {
            for (unsigned j = 0; j < order; j++) {
                matrix[k][j] = (int16_t)root_power(k * (2 * bit_reverse7(j) + 128 / order));
            }
            for (size_t i = 0; i < 32; i++) {
                data[k][i] = (int16_t)(random_word(&seed) % 3329);
            }
        }
        amx_begin();
        uint64_t before = amx_model_state()->quarter_cycles;
        multiply(order);
        printf("%u %u %u\n", layers, order / 8, (unsigned)(amx_model_state()->quarter_cycles - before) / 4);
        amx_end();
        for (size_t column = 0; column < 32; column++) {
            check_column(order, column);
        }
    }
    return 0;
}
