/*
 * One or two states on the Armv8 SHA-3 instructions. Part of permute.c.
 *
 * A round is 66 instructions, with no move and no spill. That takes all 32 registers, assigned
 * so that the round works in place, which compilers do not find; hence assembly.
 *
 *     v0..v24    the state
 *     v25..v30   theta: the column parities C in v27, v28, v29, v30, v26, then the effects D
 *                in v25, v27, v28, v29, v30
 *     v30, v31   iota: the constants of two rounds
 *
 * Each step of rho and pi writes to the register that the step before has read. It leaves every
 * word in its final register, but for two of each row, which sit in the next row's first two (or in
 * v25 and v26). Chi then has two free registers to start a row with, and frees those of the next.
 */
#ifndef AMXKEM_KECCAK_ARM_SHA3_H
#define AMXKEM_KECCAK_ARM_SHA3_H

#include "keccak/rounds.h"

#pragma GCC diagnostic ignored "-Woverlength-strings"

#define BYTES(r) "v" #r ".16b"
#define WORDS(r) "v" #r ".2d"
#define EOR(to, a, b) "eor " BYTES(to) "," BYTES(a) "," BYTES(b) "\n"
#define EOR3(to, a, b, c) "eor3 " BYTES(to) "," BYTES(a) "," BYTES(b) "," BYTES(c) "\n"
#define PARITY(to, a, b, c, d, e) EOR3(to, a, b, c) EOR3(to, to, d, e)
#define EFFECT(to, left, right) "rax1 " WORDS(to) "," WORDS(left) "," WORDS(right) "\n"
#define TURN(to, a, effect, n) "xar " WORDS(to) "," WORDS(a) "," WORDS(effect) ",#(64-" #n ")\n"
#define CHI(to, a, b, c) "bcax " BYTES(to) "," BYTES(a) "," BYTES(c) "," BYTES(b) "\n"
#define ROW(to0, to1, b0, b1, b2, b3, b4) \
    CHI(to0, b0, b1, b2) CHI(to1, b1, b2, b3) CHI(b2, b2, b3, b4) CHI(b3, b3, b4, b0) CHI(b4, b4, b0, b1)

#define ROUND_BEFORE_IOTA \
    PARITY(27, 0, 5, 10, 15, 20) PARITY(28, 1, 6, 11, 16, 21) PARITY(29, 2, 7, 12, 17, 22) \
    PARITY(30, 3, 8, 13, 18, 23) PARITY(26, 4, 9, 14, 19, 24) \
    EFFECT(25, 26, 28) EFFECT(28, 28, 30) EFFECT(30, 30, 27) EFFECT(27, 27, 29) EFFECT(29, 29, 26) \
    EOR(0, 0, 25) \
    TURN(26, 8, 29, 55) TURN(8, 16, 27, 45) TURN(16, 7, 28, 6) TURN(7, 10, 25, 3) \
    TURN(10, 3, 29, 28) TURN(3, 18, 29, 21) TURN(18, 17, 28, 15) TURN(17, 11, 27, 10) \
    TURN(11, 9, 30, 20) TURN(9, 22, 28, 61) TURN(22, 14, 30, 39) TURN(14, 20, 25, 18) \
    TURN(20, 4, 30, 27) TURN(4, 24, 30, 14) TURN(24, 21, 27, 2) TURN(21, 5, 25, 36) \
    TURN(5, 6, 27, 44) TURN(6, 12, 28, 43) TURN(12, 13, 29, 25) TURN(13, 19, 30, 8) \
    TURN(19, 23, 29, 56) TURN(23, 15, 25, 41) TURN(15, 1, 27, 1) TURN(25, 2, 28, 62) \
    ROW(1, 2, 5, 6, 3, 4, 0) ROW(5, 6, 10, 11, 7, 8, 9) ROW(10, 11, 15, 16, 12, 13, 14) \
    ROW(15, 16, 20, 21, 17, 18, 19) ROW(20, 21, 25, 26, 22, 23, 24)

/* Three passes of eight rounds; x9 walks the constants. */
#define PERMUTE \
    "mov x9, %[iota]\n mov w10, #3\n 1:\n .rept 4\n" \
    ROUND_BEFORE_IOTA "ld2r {v30.2d, v31.2d}, [x9], #16\n" EOR(0, 0, 30) \
    ROUND_BEFORE_IOTA EOR(0, 0, 31) \
    ".endr\n subs w10, w10, #1\n b.ne 1b\n"

