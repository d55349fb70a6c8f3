/* mac16, vecint and matint are decoded into one form, `product`, which two loops carry out. */
#include "amx/model_multiply.h"

#if !AMXKEM_AMX_NATIVE

typedef struct {
    int32_t x[64], y[64];
    uint64_t x_selected, y_selected;
    unsigned lanes;     /* of x: 32, or 64 bytes */
    unsigned widening;  /* 1 if even and odd lanes of x go to two rows */
    unsigned z_bits, row, alu, shift, skip_z;
} product;

static int64_t combine(const product *p, int64_t z, int64_t x, int64_t y) {
    switch (p->alu) {
    case AMX_SUB_PRODUCT:
        return z - (x * y >> p->shift);
    case AMX_ADD_SUM:
        return z + ((x + y) >> p->shift);
    case AMX_SUB_SUM:
        return z - ((x + y) >> p->shift);
    case AMX_ADD_HIGH_PRODUCT:
        return clamp(z + ((x * y + (1 << 14)) >> 15), 16, 1);
    case AMX_SUB_HIGH_PRODUCT:
        return clamp(z - ((x * y + (1 << 14)) >> 15), 16, 1);
    default:
        return z + (x * y >> p->shift);
    }
}

/* Updates the lanes of one row, or of a pair. Lane i meets y[i * y_step]. */
static void update_rows(amx_register *rows, const product *p, const int32_t *y, size_t y_step) {
    for (unsigned i = 0; i < p->lanes; i++) {
        if (p->x_selected >> i & 1) {
            amx_register *row = &rows[i & p->widening];
            int64_t z = 0;
            if (!p->skip_z) {
                z = get_lane(row, p->z_bits, i >> p->widening, 1);
            }
            set_lane(row, p->z_bits, i >> p->widening, combine(p, z, p->x[i], y[i * y_step]));
        }
    }
}

/* The usual outer product, z +- x y without a shift, in loops that compilers vectorise. Tests live on it. */
static void plain_outer_product(amx_state *unit, const product *p) {
    amx_register x[2] = {{{0}}, {{0}}}, kept[2];
    memset(kept, 0xff, sizeof kept);
    for (unsigned i = 0; i < p->lanes; i++) {
        if (p->x_selected >> i & 1) {
            set_lane(&x[i & p->widening], p->z_bits, i >> p->widening, p->x[i] * (1 - 2 * (int64_t)(p->alu & 1)));
            set_lane(&kept[i & p->widening], p->z_bits, i >> p->widening, (int64_t)p->skip_z - 1);
        }
    }
    for (size_t half = 0; half <= p->widening; half++) {
        const amx_register factor = x[half], keep = kept[half];
        for (size_t j = 0, k = 0; j < AMX_LANES; j++, k += p->lanes / AMX_LANES) {
            amx_register *row = &unit->z[2 * j + p->row + half];
            uint32_t y = (uint32_t)p->y[k];
            if (!(p->y_selected >> k & 1)) {
                continue;
            }
            if (p->z_bits == 16) {
                for (size_t i = 0; i < 32; i++) {
                    row->u16[i] = (uint16_t)((row->u16[i] & keep.u16[i]) + factor.u16[i] * y);
                }
            } else {
                for (size_t i = 0; i < 16; i++) {
                    row->u32[i] = (row->u32[i] & keep.u32[i]) + factor.u32[i] * y;
                }
            }
        }
    }
}

static void outer_product(amx_state *unit, const product *p) {
    if (p->shift == 0 && (p->alu <= AMX_SUB_PRODUCT || p->alu == AMX_ADD_BYTE_PRODUCT)) {
        plain_outer_product(unit, p);
        return;
    }
    /* Of 64 byte lanes in y, only the even ones are used. */
    for (size_t j = 0, k = 0; j < AMX_LANES; j++, k += p->lanes / AMX_LANES) {
        if (p->y_selected >> k & 1) {
            update_rows(&unit->z[2 * j + p->row], p, &p->y[k], 0);
        }
    }
}

static void fill(int32_t lanes[64], int32_t value) {
    for (size_t i = 0; i < 64; i++) {
        lanes[i] = value;
    }
}

static void mac16_factor(int32_t lanes[64], amx_register source, unsigned low_byte, unsigned skip) {
    int32_t sign = 0x8000 >> 8 * low_byte;
    for (size_t i = 0; i < AMX_LANES; i++) {
        lanes[i] = ((source.u16[i] & (2 * sign - 1)) ^ sign) - sign;
    }
    if (skip) {
        fill(lanes, 1);
    }
}

