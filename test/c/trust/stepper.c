/* Displaced stepping, as debuggers do it: each instruction runs from a copy, and the stepper follows the branches.
 *
 * The trap flag costs 12 microseconds a step in a virtual machine, which is hours for FrodoKEM at -O0. Here the
 * copies of a basic block stand in a row, each behind a few instructions that write its address and mask to a log.
 * Those change no flag, no register and no byte of the stepped program's stack. */
#define _GNU_SOURCE
#include "stepper.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "x86_decode.h"

enum { RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, REGISTERS = 16 };
enum { STORE = 0x89, LOAD = 0x8b, LEA = 0x8d };
enum { BLOCK_INSTRUCTIONS = 64, WORDS_PER_INSTRUCTION = 17, BYTES_PER_INSTRUCTION = 128, CAPACITY = 1 << 21, BUCKETS = 1 << 16 };

typedef struct block {
    uint64_t address;
    const uint8_t *code;
    site *sites; /* one for each word that the block logs, then one for its last instruction */
    unsigned words, instructions;
    struct block *next_in_bucket;
} block;

site_list stepper_sites;

/* Everything that the copies address lies in the first 2 GiB. */
static uint8_t code[1 << 26] __attribute__((aligned(4096)));
static volatile uint64_t log_words[BLOCK_INSTRUCTIONS * WORDS_PER_INSTRUCTION];
static volatile uint64_t guest[REGISTERS], guest_flags, guest_pc, host[REGISTERS], spare, entry;

static site sites[CAPACITY];
static block blocks[CAPACITY / 4], *buckets[BUCKETS];
static size_t site_count, block_count;
static volatile uint8_t *cursor; /* volatile: a call to memcpy would use vector registers */
static uint64_t enter, leave;

BETWEEN_STEPS static void emit(uint64_t value, unsigned bytes) {
    for (unsigned i = 0; i < bytes; i++) {
        *cursor++ = (uint8_t)(value >> 8 * i);
    }
}

BETWEEN_STEPS static void emit_copy(const uint8_t *from, const uint8_t *to) {
    while (from < to) {
        *cursor++ = *from++;
    }
}

/* The ModRM, SIB and displacement of an absolute address. */
BETWEEN_STEPS static void emit_absolute(unsigned reg, const volatile void *address) {
    emit(0x2504 | (reg & 7) << 3, 2);
    emit((uintptr_t)address, 4);
}

BETWEEN_STEPS static void emit_move(unsigned direction, unsigned reg, const volatile void *address) {
    emit(0x48 | reg >> 3 << 2 | direction << 8, 2);
    emit_absolute(reg, address);
}

BETWEEN_STEPS static void emit_leave(void) {
    emit(0xe9, 1); /* jmp */
    emit(leave - ((uintptr_t)cursor + 4), 4);
}

enum { LEAVE_FOR_BYTES = 17 };
BETWEEN_STEPS static void emit_leave_for(uint64_t pc) {
    emit(0xc748, 2); /* mov qword [guest_pc], pc */
    emit_absolute(0, &guest_pc);
    emit(pc, 4);
    emit_leave();
}

BETWEEN_STEPS static int64_t read_signed(const uint8_t *from, const uint8_t *to) {
    int64_t value = to[-1] & 0x80 ? -1 : 0;
    while (to > from) {
        value = value * 256 + *--to;
    }
    return value;
}

BETWEEN_STEPS static uint64_t after(const x86_instruction *in) {
    return (uintptr_t)in->bytes + in->length;
}

BETWEEN_STEPS static uint64_t rip_relative_address(const x86_instruction *in) {
    return after(in) + (uint64_t)read_signed(in->modrm + 1, in->immediate);
}

BETWEEN_STEPS static int is_gather_or_scatter(const x86_instruction *in) {
    return in->encoding != X86_LEGACY && in->map == 2 && (in->opcode >> 2 == 0x90 >> 2 || in->opcode >> 2 == 0xa0 >> 2);
}

/* Writes the operand's address (LEA) or its value (LOAD), of 64 bits if `wide` and else 32, to `to`, by way of rax.
 * EVEX scales a short displacement and this does not: the address is off by a constant, the same in every run. */
