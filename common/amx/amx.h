/*
 * AMX's instructions as C functions, on the chip or on the model:
 *
 *     amx_outer_add(AMX_EVEN_ROWS, amx_x(0), amx_y(3));
 *     amx_vecint(AMX_INT_OPERAND(.x = amx_x(1), .row = 5, .alu = AMX_SUB_SUM));
 *
 * All of them must run between amx_begin and amx_end. Call no foreign code in between.
 */
#ifndef AMXKEM_AMX_AMX_H
#define AMXKEM_AMX_AMX_H

#include "amx/operands.h"

#if AMXKEM_AMX_NATIVE

/* The word is 0x00201000 | opcode << 5 | register. The assembler finds the register's number from its name. */
#define AMX_WORD(opcode) \
    ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30\n" \
    ".ifc %0,x\\n\n.inst 0x00201000 + (" #opcode " << 5) + \\n\n.endif\n.endr"
#define AMX_COMPUTE(opcode, operand) __asm__ __volatile__(AMX_WORD(opcode) : : "r"((uint64_t)(operand)))
#define AMX_TRANSFER(opcode, operand) __asm__ __volatile__(AMX_WORD(opcode) : : "r"((uint64_t)(operand)) : "memory")
/* Apple's own code puts three nops before set and clr. */
#define AMX_SWITCH(off) __asm__ __volatile__("nop\nnop\nnop\n.inst 0x00201000 + (17 << 5) + " #off : : : "memory")

#else

#include "amx/model.h"

#define AMX_COMPUTE(opcode, operand) amx_model_execute(opcode, operand)
#define AMX_TRANSFER(opcode, operand) amx_model_execute(opcode, operand)
#define AMX_SWITCH(off) amx_model_execute(AMX_SET_CLR, off)

#endif

/* One function for each opcode, taking an operand from operands.h. */

static ALWAYS_INLINE void amx_ldx(uint64_t operand) {
    AMX_TRANSFER(0, operand);
}

static ALWAYS_INLINE void amx_ldy(uint64_t operand) {
    AMX_TRANSFER(1, operand);
}

static ALWAYS_INLINE void amx_stx(uint64_t operand) {
    AMX_TRANSFER(2, operand);
}

static ALWAYS_INLINE void amx_sty(uint64_t operand) {
    AMX_TRANSFER(3, operand);
}

static ALWAYS_INLINE void amx_ldz(uint64_t operand) {
    AMX_TRANSFER(4, operand);
}

static ALWAYS_INLINE void amx_stz(uint64_t operand) {
    AMX_TRANSFER(5, operand);
}

static ALWAYS_INLINE void amx_ldzi(uint64_t operand) {
    AMX_TRANSFER(6, operand);
}

static ALWAYS_INLINE void amx_stzi(uint64_t operand) {
    AMX_TRANSFER(7, operand);
}

static ALWAYS_INLINE void amx_extrh(uint64_t operand) {
    AMX_COMPUTE(8, operand);
}

static ALWAYS_INLINE void amx_extrv(uint64_t operand) {
    AMX_COMPUTE(9, operand);
}

static ALWAYS_INLINE void amx_mac16(uint64_t operand) {
    AMX_COMPUTE(14, operand);
}

static ALWAYS_INLINE void amx_vecint(uint64_t operand) {
    AMX_COMPUTE(18, operand);
}

static ALWAYS_INLINE void amx_matint(uint64_t operand) {
    AMX_COMPUTE(20, operand);
}

static ALWAYS_INLINE void amx_genlut(uint64_t operand) {
    AMX_COMPUTE(22, operand);
}

/* A register or row moves 64 bytes at any alignment; a pair moves 128, aligned to 128. */

static ALWAYS_INLINE void amx_load_x(size_t index, const void *in) {
    amx_ldx(amx_memory_operand(in, index));
}

static ALWAYS_INLINE void amx_store_x(void *out, size_t index) {
    amx_stx(amx_memory_operand(out, index));
}

static ALWAYS_INLINE void amx_load_x_pair(size_t index, const void *in) {
    amx_ldx(amx_memory_operand(in, index) + AMX_MEMORY_PAIR);
}

static ALWAYS_INLINE void amx_store_x_pair(void *out, size_t index) {
    amx_stx(amx_memory_operand(out, index) + AMX_MEMORY_PAIR);
}

static ALWAYS_INLINE void amx_load_y(size_t index, const void *in) {
    amx_ldy(amx_memory_operand(in, index));
}

static ALWAYS_INLINE void amx_store_y(void *out, size_t index) {
    amx_sty(amx_memory_operand(out, index));
}