static uint64_t mac16_selection(amx_instruction *instruction, unsigned lowest_bit) {
    unsigned n = field(instruction, lowest_bit + 4, lowest_bit), mode = field(instruction, lowest_bit + 6, lowest_bit + 5);
    REQUIRE(mode != AMX_PATTERN || n <= AMX_EVEN, "unknown lane pattern");
    return selected_lanes(instruction, mode, n, AMX_LANES);
}

void amx_model_mac16(amx_state *unit, amx_instruction *instruction) {
    product p;
    unsigned skip_x = flag(instruction, 29), skip_y = flag(instruction, 28);
    mac16_factor(p.x, read_ring(unit, AMX_FILE_X, field(instruction, 18, 10)), flag(instruction, 61), skip_x);
    mac16_factor(p.y, read_ring(unit, AMX_FILE_Y, field(instruction, 8, 0)), flag(instruction, 60), skip_y);
    if (skip_x && skip_y) {
        fill(p.x, 0);
    }
    p.x_selected = mac16_selection(instruction, 41);
    p.lanes = AMX_LANES;
    p.widening = p.row = 0;
    p.z_bits = 16;
    p.alu = AMX_ADD_PRODUCT;
    p.shift = field(instruction, 59, 55);
    p.skip_z = flag(instruction, 27);
    if (flag(instruction, 63)) {
        update_rows(&unit->z[field(instruction, 25, 20)], &p, p.y, 1);
        return;
    }
    p.y_selected = mac16_selection(instruction, 32);
    p.widening = flag(instruction, 62);
    p.z_bits <<= p.widening;
    if (!p.widening) {
        p.row = flag(instruction, 20);
    }
    outer_product(unit, &p);
}

/* AMX_SHIFT_Z: round, shift and clamp lanes in place. */
static void shift_z(amx_state *unit, amx_instruction *instruction) {
    static const uint8_t lane_bits[16] = {[AMX_SHIFT_16] = 16, [AMX_SHIFT_16_TO_8] = 16, [AMX_SHIFT_32_TO_16] = 32, [AMX_SHIFT_32] = 32};
    static const uint8_t target_bits[16] = {[AMX_SHIFT_16] = 16, [AMX_SHIFT_16_TO_8] = 8, [AMX_SHIFT_32_TO_16] = 16, [AMX_SHIFT_32] = 32};
    unsigned width = field(instruction, 45, 42), mode = field(instruction, 40, 38), n = field(instruction, 37, 32);
    unsigned bits = lane_bits[width], lanes = lane_count(bits), first_row;
    narrowing how;
    how.clamp_signed = flag(instruction, 26);
    how.round = flag(instruction, 29);
    how.clamp = flag(instruction, 30);
    how.shift = field(instruction, 62, 58);
    how.z_signed = flag(instruction, 63);
    REQUIRE(bits != 0 && (mode != AMX_PATTERN || n <= AMX_WRITE_ZERO), "unknown width or lane pattern");

    uint64_t in_row = selected_lanes(instruction, mode, n, lanes), rows = 1;
    if (instruction->opcode == AMX_VECINT) {
        REQUIRE(mode != AMX_ONLY, "no single lane in this form");
        first_row = field(instruction, 25, 20);
    } else {
        first_row = field(instruction, 19 + bits / 16, 20);
        rows = first_lanes(lanes);
        if (flag(instruction, 25)) {
            rows = in_row;
            in_row = first_lanes(lanes);
        }
    }
    for (unsigned j = 0; j < lanes; j++) {
        for (unsigned i = 0; i < lanes && (rows >> j & 1); i++) {
            amx_register *row = &unit->z[first_row + j * (bits / 8)];
            int64_t value = narrow(&how, get_lane(row, bits, i, how.z_signed), target_bits[width]);
            if (mode == AMX_PATTERN && n == AMX_WRITE_ZERO) {
                value = 0;
            }
            if (in_row >> i & 1) {
                set_lane(row, bits, i, value);
            }
        }
    }
}