BETWEEN_STEPS static void emit_operand(unsigned opcode, unsigned wide, const x86_instruction *in, const volatile void *to) {
    unsigned rex = 0x40 | wide << 3;
    emit_move(STORE, RAX, &spare);
    if (in->rip_relative) {
        emit(rex | opcode << 8, 2);
        emit_absolute(RAX, (const void *)(uintptr_t)rip_relative_address(in));
    } else if (is_gather_or_scatter(in)) {
        emit(rex | in->b | opcode << 8 | (in->modrm[0] & 0xc7U) << 16 | (0x20 | (in->modrm[1] & 7U)) << 24, 4); /* the base alone */
        emit_copy(in->modrm + 2, in->immediate);
    } else {
        emit(rex | in->x << 1 | in->b | opcode << 8 | (in->modrm[0] & 0xc7U) << 16, 3);
        emit_copy(in->modrm + 1, in->immediate);
    }
    emit_move(STORE, RAX, to);
    emit_move(LOAD, RAX, &spare);
}

BETWEEN_STEPS static void add_site(const x86_instruction *in) {
    site *s = &sites[site_count++];
    s->address = (uintptr_t)in->bytes;
    SITE_APPEND(stepper_sites, s);
}

/* Reserves words of the log for this instruction. */
BETWEEN_STEPS static volatile uint64_t *reserve(block *b, const x86_instruction *in, unsigned words) {
    for (unsigned i = 0; i < words; i++) {
        add_site(in);
    }
    b->words += words;
    return &log_words[b->words - words];
}

BETWEEN_STEPS static void log_vector(block *b, const x86_instruction *in, unsigned reg, unsigned bytes) {
    emit(0x7f48fe6162U | (~reg >> 3 & 1) << 15 | (~reg >> 4 & 1) << 12, 5); /* vmovdqu64 [log], zmm */
    emit_absolute(reg, reserve(b, in, bytes / 8));
}

BETWEEN_STEPS static void log_memory_operand(block *b, const x86_instruction *in) {
    unsigned opcode = in->opcode;
    if (in->map == 0 && ((opcode | 1) == 0xa5 || (opcode | 1) == 0xab)) { /* movs, stos */
        emit_move(STORE, RDI, reserve(b, in, 1));
        if (opcode < 0xaa) {
            emit_move(STORE, RSI, reserve(b, in, 1));
        }
        if (in->repeated) {
            emit_move(STORE, RCX, reserve(b, in, 1));
        }
    }
    if (!in->in_memory || (in->map == 0 && opcode == LEA) || (in->map == 1 && opcode == 0x1f /* nop */)) {
        return;
    }
    if (!in->rip_relative) {
        emit_operand(LEA, 1, in, reserve(b, in, 1));
    }
    if (in->mask) {
        emit(0x91f8e1c4, 4); /* kmovq [log], k */
        emit_absolute(in->mask, reserve(b, in, 1));
    }
    if (is_gather_or_scatter(in)) {
        unsigned halved = in->w && opcode % 2 == 0; /* 32-bit indices of 64-bit lanes */
        log_vector(b, in, (in->modrm[1] >> 3 & 7) | in->x << 3 | in->v_high << 4, in->vector_bytes >> halved);
    }
    if (in->encoding == X86_VEX && in->map == 2 && (is_gather_or_scatter(in) || opcode >> 2 == 0x2c >> 2 || (opcode | 2) == 0x8e)) {
        log_vector(b, in, in->vvvv, in->vector_bytes); /* AVX2 keeps a mask in a vector */
    }
}

/* A division's time depends on its operands. */
BETWEEN_STEPS static void log_division(block *b, const x86_instruction *in) {
    if (in->map == 0 && (in->opcode | 1) == 0xf7 && (*in->modrm >> 3 & 7) >= 6) {
        emit_move(STORE, RAX, reserve(b, in, 1));
        emit_operand(LOAD, in->w, in, reserve(b, in, 1));
    }
}

