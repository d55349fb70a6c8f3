/*
 * The 64-bit operands of AMX's integer instructions, built from named fields. Fields left out are 0.
 * Only the subset that M1 to M4 treat alike can be named; Peter Cawley documented it (github.com/corsix/amx).
 *
 * X and Y are rings of 512 bytes, addressed by byte; Z is 64 rows of 64 bytes.
 * With constant fields an operand folds to a constant. A loop keeps one in a register and adds a step to it.
 */
#ifndef AMXKEM_AMX_OPERANDS_H
#define AMXKEM_AMX_OPERANDS_H

#include "base/compiler.h"

enum amx_opcode {
    AMX_LDX, AMX_LDY, AMX_STX, AMX_STY, AMX_LDZ, AMX_STZ, AMX_LDZI, AMX_STZI, AMX_EXTRH, AMX_EXTRV,
    AMX_MAC16 = 14, AMX_SET_CLR = 17, AMX_VECINT = 18, AMX_MATINT = 20, AMX_GENLUT = 22
};

enum { AMX_REGISTER_BYTES = 64, AMX_RING_BYTES = 512, AMX_ROWS = 64, AMX_LANES = 32 };

/* The two 32 x 32 accumulators of 16-bit outer products. */
enum amx_rows { AMX_EVEN_ROWS, AMX_ODD_ROWS };

enum amx_file { AMX_FILE_X, AMX_FILE_Y };

/* Which lanes an instruction writes. */
enum amx_selection {
    AMX_PATTERN,        /* n is an amx_pattern */
    AMX_ONLY,           /* lane n; in vecint, all lanes, with y[n] as every y */
    AMX_FIRST,          /* the first n, or all if n is 0 */
    AMX_LAST,
    AMX_FIRST_OR_NONE,  /* the first n, or none if n is 0; not in mac16 */
    AMX_LAST_OR_NONE
};
enum amx_pattern { AMX_ALL, AMX_ODD, AMX_EVEN, AMX_WRITE_ZERO, AMX_X_AS_ZERO, AMX_Y_AS_ZERO };

/* What vecint and matint compute. */
enum amx_alu {
    AMX_ADD_PRODUCT, AMX_SUB_PRODUCT,            /* z +- (x y >> shift) */
    AMX_ADD_SUM, AMX_SUB_SUM,                    /* z +- ((x + y) >> shift) */
    AMX_SHIFT_Z,                                 /* see amx_shift_fields */
    AMX_ADD_HIGH_PRODUCT, AMX_SUB_HIGH_PRODUCT,  /* z +- ((x y + 2^14) >> 15), saturated */
    AMX_ADD_BYTE_PRODUCT = 8                     /* matint: 64 x 32 bytes into 16-bit lanes */
};

/* Source lanes to destination lanes. Widening spreads even and odd lanes over two rows. */
enum amx_width { AMX_16_TO_16 = 0, AMX_16_TO_32 = 3, AMX_8_TO_16 = 11 };
enum amx_shift_width { AMX_SHIFT_16 = 0, AMX_SHIFT_32_TO_16 = 3, AMX_SHIFT_32 = 4, AMX_SHIFT_16_TO_8 = 11 };
enum amx_extract_width {
    AMX_EXTRACT_8 = 0, AMX_EXTRACT_16 = 2, AMX_EXTRACT_32 = 8, AMX_EXTRACT_32_TO_16 = 9, AMX_EXTRACT_16_TO_8 = 13
};

/* Searches write packed 5-bit indices; AMX_LOOKUP_<lane bits>_BY_<index bits> reads packed ones. */
enum amx_lut_mode {
    AMX_SEARCH_SIGNED = 4, AMX_SEARCH_UNSIGNED = 6,
    AMX_LOOKUP_16_BY_2 = 8, AMX_LOOKUP_8_BY_2 = 9, AMX_LOOKUP_16_BY_4 = 12, AMX_LOOKUP_8_BY_4 = 13,
    AMX_LOOKUP_16_BY_5 = 14, AMX_LOOKUP_8_BY_5 = 15
};

/* Adding a multiple of a step moves an operand. The sum must stay inside the field: it does not wrap. */
#define AMX_Y_BYTE_STEP UINT64_C(1)
#define AMX_X_BYTE_STEP (UINT64_C(1) << 10)
#define AMX_ROW_STEP (UINT64_C(1) << 20)
#define AMX_MEMORY_REGISTER_STEP (UINT64_C(1) << 56)
#define AMX_MEMORY_PAIR (UINT64_C(1) << 62)

static ALWAYS_INLINE uint64_t amx_field(uint64_t value, unsigned lowest_bit) {
    return value << lowest_bit;
}

/* The ring offset of a whole X or Y register. */
static ALWAYS_INLINE size_t amx_x(size_t index) {
    return index * AMX_REGISTER_BYTES;
}

static ALWAYS_INLINE size_t amx_y(size_t index) {
    return index * AMX_REGISTER_BYTES;
}

/* Offsets wrap around the ring. */
static ALWAYS_INLINE uint64_t amx_sources(size_t x, size_t y, size_t row) {
    return (x & (AMX_RING_BYTES - 1)) * AMX_X_BYTE_STEP + (y & (AMX_RING_BYTES - 1)) + row * AMX_ROW_STEP;
}

static ALWAYS_INLINE uint64_t amx_memory_operand(const void *address, size_t index) {
    return (uint64_t)(uintptr_t)address + index * AMX_MEMORY_REGISTER_STEP;
}

