/*
 * FrodoKEM's matrix products mod 2^16 on AMX, and its sampler. A is n x n, the secret has a
 * short side of 8, and both kinds of secret are given with that side contiguous: s[8 i + k].
 *
 * A product is opened, takes any number of tiles of A, and is closed; Z holds it meanwhile.
 * Tile sizes are multiples of 16. Where a kernel moves a whole register for the sake of fewer
 * lanes, it says what else must be readable; what it writes there is what it read.
 */
#ifndef AMXKEM_AMX_FRODO_H
#define AMXKEM_AMX_FRODO_H

#include "amx/amx.h"

enum {
    AMX_FRODO_SHORT = 8,          /* the secret's short side */
    AMX_FRODO_PART = 24,          /* lanes left beside it in a register */
    AMX_FRODO_SA_COLUMNS = 96,    /* the widest panel of S' A ... */
    AMX_FRODO_SA4_COLUMNS = 64    /* ... and of four at once */
};

/* The number for AMX_FIRST that selects the lanes of columns `from` to `to` - 1, at most `most`. */
static ALWAYS_INLINE unsigned amx_frodo_lanes(size_t from, size_t to, size_t most) {
    if (to - from < most) {
        return (unsigned)(to - from);
    }
    return (unsigned)most % AMX_LANES;
}

/*
 * Sixteen rows of A S, without transposing A.
 *
 *   X0-X3   lane 8c + k: S[j + c][k]          four rows of S in each
 *   Y0-Y7   lane 4r + c: A[r][j + c]          rows 0-7 in even registers, rows 8-15 in odd ones
 *   Z       even rows for r < 8, odd ones for the rest
 *
 * An outer product pairs every c with every other; the quarter where they agree is the wanted one.
 * A strip holds four columns of its sixteen rows, then the next four. All pointers are aligned to 128.
 */
static ALWAYS_INLINE void amx_frodo_as_open(void) {
    amx_zero_z();
}

static ALWAYS_INLINE void amx_frodo_as_add(const uint16_t *strip, const uint16_t *s, size_t columns) {
    NO_UNROLL
    for (size_t j = 0; j < columns; j += 16, strip += 8 * AMX_LANES, s += 4 * AMX_LANES) {
        UNROLL
        for (size_t q = 0; q < 4; q++) {
            if (q % 2 == 0) {
                amx_load_x_pair(q, s + AMX_LANES * q);
            }
            amx_load_y_pair(2 * q, strip + 2 * AMX_LANES * q);
        }
        UNROLL
        for (size_t q = 0; q < 4; q++) {
            amx_outer_add(AMX_EVEN_ROWS, amx_x(q), amx_y(2 * q));
            amx_outer_add(AMX_ODD_ROWS, amx_x(q), amx_y(2 * q + 1));
        }
    }
}

/* out (16 x 8) += the product. The eight wanted lanes of each Z row go to byte 128c + 16r of X
 * (r < 8) or Y. The lanes before them come along, so the rings are filled from the top down. */
static ALWAYS_INLINE void amx_frodo_as_close(uint16_t *out) {
    NO_UNROLL
    for (size_t c = 4; c-- > 0;) {
        uint64_t operand = AMX_EXTRACT_OPERAND(.from = 2 * (4 * 7 + c), .to = 128 * c + 16 * (7 - c), .width = AMX_EXTRACT_16,
                                               .select = AMX_FIRST, .n = AMX_FRODO_SHORT * (c + 1) % AMX_LANES);
        UNROLL
        for (size_t r = 8; r-- > 0; operand -= 2 * 4 * AMX_ROW_STEP + 16) {
            OPAQUE(operand);
            amx_extrh(operand);
            amx_extrh(operand + AMX_ROW_STEP + amx_field(AMX_FILE_Y, 10));
        }
    }
    amx_load_z_pair(0, out);
    amx_load_z_pair(2, out + 2 * AMX_LANES);
    UNROLL
    for (size_t index = 0; index < 8; index++) {
        amx_row_add_x(index % 2, amx_x(index));
        amx_row_add_y(2 + index % 2, amx_y(index));
    }
    amx_store_z_pair(out, 0);
    amx_store_z_pair(out + 2 * AMX_LANES, 2);
}

/*
 * Up to 96 columns of S' A, with A in both operands.
 *
 *   X0, X2, ...  end with column i of S'; the next register starts with 24 entries of row i of A
 *   Y0, Y2, ...  likewise, with the next 24
 *   Z            even rows for columns 0-47, odd ones for columns 48-95
 *
 * An operand that straddles two registers is (s, a). The outer product of (s, a) and (s, a') holds
 * s a in eight of its rows and s a' in eight of its columns: 48 entries of A where one side takes 32.
 * The 24 entries before s, and 104 from the start of each row of the panel, must be readable.
 */