/* If the instruction transfers control, emits code that hands its target to the stepper, and returns 1. */
BETWEEN_STEPS static int emit_transfer(const x86_instruction *in) {
    unsigned opcode = in->map << 8 | in->opcode, extension = in->modrm ? *in->modrm >> 3 & 7 : 0;
    int conditional = opcode >> 4 == 0x07 || opcode >> 4 == 0x18;
    int indirect = opcode == 0xff && (extension == 2 || extension == 4);
    if (in->encoding != X86_LEGACY || !(conditional || indirect || opcode == 0xc3 || opcode == 0xe8 || (opcode | 2) == 0xeb)) {
        return 0;
    }
    if (conditional) {
        emit(0x70 | (opcode & 15) | LEAVE_FOR_BYTES << 8, 2);
        emit_leave_for(after(in));
    } else if (indirect) {
        emit_operand(LOAD, 1, in, &guest_pc);
    } else if (opcode == 0xc3) {
        emit(0x8f, 1); /* ret: pop [guest_pc] */
        emit_absolute(0, &guest_pc);
    }
    if (opcode == 0xe8 || (indirect && extension == 2)) {
        emit(0x68 | after(in) << 8, 5); /* call: push the original return address */
    }
    if (indirect || opcode == 0xc3) {
        emit_leave();
    } else {
        emit_leave_for(after(in) + (uint64_t)read_signed(in->immediate, in->bytes + in->length));
    }
    return 1;
}

BETWEEN_STEPS static void emit_displaced(const x86_instruction *in) {
    uint64_t end = (uintptr_t)cursor + in->length;
    emit_copy(in->bytes, in->rip_relative ? in->modrm + 1 : in->immediate);
    if (in->rip_relative) {
        emit(rip_relative_address(in) - end, 4);
    }
    emit_copy(in->immediate, in->bytes + in->length);
}

BETWEEN_STEPS static void give_up(const char *reason, uint64_t pc) {
    fprintf(stderr, "stepper: %s at 0x%" PRIx64 "\n", reason, pc);
    exit(2);
}

BETWEEN_STEPS static void translate(block *b, uint64_t pc) {
    x86_instruction in;
    b->address = pc;
    b->code = (const uint8_t *)(uintptr_t)cursor;
    b->sites = &sites[site_count];
    for (;;) {
        if (site_count + WORDS_PER_INSTRUCTION >= CAPACITY || block_count >= CAPACITY / 4 || cursor + BYTES_PER_INSTRUCTION > code + sizeof code) {
            give_up("out of room", pc);
        }
        if (pc >> 31 || !x86_decode(&in, (const uint8_t *)(uintptr_t)pc)) {
            give_up("cannot step the instruction", pc);
        }
        b->instructions++;
        log_memory_operand(b, &in);
        log_division(b, &in);
        if (emit_transfer(&in)) {
            break;
        }
        emit_displaced(&in);
        pc = after(&in);
        if (b->instructions == BLOCK_INSTRUCTIONS) {
            emit_leave_for(pc);
            break;
        }
    }
    add_site(&in);
}

BETWEEN_STEPS static const block *block_at(uint64_t pc) {
    block **link = &buckets[pc % BUCKETS];
    while (*link && (*link)->address != pc) {
        link = &(*link)->next_in_bucket;
    }
    if (!*link) {
        *link = &blocks[block_count++];
        translate(*link, pc);
    }
    return *link;
}

static void emit_switch(volatile uint64_t *from, volatile uint64_t *to) {
    for (unsigned r = 0; r < REGISTERS; r++) {
        emit_move(STORE, r, &from[r]);
    }
    for (unsigned r = 0; r < REGISTERS; r++) {
        emit_move(LOAD, r, &to[r]);
    }
}

