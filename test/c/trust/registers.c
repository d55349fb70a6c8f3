#include "registers.h"

#include <string.h>

#include "base/target.h"
#include "support.h"

/* A row for each register, by its number in the architecture. The assembly has these offsets. */
enum { GENERAL, VECTOR, MASK, FILES, ROWS = 32, ROW_BYTES = 64 };
static uint8_t saved[FILES][ROWS][ROW_BYTES];

/* The address of `saved` takes the one register whose value is known: that of the function's result. */
#if defined(__x86_64__)

#if AMXKEM_AVX512
#define SAVE_VECTORS ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n" \
    "vmovdqu64 %%zmm\\n, 2048+64*\\n(%0)\n.endr\n.irp n,0,1,2,3,4,5,6,7\nkmovq %%k\\n, 4096+64*\\n(%0)\n.endr"
#elif AMXKEM_AVX2
#define SAVE_VECTORS ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\nvmovdqu %%ymm\\n, 2048+64*\\n(%0)\n.endr"
#else
#define SAVE_VECTORS ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\nmovdqu %%xmm\\n, 2048+64*\\n(%0)\n.endr"
#endif

void save_registers(void) {
    __asm__ __volatile__("mov %%rcx, 64*1(%0)\nmov %%rdx, 64*2(%0)\nmov %%rsi, 64*6(%0)\nmov %%rdi, 64*7(%0)\n"
                         ".irp n,8,9,10,11\nmov %%r\\n, 64*\\n(%0)\n.endr\n" SAVE_VECTORS : : "a"(saved) : "memory");
}

#else

/* v8 to v15 too: a callee restores only their low halves. */
void save_registers(void) {
    register void *rows __asm__("x0") = saved;
    __asm__ __volatile__(".irp n,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18\nstr x\\n, [%0, #64*\\n]\n.endr\n"
                         ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
                         "str q\\n, [%0, #2048+64*\\n]\n.endr" : : "r"(rows) : "memory");
}

#endif

void compare_registers(unsigned run) {
    static const char *const names[FILES] = {"general", "vector", "mask"};
    static uint8_t reference[FILES][ROWS][ROW_BYTES];
    if (run == 0) {
        memcpy(reference, saved, sizeof saved);
    }
    for (unsigned file = 0; file < FILES; file++) {
        for (unsigned row = 0; row < ROWS; row++) {
            if (memcmp(saved[file][row], reference[file][row], ROW_BYTES) != 0) {
                FINDING("run %u leaves other bits in %s register %u", run, names[file], row);
            }
        }
    }
}
