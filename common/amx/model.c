/* The model's state, memory instructions, dispatch and prices. */
#include "amx/model.h"

#if !AMXKEM_AMX_NATIVE

#include <stdio.h>
#include <stdlib.h>

#include "amx/model_decode.h"
#include "amx/model_move.h"
#include "amx/model_multiply.h"

/* Prices in quarter cycles. docs/performance.md says how well they fit published M1 timings. */
enum { PRICE_LOAD_XY = 1, PRICE_ROW = 4, PRICE_VECTOR = 4, PRICE_LUT = 8, PRICE_BYTE_MATRIX = 8, PRICE_MATRIX = 16 };

static THREAD_LOCAL amx_state this_unit;

amx_state *amx_model_state(void) {
    return &this_unit;
}

void amx_model_refuse(const amx_instruction *instruction, const void *reason) {
    (void)fprintf(stderr, "AMX model: opcode %u, operand %016llx: %s\n", instruction->opcode,
                  (unsigned long long)instruction->operand, (const char *)reason);
    abort();
}

static uint8_t *address(amx_instruction *instruction) {
    uint64_t low = field(instruction, 31, 0), high = field(instruction, 55, 32);
    return (uint8_t *)(uintptr_t)(high << 32 | low);
}

static void transfer(uint8_t *in_unit, uint8_t *in_memory, size_t length, unsigned store) {
    if (store) {
        memcpy(in_memory, in_unit, length);
    } else {
        memcpy(in_unit, in_memory, length);
    }
}

/* ldx to stz. Returns how many registers moved. */
static unsigned move_registers(amx_state *unit, amx_instruction *instruction) {
    unsigned opcode = instruction->opcode, count = 1 + flag(instruction, 62);
    uint8_t *memory = address(instruction);
    REQUIRE(count == 1 || (uintptr_t)memory % 128 == 0, "a pair must be aligned to 128 bytes");
    for (unsigned i = 0; i < count; i++, memory += AMX_REGISTER_BYTES) {
        if (opcode >= AMX_LDZ) {
            transfer(unit->z[(field(instruction, 61, 56) + i) % AMX_ROWS].u8, memory, AMX_REGISTER_BYTES, opcode & 1);
        } else {
            transfer(&unit->ring[opcode & 1][amx_x((field(instruction, 58, 56) + i) % 8)], memory, AMX_REGISTER_BYTES, opcode & 2);
        }
    }
    return count;
}

/* ldzi and stzi. */
static void move_wide_lanes(amx_state *unit, amx_instruction *instruction) {
    size_t pair = field(instruction, 61, 57), half = flag(instruction, 56);
    uint8_t *memory = address(instruction);
    for (size_t k = 0; k < 16; k++) {
        transfer(&unit->z[2 * pair + k % 2].u8[4 * (8 * half + k / 2)], memory + 4 * k, 4, instruction->opcode & 1);
    }
}

static void switch_unit(amx_state *unit, amx_instruction *instruction) {
    if (flag(instruction, 0)) {
        unit->on = 0; /* and, like the chip, no promise to wipe */
        return;
    }
    REQUIRE(!unit->on, "set while the unit is on");
    memset(unit->ring, 0, sizeof unit->ring);
    memset(unit->z, 0, sizeof unit->z);
    unit->on = 1;
}

static unsigned mac16_price(uint64_t operand) {
    if (operand >> 63) {
        return PRICE_VECTOR;
    }
    if (operand >> 60 == 3) { /* bytes by bytes into 16 bits */
        return PRICE_BYTE_MATRIX;
    }
    return PRICE_MATRIX;
}

/* Returns the price. */
static unsigned dispatch(amx_state *unit, amx_instruction *instruction) {
    switch (instruction->opcode) {
    case AMX_LDX:
    case AMX_LDY:
        return PRICE_LOAD_XY * move_registers(unit, instruction);
    case AMX_STX:
    case AMX_STY:
    case AMX_LDZ:
    case AMX_STZ:
        return PRICE_ROW * move_registers(unit, instruction);
    case AMX_LDZI:
    case AMX_STZI:
        move_wide_lanes(unit, instruction);
        return PRICE_ROW;
    case AMX_EXTRH:
    case AMX_EXTRV:
        amx_model_extract(unit, instruction);
        return PRICE_VECTOR;
    case AMX_MAC16:
        amx_model_mac16(unit, instruction);
        return mac16_price(instruction->operand);
    case AMX_SET_CLR:
        switch_unit(unit, instruction);
        return 0;
    case AMX_VECINT:
        amx_model_integer(unit, instruction);
        return PRICE_VECTOR;
    case AMX_MATINT:
        amx_model_integer(unit, instruction);
        return PRICE_MATRIX;
    case AMX_GENLUT:
        amx_model_genlut(unit, instruction);
        return PRICE_LUT;
    default:
        amx_model_refuse(instruction, "unknown opcode");
    }
}

void amx_model_execute(unsigned opcode, uint64_t operand) {
    amx_instruction decoded = {opcode, operand, operand}, *instruction = &decoded;
    amx_state *unit = &this_unit;
    REQUIRE(unit->on || (opcode == AMX_SET_CLR && operand == 0), "the unit is off");
    unit->quarter_cycles += dispatch(unit, instruction);
    REQUIRE(instruction->unread == 0, "a forbidden bit is set");
}

#endif