static ALWAYS_INLINE void amx_frodo_sa_open(void) {
    amx_zero_z();
}

static ALWAYS_INLINE void amx_frodo_sa_half(enum amx_rows half, const uint16_t *a, size_t stride) {
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        amx_load_x(2 * i + 1, a + stride * i);
        amx_load_y(2 * i + 1, a + stride * i + AMX_FRODO_PART);
    }
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        amx_outer_add(half, amx_x(2 * i) + 2 * AMX_FRODO_PART, amx_y(2 * i) + 2 * AMX_FRODO_PART);
    }
}

static ALWAYS_INLINE void amx_frodo_sa_add(const uint16_t *s, const uint16_t *panel, size_t stride, size_t rows, size_t columns) {
    NO_UNROLL
    for (size_t row = 0; row < rows; row += 4, s += 4 * AMX_FRODO_SHORT, panel += 4 * stride) {
        UNROLL
        for (size_t i = 0; i < 4; i++) {
            amx_load_x(2 * i, s - AMX_FRODO_PART + AMX_FRODO_SHORT * i);
            amx_load_y(2 * i, s - AMX_FRODO_PART + AMX_FRODO_SHORT * i);
        }
        amx_frodo_sa_half(AMX_EVEN_ROWS, panel, stride);
        if (columns > 2 * AMX_FRODO_PART) {
            amx_frodo_sa_half(AMX_ODD_ROWS, panel + 2 * AMX_FRODO_PART, stride);
        }
    }
}

/* Adds `lanes` entries from lane 8 of each X or Y register to the eight rows of out, through Z rows of one parity. */
static ALWAYS_INLINE void amx_frodo_sa_merge(uint16_t *out, size_t n, enum amx_file file, size_t half, unsigned lanes) {
    UNROLL
    for (size_t k = 0; k < AMX_FRODO_SHORT; k++) {
        size_t source = amx_x(k) + 2 * AMX_FRODO_SHORT;
        amx_load_z(2 * k + half, out + n * k);
        amx_mac16(AMX_MAC16_OPERAND(.vector = 1, .x = source, .y = source, .row = 2 * k + half, .skip_x = file,
                                    .skip_y = 1 - file, .x_select = AMX_FIRST, .x_n = lanes));
    }
    UNROLL
    for (size_t k = 0; k < AMX_FRODO_SHORT; k++) {
        amx_store_z(out + n * k, 2 * k + half);
    }
}

/* out (8 rows, n apart) += the product. 31 entries after each row's last column must be writable. */
static ALWAYS_INLINE void amx_frodo_sa_close(uint16_t *out, size_t n, size_t columns) {
    NO_UNROLL
    for (size_t half = 0, left = 0; left < columns; half++, left += 2 * AMX_FRODO_PART) {
        size_t right = left + AMX_FRODO_PART;
        UNROLL
        for (size_t k = 0; k < AMX_FRODO_SHORT; k++) {
            amx_row_to_x(amx_x(k), 2 * k + half);
            amx_extrv(AMX_EXTRACT_OPERAND(.from = 2 * k + half, .file = AMX_FILE_Y, .to = amx_y(k), .width = AMX_EXTRACT_16));
        }
        amx_frodo_sa_merge(out + left, n, AMX_FILE_X, half, amx_frodo_lanes(left, columns, AMX_FRODO_PART));
        if (right < columns) {
            amx_frodo_sa_merge(out + right, n, AMX_FILE_Y, half, amx_frodo_lanes(right, columns, AMX_FRODO_PART));
        }
    }
}

/*
 * Up to 64 columns of S' A for four secrets, given as s[32 i + 8 item + k]. No lane idles.
 *
 *   X0-X7   four rows of the panel, two registers each
 *   Y0-Y3   four columns of the stacked secrets
 *   Z       row 2 (8 item + k) + h: columns 32h to 32h + 31 of the result's row k
 *
 * The results lie `spacing` entries apart, and 31 entries after each row's last column must be
 * writable. The panel's rows have 64 readable entries; they and s are aligned to 128.
 */
static ALWAYS_INLINE void amx_frodo_sa4_open(const uint16_t *out, size_t spacing, size_t n, size_t columns) {
    for (size_t half = 0; AMX_LANES * half < columns; half++) {
        NO_UNROLL
        for (size_t j = 0; j < AMX_LANES; j++) {
            amx_load_z(2 * j + half, out + spacing * (j / 8) + n * (j % 8) + AMX_LANES * half);
        }
    }
}