/* Moves the state four registers at a time, and advances the pointer. */
#define FOUR(op, type, lane, pointer, step, a, d) #op " {v" #a type "-v" #d type "}" lane ", [%[" #pointer "]], #" #step "\n"
#define MOVE(op4, op1, type, lane, pointer, step) \
    FOUR(op4, type, lane, pointer, step, 0, 3) FOUR(op4, type, lane, pointer, step, 4, 7) \
    FOUR(op4, type, lane, pointer, step, 8, 11) FOUR(op4, type, lane, pointer, step, 12, 15) \
    FOUR(op4, type, lane, pointer, step, 16, 19) FOUR(op4, type, lane, pointer, step, 20, 23) \
    #op1 " {v24" type "}" lane ", [%[" #pointer "]]\n"
#define LOAD_LOW(pointer) MOVE(ld1, ld1, ".1d", "", pointer, 32)
#define STORE_LOW(pointer) MOVE(st1, st1, ".1d", "", pointer, 32)
#define LOAD_HIGH(pointer) MOVE(ld4, ld1, ".d", "[1]", pointer, 32)
#define STORE_HIGH(pointer) MOVE(st4, st1, ".d", "[1]", pointer, 32)

#define ABSORB(a, b, c, d) FOUR(ld1, ".1d", "", in, 32, 25, 28) EOR(a, a, 25) EOR(b, b, 26) EOR(c, c, 27) EOR(d, d, 28)

#define CLOBBERS "x9", "x10", "cc", "memory", \
    "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9", "v10", "v11", "v12", "v13", "v14", "v15", \
    "v16", "v17", "v18", "v19", "v20", "v21", "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31"

NOINLINE void keccak_permute(uint8_t *to, const uint8_t *from) {
    __asm__ __volatile__(LOAD_LOW(from) PERMUTE STORE_LOW(to)
                         : [to] "+&r"(to), [from] "+&r"(from) : [iota] "r"(keccak_iota) : CLOBBERS);
}

void keccak_permute_many(uint8_t *const to[], const uint8_t *const from[], size_t count) {
    if (count == 1) {
        keccak_permute(to[0], from[0]);
        return;
    }
    const uint8_t *from0 = from[0], *from1 = from[1];
    uint8_t *to0 = to[0], *to1 = to[1];
    __asm__ __volatile__(LOAD_LOW(from0) LOAD_HIGH(from1) PERMUTE STORE_LOW(to0) STORE_HIGH(to1)
                         : [to0] "+&r"(to0), [to1] "+&r"(to1), [from0] "+&r"(from0), [from1] "+&r"(from1)
                         : [iota] "r"(keccak_iota) : CLOBBERS);
}

void keccak_permute_interleaved(uint64_t words[KECCAK_WORDS * KECCAK_WAYS]) {
    const uint64_t *from = words;
    __asm__ __volatile__(MOVE(ld1, ld1, ".2d", "", from, 64) PERMUTE MOVE(st1, st1, ".2d", "", to, 64)
                         : [to] "+&r"(words), [from] "+&r"(from) : [iota] "r"(keccak_iota) : CLOBBERS);
}

/* The state stays in registers from block to block. */
size_t keccak_absorb_blocks(uint8_t *state, size_t rate, const uint8_t *in, size_t length) {
    if (length < rate) {
        return 0;
    }
    const uint8_t *from = state, *start = in, *last = in + (length - rate);
    __asm__ __volatile__(LOAD_LOW(from)
                         "2: ldr d25, [%[in]], #8\n" EOR(0, 0, 25) ABSORB(1, 2, 3, 4) ABSORB(5, 6, 7, 8)
                         "cmp %[rate], #136\n b.lo 3f\n" ABSORB(9, 10, 11, 12) ABSORB(13, 14, 15, 16)
                         "b.eq 3f\n" ABSORB(17, 18, 19, 20)
                         "3:\n" PERMUTE "cmp %[in], %[last]\n b.ls 2b\n" STORE_LOW(to)
                         : [to] "+&r"(state), [from] "+&r"(from), [in] "+&r"(in)
                         : [iota] "r"(keccak_iota), [rate] "r"(rate), [last] "r"(last) : CLOBBERS);
    return (size_t)(in - start);
}

#endif