static ALWAYS_INLINE void amx_load_y_pair(size_t index, const void *in) {
    amx_ldy(amx_memory_operand(in, index) + AMX_MEMORY_PAIR);
}

static ALWAYS_INLINE void amx_store_y_pair(void *out, size_t index) {
    amx_sty(amx_memory_operand(out, index) + AMX_MEMORY_PAIR);
}

static ALWAYS_INLINE void amx_load_z(size_t row, const void *in) {
    amx_ldz(amx_memory_operand(in, row));
}

static ALWAYS_INLINE void amx_store_z(void *out, size_t row) {
    amx_stz(amx_memory_operand(out, row));
}

static ALWAYS_INLINE void amx_load_z_pair(size_t row, const void *in) {
    amx_ldz(amx_memory_operand(in, row) + AMX_MEMORY_PAIR);
}

static ALWAYS_INLINE void amx_store_z_pair(void *out, size_t row) {
    amx_stz(amx_memory_operand(out, row) + AMX_MEMORY_PAIR);
}

/* Lanes 16 half to 16 half + 15, in order, of the 32 wide lanes that rows 2 pair and 2 pair + 1 share. */
static ALWAYS_INLINE void amx_load_z_wide(size_t pair, size_t half, const void *in) {
    amx_ldzi(amx_memory_operand(in, 2 * pair + half));
}

static ALWAYS_INLINE void amx_store_z_wide(void *out, size_t pair, size_t half) {
    amx_stzi(amx_memory_operand(out, 2 * pair + half));
}

static ALWAYS_INLINE void amx_copy_y_to_x(size_t x_index, size_t y_index) {
    amx_extrh(amx_field(1, 27) + amx_field(y_index, 20) + amx_field(x_index, 16));
}

static ALWAYS_INLINE void amx_copy_x_to_y(size_t y_index, size_t x_index) {
    amx_extrv(amx_field(1, 27) + amx_field(x_index, 20) + amx_field(y_index, 6));
}

/* Z[2j + rows][i] += x[i] y[j], on 16-bit lanes. */
static ALWAYS_INLINE void amx_outer_add(enum amx_rows rows, size_t x, size_t y) {
    amx_mac16(AMX_MAC16_OPERAND(.x = x, .y = y, .row = rows));
}

/* Z[2j + rows][i] = x[i] y[j]. */
static ALWAYS_INLINE void amx_outer_set(enum amx_rows rows, size_t x, size_t y) {
    amx_mac16(AMX_MAC16_OPERAND(.x = x, .y = y, .row = rows, .skip_z = 1));
}

/* Z[2j + rows][i] -= x[i] y[j]. */
static ALWAYS_INLINE void amx_outer_sub(enum amx_rows rows, size_t x, size_t y) {
    amx_matint(AMX_INT_OPERAND(.x = x, .y = y, .row = rows, .alu = AMX_SUB_PRODUCT));
}

/* Z[row][i] += x[i]. */
static ALWAYS_INLINE void amx_row_add_x(size_t row, size_t x) {
    amx_mac16(AMX_MAC16_OPERAND(.vector = 1, .x = x, .row = row, .skip_y = 1));
}

static ALWAYS_INLINE void amx_row_add_y(size_t row, size_t y) {
    amx_mac16(AMX_MAC16_OPERAND(.vector = 1, .y = y, .row = row, .skip_x = 1));
}

static ALWAYS_INLINE void amx_row_to_x(size_t x, size_t row) {
    amx_extrh(AMX_EXTRACT_OPERAND(.from = row, .file = AMX_FILE_X, .to = x, .width = AMX_EXTRACT_16));
}

static ALWAYS_INLINE void amx_row_to_y(size_t y, size_t row) {
    amx_extrh(AMX_EXTRACT_OPERAND(.from = row, .file = AMX_FILE_Y, .to = y, .width = AMX_EXTRACT_16));
}

static ALWAYS_INLINE void amx_zero_z(void) {
    amx_mac16(AMX_MAC16_OPERAND(.wide = 1, .skip_x = 1, .skip_y = 1, .skip_z = 1));
}

/* Turns the unit on, with X, Y and Z zero. It must be off, and the thread outside SME's streaming mode. */
static ALWAYS_INLINE void amx_begin(void) {
    AMX_SWITCH(0);
}

/* Wipes X, Y and Z, which clr does not promise, and turns the unit off. */
static ALWAYS_INLINE void amx_end(void) {
    static const ALIGNED(128) uint8_t zeros[2 * AMX_REGISTER_BYTES] = {0};
    amx_zero_z();
    UNROLL
    for (size_t index = 0; index < 8; index += 2) {
        amx_load_x_pair(index, zeros);
        amx_load_y_pair(index, zeros);
    }
    AMX_SWITCH(1);
}

#endif
