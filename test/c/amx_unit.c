/*
 * Drives AMX through the instruction layer alone, so that it runs on the model, trapped, or on a chip.
 *
 *     amx_unit vectors < FILE     checks lines of `opcode operand hash`
 *     amx_unit fields             checks that named fields give the operands of those lines' layout
 *     amx_unit run OP:OPERAND...  issues instructions as given; loads and stores take an offset
 */
#include <inttypes.h>
#include <string.h>

#include "amx/amx.h"
#include "harness/check.h"

static struct {
    uint8_t x[512], y[512], z[4096], memory[256];
} ALIGNED(128) image;

static void issue(unsigned opcode, uint64_t operand) {
    static void (*const data_instructions[])(uint64_t) = {
        amx_ldx, amx_ldy, amx_stx, amx_sty, amx_ldz, amx_stz, amx_ldzi, amx_stzi, amx_extrh, amx_extrv,
        [AMX_MAC16] = amx_mac16, [AMX_VECINT] = amx_vecint, [AMX_MATINT] = amx_matint, [AMX_GENLUT] = amx_genlut
    };
    if (opcode == AMX_SET_CLR) {
        (operand ? amx_end : amx_begin)();
        return;
    }
    CHECK(opcode <= AMX_GENLUT && data_instructions[opcode], "no function for opcode %u", opcode);
    data_instructions[opcode](operand + (opcode <= AMX_STZI ? (uintptr_t)image.memory : 0));
}

/* FNV-1a of X, Y, Z and memory after one instruction on a seeded state. */
static uint64_t outcome(unsigned opcode, uint64_t operand) {
    uint64_t state = operand ^ opcode, hash = UINT64_C(0xcbf29ce484222325);
    random_fill(&state, &image, sizeof image);
    amx_begin();
    for (size_t i = 0; i < 8; i += 2) {
        amx_load_x_pair(i, &image.x[64 * i]);
        amx_load_y_pair(i, &image.y[64 * i]);
    }
    for (size_t row = 0; row < AMX_ROWS; row += 2) {
        amx_load_z_pair(row, &image.z[64 * row]);
    }
    issue(opcode, operand);
    for (size_t i = 0; i < 8; i += 2) {
        amx_store_x_pair(&image.x[64 * i], i);
        amx_store_y_pair(&image.y[64 * i], i);
    }
    for (size_t row = 0; row < AMX_ROWS; row += 2) {
        amx_store_z_pair(&image.z[64 * row], row);
    }
    amx_end();
    for (size_t i = 0; i < sizeof image; i++) {
        hash = (hash ^ ((uint8_t *)&image)[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

static void check_vectors(void) {
    char line[80];
    unsigned count = 0;
    for (; fgets(line, sizeof line, stdin); count++) {
        char *rest;
        unsigned opcode = (unsigned)strtoul(line, &rest, 10);
        uint64_t operand = strtoull(rest, &rest, 16), hash = strtoull(rest, NULL, 16);
        CHECK(outcome(opcode, operand) == hash, "wrong result for %s", line);
    }
    printf("%u\n", count);
}

#define BITS(value, lowest) ((uint64_t)(value) << (lowest))

/* Distinct values in all fields at once, against the bit positions written out a second time. */
static void check_fields(void) {
    CHECK(AMX_MAC16_OPERAND(.x = 513, .y = 7, .row = 9, .vector = 1, .skip_x = 1, .skip_z = 1, .y_byte = 1, .shift = 3,
                            .x_select = AMX_LAST, .x_n = 5, .y_select = AMX_FIRST, .y_n = 6) ==
          (BITS(1, 10) | 7 | BITS(9, 20) | BITS(1, 63) | BITS(5, 27) | BITS(1, 60) | BITS(3, 55) | BITS(3, 46) |
           BITS(5, 41) | BITS(2, 37) | BITS(6, 32)), "mac16");
    CHECK(AMX_INT_OPERAND(.x = 3, .y = 4, .row = 1, .alu = AMX_SUB_SUM, .width = AMX_16_TO_32, .shift = 7, .x_signed = 1,
                          .x_shuffle = 2, .y_shuffle = 1, .select = AMX_LAST_OR_NONE, .n = 9, .select_y = 1) ==
          (BITS(3, 10) | 4 | BITS(1, 20) | BITS(3, 47) | BITS(3, 42) | BITS(7, 58) | BITS(1, 63) | BITS(2, 29) |
           BITS(1, 27) | BITS(5, 38) | BITS(9, 32) | BITS(1, 25)), "matint");
    CHECK(AMX_INT_OPERAND(.indexed = 1, .index_file = AMX_FILE_Y, .table = 5, .y_signed = 1) ==
          (BITS(1, 53) | BITS(1, 47) | BITS(5, 49) | BITS(1, 26)), "indexed");
    CHECK(AMX_SHIFT_OPERAND(.row = 3, .width = AMX_SHIFT_32, .shift = 2, .round = 1, .clamp_signed = 1) ==
          (BITS(3, 20) | BITS(4, 42) | BITS(4, 47) | BITS(2, 58) | BITS(1, 29) | BITS(1, 26)), "shift");
    CHECK(AMX_EXTRACT_OPERAND(.from = 6, .file = AMX_FILE_Y, .to = 70, .width = AMX_EXTRACT_32_TO_16, .shift = 4, .clamp = 1,
                              .z_signed = 1) ==
          (BITS(6, 20) | BITS(1, 10) | 70 | BITS(9, 11) | BITS(1, 26) | BITS(4, 58) | BITS(1, 55) | BITS(1, 57)), "extrh");
    CHECK(AMX_LUT_OPERAND(.mode = AMX_LOOKUP_8_BY_4, .source = 9, .table_file = AMX_FILE_Y, .table = 6, .to_z = 1, .to = 33) ==
          (BITS(13, 53) | 9 | BITS(1, 59) | BITS(6, 60) | BITS(1, 26) | BITS(33, 20)), "genlut");
}

int main(int argc, char **argv) {
    CHECK(argc > 1, "usage: amx_unit vectors | fields | run OP:OPERAND...");
    if (strcmp(argv[1], "vectors") == 0) {
        check_vectors();
    } else if (strcmp(argv[1], "fields") == 0) {
        check_fields();
    }
    for (int i = 2; i < argc; i++) {
        char *rest;
        unsigned opcode = (unsigned)strtoul(argv[i], &rest, 10);
        issue(opcode, strtoull(rest + 1, NULL, 16));
    }
    return 0;
}
