/* As much of an x86-64 instruction as it takes to move it and to find its memory operand. */
#ifndef TRUST_X86_DECODE_H
#define TRUST_X86_DECODE_H

#include <stdint.h>

/* For code that runs between two steps, while the vector and mask registers belong to the stepped program. */
#define BETWEEN_STEPS __attribute__((target("general-regs-only")))

typedef enum { X86_LEGACY, X86_VEX, X86_EVEX } x86_encoding;

typedef struct {
    const uint8_t *bytes;
    const uint8_t *modrm;     /* or NULL */
    const uint8_t *immediate; /* just after the ModRM, SIB and displacement bytes */
    unsigned length;
    x86_encoding encoding;
    unsigned map, opcode;     /* map 0 has the one-byte opcodes; 1 to 3 stand for 0f, 0f38 and 0f3a */
    unsigned w, x, b;         /* the REX bits, wherever the encoding keeps them */
    unsigned vvvv, v_high, vector_bytes, mask;
    unsigned repeated, in_memory, rip_relative;
} x86_instruction;

/* Returns 0 for an instruction that compilers do not emit, such as x87 or a system call. */
BETWEEN_STEPS int x86_decode(x86_instruction *out, const uint8_t *bytes);

#endif
