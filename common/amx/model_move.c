#include "amx/model_move.h"

#if !AMXKEM_AMX_NATIVE

static void copy_register(amx_state *unit, amx_instruction *instruction) {
    size_t from = amx_x(field(instruction, 22, 20));
    if (instruction->opcode == AMX_EXTRH) {
        memcpy(&unit->ring[AMX_FILE_X][amx_x(field(instruction, 18, 16))], &unit->ring[AMX_FILE_Y][from], AMX_REGISTER_BYTES);
    } else {
        memcpy(&unit->ring[AMX_FILE_Y][amx_y(field(instruction, 8, 6))], &unit->ring[AMX_FILE_X][from], AMX_REGISTER_BYTES);
    }
}

/* Column r, in lanes of 2^log_bytes bytes: lane r >> log_bytes of every 2^log_bytes-th row. */
static amx_register column(const amx_state *unit, unsigned r, unsigned log_bytes) {
    amx_register result;
    unsigned bits = 8U << log_bytes, first_row = r & ((1U << log_bytes) - 1);
    for (unsigned k = 0; k < lane_count(bits); k++) {
        set_lane(&result, bits, k, get_lane(&unit->z[(k << log_bytes) + first_row], bits, r >> log_bytes, 0));
    }
    return result;
}

/* Rows r and r + 1, interleaved and narrowed to `bits`. */
static amx_register narrowed_rows(const amx_state *unit, amx_instruction *instruction, unsigned r, unsigned bits) {
    amx_register result;
    narrowing how;
    how.round = flag(instruction, 54);
    how.clamp = flag(instruction, 55);
    how.clamp_signed = flag(instruction, 56);
    how.z_signed = flag(instruction, 57);
    how.shift = field(instruction, 62, 58);
    REQUIRE(instruction->opcode == AMX_EXTRH && r % 2 == 0, "narrowing needs extrh and an even row");
    for (unsigned k = 0; k < lane_count(bits); k++) {
        set_lane(&result, bits, k, narrow(&how, get_lane(&unit->z[r + k % 2], 2 * bits, k / 2, how.z_signed), bits));
    }
    return result;
}

static unsigned log_lane_bytes(const amx_instruction *instruction, unsigned width) {
    if (width == AMX_EXTRACT_8 || width == AMX_EXTRACT_16_TO_8) {
        return 0;
    }
    if (width == AMX_EXTRACT_16 || width == AMX_EXTRACT_32_TO_16) {
        return 1;
    }
    REQUIRE(width == AMX_EXTRACT_32, "unknown width");
    return 2;
}

void amx_model_extract(amx_state *unit, amx_instruction *instruction) {
    if (instruction->operand >> 27 & 1) {
        (void)flag(instruction, 27);
        copy_register(unit, instruction);
        return;
    }
    REQUIRE(flag(instruction, 26), "neither a copy nor an extraction");
    unsigned offset = field(instruction, 8, 0), file = flag(instruction, 10), width = field(instruction, 14, 11);
    unsigned r = field(instruction, 25, 20), mode = field(instruction, 40, 38), n = field(instruction, 37, 32);
    unsigned log_bytes = log_lane_bytes(instruction, width);
    uint64_t selected = selected_lanes(instruction, mode, n, 64U >> log_bytes);
    amx_register value = unit->z[r];

    if (width == AMX_EXTRACT_16_TO_8 || width == AMX_EXTRACT_32_TO_16) {
        value = narrowed_rows(unit, instruction, r, 8U << log_bytes);
    } else if (instruction->opcode == AMX_EXTRV) {
        value = column(unit, r, log_bytes);
    }
    REQUIRE(mode != AMX_PATTERN || n <= AMX_WRITE_ZERO, "unknown lane pattern");
    if (mode == AMX_PATTERN && n == AMX_WRITE_ZERO) {
        memset(&value, 0, sizeof value);
    }
    for (unsigned i = 0; i < AMX_REGISTER_BYTES; i++) {
        if (selected >> (i >> log_bytes) & 1) {
            unit->ring[file][(offset + i) % AMX_RING_BYTES] = value.u8[i];
        }
    }
}

/* Index k is one less than the first position whose entry exceeds source[k], mod 32. */
static amx_register search(const amx_register *table, const amx_register *source, unsigned is_signed) {
    amx_register result = {{0}};
    for (unsigned k = 0; k < AMX_LANES; k++) {
        int64_t value = get_lane(source, 16, k, is_signed), none_above = -1, position = 0;
        for (unsigned v = 0; v < AMX_LANES; v++) {
            none_above &= ~less_mask(value, get_lane(table, 16, v, is_signed));
            position -= none_above;
        }
        unsigned placed = (unsigned)((position - 1) & 31) << 5 * k % 8;
        result.u8[5 * k / 8] |= (uint8_t)placed;
        result.u8[5 * k / 8 + 1] |= (uint8_t)(placed >> 8);
    }
    return result;
}

void amx_model_genlut(amx_state *unit, amx_instruction *instruction) {
    static const uint8_t index_bits[16] = {
        [AMX_LOOKUP_16_BY_2] = 2, [AMX_LOOKUP_8_BY_2] = 2, [AMX_LOOKUP_16_BY_4] = 4,
        [AMX_LOOKUP_8_BY_4] = 4, [AMX_LOOKUP_16_BY_5] = 5, [AMX_LOOKUP_8_BY_5] = 5
    };
    unsigned mode = field(instruction, 56, 53), to_z = flag(instruction, 26);
    unsigned source_file = flag(instruction, 10), table_file = flag(instruction, 59);
    amx_register source = read_ring(unit, source_file, field(instruction, 8, 0));
    amx_register table = read_ring(unit, table_file, AMX_REGISTER_BYTES * field(instruction, 62, 60)), result;

    if (index_bits[mode]) {
        result = look_up(&table, &source, index_bits[mode], 16U >> (mode & 1));
    } else {
        REQUIRE((mode == AMX_SEARCH_SIGNED || mode == AMX_SEARCH_UNSIGNED) && !to_z, "unknown mode, or a search into Z");
        result = search(&table, &source, (AMX_SEARCH_UNSIGNED - mode) / 2);
    }
    if (to_z) {
        unit->z[field(instruction, 25, 20)] = result;
    } else {
        unsigned file = flag(instruction, 25);
        memcpy(&unit->ring[file][amx_x(field(instruction, 22, 20))], result.u8, AMX_REGISTER_BYTES);
    }
}

#endif