/* mac16: z += x y >> shift, as an outer product or lane by lane. */
typedef struct {
    size_t x, y;                      /* ring offsets */
    size_t row;                       /* vector: the row; 16-bit matrix: an amx_rows */
    unsigned vector, wide;            /* wide: a matrix of 32-bit lanes, in all of Z */
    unsigned skip_x, skip_y, skip_z;  /* leave out a factor, or overwrite z */
    unsigned x_byte, y_byte;          /* take the signed low byte of each lane */
    unsigned shift;
    unsigned x_select, x_n, y_select, y_n;
} amx_mac16_fields;

static ALWAYS_INLINE uint64_t amx_mac16_operand(amx_mac16_fields f) {
    return amx_sources(f.x, f.y, f.row) + amx_field(f.skip_z, 27) + amx_field(f.skip_y, 28) + amx_field(f.skip_x, 29) +
           amx_field(f.y_n, 32) + amx_field(f.y_select, 37) + amx_field(f.x_n, 41) + amx_field(f.x_select, 46) +
           amx_field(f.shift, 55) + amx_field(f.y_byte, 60) + amx_field(f.x_byte, 61) + amx_field(f.wide, 62) +
           amx_field(f.vector, 63);
}
#define AMX_MAC16_OPERAND(...) amx_mac16_operand((amx_mac16_fields) {__VA_ARGS__})

/* vecint and matint. */
typedef struct {
    size_t x, y, row;                /* row: in matint, an amx_rows */
    unsigned alu, width, shift;
    unsigned x_signed, y_signed;
    unsigned x_shuffle, y_shuffle;   /* k: out[i] = in[(i >> k) + (i mod 2^k) (lanes >> k)] */
    unsigned select, n, select_y;    /* select_y: matint selects among Y's lanes, not X's */
    unsigned indexed;                /* an operand is packed indices into a table; alu is then 0 */
    unsigned index_file, index_4_bits, table;
} amx_int_fields;

static ALWAYS_INLINE uint64_t amx_int_operand(amx_int_fields f) {
    return amx_sources(f.x, f.y, f.row) + amx_field(f.select_y, 25) + amx_field(f.y_signed, 26) +
           amx_field(f.y_shuffle, 27) + amx_field(f.x_shuffle, 29) + amx_field(f.n, 32) + amx_field(f.select, 38) +
           amx_field(f.width, 42) + amx_field(f.alu, 47) + amx_field(f.index_file, 47) + amx_field(f.index_4_bits, 48) +
           amx_field(f.table, 49) + amx_field(f.indexed, 53) + amx_field(f.shift, 58) + amx_field(f.x_signed, 63);
}
#define AMX_INT_OPERAND(...) amx_int_operand((amx_int_fields) {__VA_ARGS__})

/* vecint and matint on Z alone: round, shift, clamp. */
typedef struct {
    size_t row;
    unsigned width, shift, z_signed, round, clamp, clamp_signed;
    unsigned select, n, select_y;
} amx_shift_fields;

static ALWAYS_INLINE uint64_t amx_shift_operand(amx_shift_fields f) {
    return f.row * AMX_ROW_STEP + amx_field(f.select_y, 25) + amx_field(f.clamp_signed, 26) + amx_field(f.round, 29) +
           amx_field(f.clamp, 30) + amx_field(f.n, 32) + amx_field(f.select, 38) + amx_field(f.width, 42) +
           amx_field(AMX_SHIFT_Z, 47) + amx_field(f.shift, 58) + amx_field(f.z_signed, 63);
}
#define AMX_SHIFT_OPERAND(...) amx_shift_operand((amx_shift_fields) {__VA_ARGS__})

/* extrh and extrv: a row or column of Z into X or Y. */
typedef struct {
    size_t from;                /* row or column */
    unsigned file;
    size_t to;                  /* ring offset */
    unsigned width, select, n;
    unsigned shift, z_signed, round, clamp, clamp_signed; /* when narrowing */
} amx_extract_fields;

static ALWAYS_INLINE uint64_t amx_extract_operand(amx_extract_fields f) {
    return amx_sources(0, f.to, f.from) + amx_field(f.file, 10) + amx_field(f.width, 11) + amx_field(1, 26) +
           amx_field(f.n, 32) + amx_field(f.select, 38) + amx_field(f.round, 54) + amx_field(f.clamp, 55) +
           amx_field(f.clamp_signed, 56) + amx_field(f.z_signed, 57) + amx_field(f.shift, 58);
}
#define AMX_EXTRACT_OPERAND(...) amx_extract_operand((amx_extract_fields) {__VA_ARGS__})

/* genlut. */
typedef struct {
    unsigned mode;
    unsigned source_file;
    size_t source;               /* ring offset */
    unsigned table_file, table;  /* a register */
    unsigned to_z, to_file;      /* to_z: look-ups only */
    size_t to;                   /* a register, or a row of Z */
} amx_lut_fields;

static ALWAYS_INLINE uint64_t amx_lut_operand(amx_lut_fields f) {
    return amx_sources(0, f.source, f.to) + amx_field(f.source_file, 10) + amx_field(f.to_file, 25) +
           amx_field(f.to_z, 26) + amx_field(f.mode, 53) + amx_field(f.table_file, 59) + amx_field(f.table, 60);
}
#define AMX_LUT_OPERAND(...) amx_lut_operand((amx_lut_fields) {__VA_ARGS__})

#endif