/* An operand of vecint or matint: fetched, expanded if indexed, then shuffled. */
static void integer_factor(int32_t out[64], const amx_state *unit, amx_instruction *instruction, unsigned file, unsigned lanes) {
    static const uint8_t offset_bit[2] = {10, 0}, signed_bit[2] = {63, 26}, shuffle_bit[2] = {29, 27};
    unsigned bits = 16U >> (lanes / 64), is_signed = flag(instruction, signed_bit[file]);
    unsigned k = field(instruction, shuffle_bit[file] + 1U, shuffle_bit[file]);
    amx_register source = read_ring(unit, file, field(instruction, offset_bit[file] + 8U, offset_bit[file]));
    if (flag(instruction, 53) && flag(instruction, 47) == file) {
        amx_register table = read_ring(unit, file, AMX_REGISTER_BYTES * field(instruction, 51, 49));
        source = look_up(&table, &source, 2U << flag(instruction, 48), bits);
    }
    for (unsigned i = 0; i < lanes; i++) {
        out[i] = (int32_t)get_lane(&source, bits, (i >> k) + (i & ((1U << k) - 1)) * (lanes >> k), is_signed);
    }
}

/* Sets lanes, widening and z_bits from the operation and the width. */
static void decode_width(product *p, amx_instruction *instruction) {
    unsigned width = field(instruction, 45, 42);
    p->lanes = AMX_LANES;
    p->widening = 0;
    p->z_bits = 16;
    if (p->alu == AMX_ADD_HIGH_PRODUCT || p->alu == AMX_SUB_HIGH_PRODUCT) {
        REQUIRE(width == AMX_16_TO_16 && p->shift == 0, "a high product has no width or shift");
    } else if (p->alu > AMX_SUB_SUM || width == AMX_8_TO_16) {
        REQUIRE(instruction->opcode == AMX_MATINT ? p->alu == AMX_ADD_BYTE_PRODUCT && width == 0 : p->alu <= AMX_SUB_SUM,
                "unknown operation or width");
        p->lanes = 64;
        p->widening = 1;
    } else if (width != AMX_16_TO_16) {
        REQUIRE(width == AMX_16_TO_32, "unknown width");
        p->widening = 1;
        p->z_bits = 32;
    }
}

/* The side effects of lane patterns. `zeroed` is the factor that the pattern would read as 0. */
static void apply_pattern(product *p, unsigned pattern, int32_t zeroed[64]) {
    if (pattern == AMX_WRITE_ZERO) {
        fill(p->x, 0);
        p->alu = AMX_ADD_PRODUCT;
        p->skip_z = 1;
    } else if (pattern > AMX_WRITE_ZERO) {
        fill(zeroed, 0);
    }
}

void amx_model_integer(amx_state *unit, amx_instruction *instruction) {
    product p;
    p.alu = AMX_ADD_PRODUCT;
    if (!flag(instruction, 53)) {
        p.alu = field(instruction, 52, 47);
    }
    if (p.alu == AMX_SHIFT_Z) {
        shift_z(unit, instruction);
        return;
    }
    p.shift = field(instruction, 62, 58);
    p.skip_z = 0;
    decode_width(&p, instruction);
    integer_factor(p.x, unit, instruction, AMX_FILE_X, p.lanes);
    integer_factor(p.y, unit, instruction, AMX_FILE_Y, p.lanes);

    int32_t *factors[2] = {p.x, p.y};
    uint64_t *selections[2] = {&p.x_selected, &p.y_selected};
    unsigned mode = field(instruction, 40, 38), n = field(instruction, 37, 32), file = AMX_FILE_X, zeroed = n & 1;
    if (instruction->opcode == AMX_MATINT) {
        zeroed = file = flag(instruction, 25);
        p.row = flag(instruction, 20);
    } else {
        p.row = field(instruction, 25, 20);
    }
    REQUIRE((p.row & p.widening) == 0, "a widening product needs an even row");
    p.x_selected = p.y_selected = first_lanes(p.lanes);
    *selections[file] = selected_lanes(instruction, mode, n, p.lanes);
    if (mode == AMX_PATTERN) {
        apply_pattern(&p, n, factors[zeroed]);
    }

    if (instruction->opcode == AMX_MATINT) {
        outer_product(unit, &p);
    } else if (mode == AMX_ONLY) {
        p.x_selected = first_lanes(p.lanes);
        update_rows(&unit->z[p.row], &p, &p.y[n], 0);
    } else {
        update_rows(&unit->z[p.row], &p, p.y, 1);
    }
}

#endif