/* `enter` is a function that runs the block at `entry`; the block returns from it by a jump to `leave`. */
static void emit_enter_and_leave(void) {
    if (mprotect(code, sizeof code, PROT_READ | PROT_WRITE | PROT_EXEC)) {
        give_up("no executable memory", (uintptr_t)code);
    }
    cursor = code;
    enter = (uintptr_t)cursor;
    emit(0xff, 1); /* push [guest_flags] */
    emit_absolute(6, &guest_flags);
    emit(0x9d, 1); /* popf */
    emit_switch(host, guest);
    emit(0xff, 1); /* jmp [entry] */
    emit_absolute(4, &entry);

    leave = (uintptr_t)cursor;
    emit_switch(guest, host);
    emit(0x8f9c, 2); /* pushf; pop [guest_flags] */
    emit_absolute(0, &guest_flags);
    emit(0xc3, 1); /* ret */
}

BETWEEN_STEPS static void run(void (*function)(void), uint8_t *stack_top, void (*visit)(const block *)) {
    if (!cursor) {
        emit_enter_and_leave();
    }
    for (unsigned r = 0; r < REGISTERS; r++) {
        guest[r] = 0;
    }
    guest[RSP] = (uintptr_t)stack_top - 8;
    *(uint64_t *)(uintptr_t)guest[RSP] = 0; /* the return address that ends the run */
    guest_flags = 0;
    for (guest_pc = (uintptr_t)function; guest_pc;) {
        const block *b = block_at(guest_pc);
        entry = (uintptr_t)b->code;
        ((void (*)(void))enter)();
        visit(b);
    }
}

BETWEEN_STEPS static void absorb_log(const block *b) {
    for (unsigned i = 0; i < b->words; i++) {
        SITE_ABSORB(&b->sites[i], log_words[i]);
    }
    SITE_ABSORB(&b->sites[b->words], guest_pc ^ guest[RSP] << 32); /* rsp is the address of push, pop, call and ret */
}

void stepper_run(void (*function)(void), uint8_t *stack_top) {
    run(function, stack_top, absorb_log);
}

/* The check of the stepper itself. */

static volatile struct {
    uint64_t hash, count, last_pc, start, entry_sp;
} seen;

BETWEEN_STEPS static void see(uint64_t pc) {
    if (pc != seen.last_pc) { /* a repeated string instruction traps more than once */
        SITE_ABSORB(&seen, pc);
        seen.count++;
    }
    seen.last_pc = pc;
}

BETWEEN_STEPS static void see_block(const block *b) {
    x86_instruction in;
    uint64_t pc = b->address;
    for (unsigned i = 0; i < b->instructions; i++, pc = after(&in)) {
        x86_decode(&in, (const uint8_t *)(uintptr_t)pc);
        see(pc);
    }
}

enum { TRAP_FLAG = 0x100 };

/* raise(SIGTRAP) sets the flag; the return from the function at seen.start clears it. */
static void on_trap(int signal, siginfo_t *info, void *context) {
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    uint64_t pc = (uint64_t)registers[REG_RIP], sp = (uint64_t)registers[REG_RSP];
    (void)signal, (void)info;
    if (pc == seen.start) {
        seen.entry_sp = sp;
    }
    registers[REG_EFL] |= TRAP_FLAG;
    if (sp <= seen.entry_sp) {
        see(pc);
    } else if (seen.entry_sp) {
        registers[REG_EFL] &= ~TRAP_FLAG;
    }
}

uint64_t stepper_agrees_with_trap_flag(void (*function)(void), uint8_t *stack_top) {
    struct sigaction action = {.sa_sigaction = on_trap, .sa_flags = SA_SIGINFO};
    static ucontext_t caller, callee;
    seen.hash = seen.count = seen.entry_sp = 0;
    run(function, stack_top, see_block);
    uint64_t hash = seen.hash, count = seen.count;

    /* On the same stack, as memcpy chooses its path by the addresses. */
    seen.hash = seen.count = 0;
    seen.start = (uintptr_t)function;
    getcontext(&callee);
    callee.uc_stack.ss_sp = stack_top - 4096;
    callee.uc_stack.ss_size = 4096 + 16; /* makecontext keeps 16 bytes for itself */
    callee.uc_link = &caller;
    makecontext(&callee, function, 0);
    sigaction(SIGTRAP, &action, NULL);
    raise(SIGTRAP);
    swapcontext(&caller, &callee);
    return seen.hash == hash && seen.count == count ? count : 0;
}