static ALWAYS_INLINE void amx_frodo_sa4_add(const uint16_t *s, const uint16_t *panel, size_t stride, size_t rows, size_t columns) {
    unsigned left = amx_frodo_lanes(0, columns, AMX_LANES), right = amx_frodo_lanes(AMX_LANES, columns, AMX_LANES);

    NO_UNROLL
    for (size_t row = 0; row < rows; row += 4, s += 4 * AMX_LANES, panel += 4 * stride) {
        amx_load_y_pair(0, s);
        amx_load_y_pair(2, s + 2 * AMX_LANES);
        UNROLL
        for (size_t i = 0; i < 4; i++) {
            amx_load_x_pair(2 * i, panel + stride * i);
            amx_mac16(AMX_MAC16_OPERAND(.x = amx_x(2 * i), .y = amx_y(i), .x_select = AMX_FIRST, .x_n = left));
        }
        if (columns > AMX_LANES) {
            UNROLL
            for (size_t i = 0; i < 4; i++) {
                amx_mac16(AMX_MAC16_OPERAND(.x = amx_x(2 * i + 1), .y = amx_y(i), .row = AMX_ODD_ROWS,
                                            .x_select = AMX_FIRST, .x_n = right));
            }
        }
    }
}

/* A result row's spare lanes must not be another's live ones: columns is at most n - 32, or a multiple of 32. */
static ALWAYS_INLINE void amx_frodo_sa4_close(uint16_t *out, size_t spacing, size_t n, size_t columns) {
    for (size_t half = 0; AMX_LANES * half < columns; half++) {
        NO_UNROLL
        for (size_t j = 0; j < AMX_LANES; j++) {
            amx_store_z(out + spacing * (j / 8) + n * (j % 8) + AMX_LANES * half, 2 * j + half);
        }
    }
}

/*
 * The sampler of Gazzoni Filho et al. (PQC-AMX, algorithm IV.2), on four registers at a time to cover
 * the latency. A word u is rotated right, so that its sign bit selects the table's second half.
 *
 *   X0-X3, Z0-Z3   the words    Y0   where each value's interval starts    Y1   the values    Y2   2^15
 *
 * The cdf has at most 16 entries and ends with 2^15 - 1. count is a multiple of 128, and so is the address.
 */
static ALWAYS_INLINE void amx_frodo_sample(uint16_t *words, size_t count, const uint16_t *cdf, size_t length) {
    ALIGNED(64) uint16_t table[3][AMX_LANES];

    /* A search that passes every start gives lane 31. */
    UNROLL
    for (size_t i = 0; i < AMX_LANES; i++) {
        table[0][i] = 0;
        table[1][i] = (uint16_t)(1 - length);
        table[2][i] = 0x8000;
    }
    UNROLL
    for (size_t i = 0, start = 0; i < length; start = cdf[i++] + 1U) {
        table[0][i] = (uint16_t)start;
        table[0][length + i] = (uint16_t)(start + 0x8000);
        table[1][i] = (uint16_t)i;
        table[1][length + i] = (uint16_t)(0 - i);
    }
    for (size_t i = 0; i < 3; i++) {
        amx_load_y(i, table[i]);
    }

    NO_UNROLL
    for (uint16_t *end = words + count; words < end; words += 4 * AMX_LANES) {
        amx_load_x_pair(0, words);
        amx_load_x_pair(2, words + 2 * AMX_LANES);
        UNROLL
        for (size_t i = 0; i < 4; i++) {
            amx_mac16(AMX_MAC16_OPERAND(.vector = 1, .x = amx_x(i), .y = amx_y(2), .row = i, .skip_z = 1));
        }
        UNROLL
        for (size_t i = 0; i < 4; i++) {
            amx_vecint(AMX_INT_OPERAND(.x = amx_x(i), .row = i, .alu = AMX_ADD_SUM, .shift = 1, .n = AMX_Y_AS_ZERO));
        }
        UNROLL
        for (size_t i = 0; i < 4; i++) {
            amx_row_to_x(amx_x(i), i);
        }
        UNROLL
        for (size_t i = 0; i < 4; i++) {
            amx_genlut(AMX_LUT_OPERAND(.mode = AMX_SEARCH_UNSIGNED, .source = amx_x(i), .table_file = AMX_FILE_Y, .table = 0, .to = i));
        }
        UNROLL
        for (size_t i = 0; i < 4; i++) {
            amx_genlut(AMX_LUT_OPERAND(.mode = AMX_LOOKUP_16_BY_5, .source = amx_x(i), .table_file = AMX_FILE_Y, .table = 1, .to = i));
        }
        amx_store_x_pair(words, 0);
        amx_store_x_pair(words + 2 * AMX_LANES, 2);
    }
}

#endif
