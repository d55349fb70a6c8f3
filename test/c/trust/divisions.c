/*
 * Shows QEMU's plugin, which cannot read registers, what an AArch64 program divides. At start-up each udiv and sdiv
 * becomes a branch to a stub, which loads from an address made of the two operands and then divides.
 */
#include <sys/mman.h>

#include "support.h"

enum { PAGE = 4096, STUB_WORDS = 10, MAX_STUBS = 4096, REACH = 1 << 16 };

extern uint32_t __executable_start[], etext[];
static uint32_t stubs[MAX_STUBS * STUB_WORDS + REACH / 4] __attribute__((aligned(PAGE)));

static uint32_t branch(const uint32_t *from, const uint32_t *to) {
    return 0x14000000 | ((uint32_t)(to - from) & 0x03ffffff);
}

static void divert(uint32_t *division, uint32_t *stub) {
    const uint32_t words[STUB_WORDS] = {
        0xa9bf47f0,                           /* stp x16, x17, [sp, #-16]! */
        0x4ac01c10 | (*division & 0x801f03e0), /* eor x16, dividend, divisor, ror #7; in their width */
        0xca508210,                           /* eor x16, x16, x16, lsr #32 */
        0xca504210,                           /* eor x16, x16, x16, lsr #16 */
        0x92403e10,                           /* and x16, x16, #REACH - 1 */
        0x10000011,                           /* adr x17, . */
        0x38706a30,                           /* ldrb w16, [x17, x16] */
        0xa8c147f0,                           /* ldp x16, x17, [sp], #16 */
        *division,
        branch(stub + STUB_WORDS - 1, division + 1),
    };
    for (size_t i = 0; i < STUB_WORDS; i++) {
        stub[i] = words[i];
    }
    *division = branch(division, stub);
}

static void protect(uint32_t *from, uint32_t *to, int rights) {
    CHECK(mprotect(from, (size_t)(to - from) * sizeof * from, rights) == 0, "mprotect failed");
}

__attribute__((constructor)) static void divert_divisions(void) {
    uint32_t *stub = stubs;
    protect(__executable_start, etext, PROT_READ | PROT_WRITE | PROT_EXEC);
    for (uint32_t *word = __executable_start; word < etext; word++) {
        if ((*word & 0x7fe0f800) == 0x1ac00800) {
            CHECK(stub < stubs + MAX_STUBS * STUB_WORDS, "too many divisions");
            divert(word, stub);
            stub += STUB_WORDS;
        }
    }
    protect(__executable_start, etext, PROT_READ | PROT_EXEC);
    protect(stubs, stubs + sizeof stubs / sizeof * stubs, PROT_READ | PROT_EXEC);
}
