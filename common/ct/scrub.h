/*
 * Wipes what C cannot name: scratch registers, and the dead stack where callees spilled.
 *
 * SCRUB_STACK is assembly because a C function's own frame would shield the topmost bytes.
 * It moves the stack pointer down as it writes, so it meets a guard page like any callee,
 * and may only be used in a function that makes calls (a leaf may keep data in the red zone).
 */
#ifndef AMXKEM_CT_SCRUB_H
#define AMXKEM_CT_SCRUB_H

#include "base/compiler.h"
#include "ct/ct.h"

#if AMXKEM_GNU_C && defined(__x86_64__)

#define SCRUB_XMM_0_TO_15 "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", \
    "xmm8", "xmm9", "xmm10", "xmm11", "xmm12", "xmm13", "xmm14", "xmm15"

#if AMXKEM_AVX2 || defined(__AVX__)
#define SCRUB_VECTORS "vzeroupper\n.irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\n" \
    "vpxor %%xmm\\n, %%xmm\\n, %%xmm\\n\n.endr\n"
#define SCRUB_128_BYTES "vpxor %%xmm0, %%xmm0, %%xmm0\n.irp n,0,32,64,96\nvmovdqu %%ymm0, \\n(%%rsp)\n.endr\n"
#else
#define SCRUB_VECTORS ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15\npxor %%xmm\\n, %%xmm\\n\n.endr\n"
#define SCRUB_128_BYTES "pxor %%xmm0, %%xmm0\n.irp n,0,16,32,48,64,80,96,112\nmovdqu %%xmm0, \\n(%%rsp)\n.endr\n"
#endif

static ALWAYS_INLINE void scrub_registers(void) {
    __asm__ __volatile__(SCRUB_VECTORS ".irp r,eax,ecx,edx,esi,edi,r8d,r9d,r10d,r11d\nxor %%\\r, %%\\r\n.endr"
                         : : : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "cc", SCRUB_XMM_0_TO_15);
    #if AMXKEM_AVX512 || defined(__AVX512VL__)
    __asm__ __volatile__(".irp n,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
                         "vpxord %%xmm\\n, %%xmm\\n, %%xmm\\n\n.endr\n"
                         ".irp n,0,1,2,3,4,5,6,7\nkxorw %%k\\n, %%k\\n, %%k\\n\n.endr" /* clears all 64 bits */
                         : : : "xmm16", "xmm17", "xmm18", "xmm19", "xmm20", "xmm21", "xmm22", "xmm23",
                         "xmm24", "xmm25", "xmm26", "xmm27", "xmm28", "xmm29", "xmm30", "xmm31",
                         "k0", "k1", "k2", "k3", "k4", "k5", "k6", "k7");
    #endif
}

#define SCRUB_STACK(bytes) do { \
        size_t scrub_left = (bytes), scrub_top; \
        __asm__ __volatile__("mov %%rsp, %1\n1: sub $128, %%rsp\n" SCRUB_128_BYTES "sub $128, %0\nja 1b\nmov %1, %%rsp" \
                             : "+r"(scrub_left), "=&r"(scrub_top) : : "xmm0", "cc", "memory"); \
    } while (0)

#elif AMXKEM_GNU_C && defined(__aarch64__)

/*
 * v8 to v15 need nothing: a callee that uses one reloads its low half, which clears the high one.
 * x18 is scratch on Linux, but macOS, Android and -ffixed-x18 reserve it, and no macro tells of the last.
 * So the compiler names it: where x18 is scratch, it is the only such register left for `spare`.
 */
static ALWAYS_INLINE void scrub_registers(void) {
    uint64_t spare;
    __asm__ __volatile__(".irp n,0,1,2,3,4,5,6,7,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
                         "movi v\\n\\().2d, #0\n.endr\n"
                         ".irp n,0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17\nmov x\\n, #0\n.endr\nmov %0, #0"
                         : "=r"(spare) : : "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v16", "v17", "v18", "v19",
                         "v20", "v21", "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31",
                         "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12",
                         "x13", "x14", "x15", "x16", "x17");
}

#define SCRUB_STACK(bytes) do { \
        size_t scrub_left = (bytes), scrub_top; \
        __asm__ __volatile__("mov %1, sp\nmovi v0.2d, #0\n1:\n.rept 8\nstp q0, q0, [sp, #-32]!\n.endr\n" \
                             "subs %0, %0, #256\nb.hi 1b\nmov sp, %1" \
                             : "+r"(scrub_left), "=&r"(scrub_top) : : "v0", "cc", "memory"); \
    } while (0)

#else

static inline void scrub_registers(void) {
}

/* The best that C can do: one frame of 1 KiB after another. */
static inline void scrub_frames(size_t bytes) {
    uint8_t frame[1024];
    if (bytes > sizeof frame) {
        scrub_frames(bytes - sizeof frame);
    }
    ct_wipe(frame, sizeof frame);
}

static inline void scrub_stack(size_t bytes) {
    void (*volatile not_inlined)(size_t) = scrub_frames;
    not_inlined(bytes);
}

#define SCRUB_STACK(bytes) scrub_stack(bytes)

#endif
#endif
