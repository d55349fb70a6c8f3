/* What this CPU and this OS can run.
 *
 * Reading the facts (cpu.c) is kept apart from judging them (here), so that
 * tests can feed in the facts of any machine. All of it is baseline code.
 */
#ifndef AMXKEM_CPU_CPU_H
#define AMXKEM_CPU_CPU_H

#include <stdint.h>

#include "base/target.h"

/* Raw answers of the CPU and the OS. Whatever does not apply is 0. */
typedef struct {
    uint32_t cpuid1_ecx, cpuid7_ebx, cpuid7_ecx;
    uint32_t xcr0;          /* the register files that the OS saves */
    uint32_t arm_features;  /* the low word of Linux's AT_HWCAP, on every OS */
    uint32_t bare_mac;      /* macOS on arm64, and kern.hv_vmm_present is 0 */
    uint32_t apple_family;  /* hw.cpufamily */
} cpu_facts;

#define cpu_read_facts COMMON(cpu_read_facts)
void cpu_read_facts(cpu_facts *facts);

enum {
    CPU_AVX2 = 1 << 0,
    CPU_AVX512 = 1 << 1,
    CPU_NEON = 1 << 2,
    CPU_NEON_SHA3 = 1 << 3,
    CPU_AMX_LIKELY = 1 << 4, /* a Mac on bare metal, of whatever generation */
    CPU_AMX = 1 << 5         /* ... of a generation on which AMX is known to work */
};

#define CPU_BIT(n) (UINT32_C(1) << (n))

#define CPU_X86_OSXSAVE CPU_BIT(27)

#define CPU_ARM_ASIMD CPU_BIT(1)
#define CPU_ARM_AES CPU_BIT(3)
#define CPU_ARM_PMULL CPU_BIT(4)
#define CPU_ARM_RDM CPU_BIT(12)
#define CPU_ARM_SHA3 CPU_BIT(17)
#define CPU_ARM_DOTPROD CPU_BIT(20)
#define CPU_ARM_SHA512 CPU_BIT(21)
#define CPU_ARM_DIT CPU_BIT(24)

static inline int cpu_has_all(uint32_t bits, uint32_t wanted) {
    return (bits & wanted) == wanted;
}

static inline int cpu_runs_avx2(const cpu_facts *facts) {
    const uint32_t pclmul = CPU_BIT(1), popcnt = CPU_BIT(23), aes = CPU_BIT(25), avx = CPU_BIT(28);
    const uint32_t bmi1 = CPU_BIT(3), avx2 = CPU_BIT(5), bmi2 = CPU_BIT(8);
    const uint32_t xmm_ymm = CPU_BIT(1) | CPU_BIT(2);
    return cpu_has_all(facts->cpuid1_ecx, pclmul | popcnt | aes | CPU_X86_OSXSAVE | avx) &&
           cpu_has_all(facts->cpuid7_ebx, bmi1 | avx2 | bmi2) &&
           cpu_has_all(facts->xcr0, xmm_ymm);
}

/* The AVX-512 of Ice Lake and Zen 4. */
static inline int cpu_runs_avx512(const cpu_facts *facts) {
    const uint32_t f = CPU_BIT(16), dq = CPU_BIT(17), ifma = CPU_BIT(21), cd = CPU_BIT(28);
    const uint32_t bw = CPU_BIT(30), vl = CPU_BIT(31);
    const uint32_t vbmi = CPU_BIT(1), vbmi2 = CPU_BIT(6), gfni = CPU_BIT(8), vaes = CPU_BIT(9);
    const uint32_t vpclmul = CPU_BIT(10), vnni = CPU_BIT(11), bitalg = CPU_BIT(12), vpopcnt = CPU_BIT(14);
    const uint32_t masks_zmm = CPU_BIT(5) | CPU_BIT(6) | CPU_BIT(7);
    return cpu_runs_avx2(facts) &&
           cpu_has_all(facts->cpuid7_ebx, f | dq | ifma | cd | bw | vl) &&
           cpu_has_all(facts->cpuid7_ecx, vbmi | vbmi2 | gfni | vaes | vpclmul | vnni | bitalg | vpopcnt) &&
           cpu_has_all(facts->xcr0, masks_zmm);
}

/* No feature flag announces AMX, and a library must not probe with a signal handler. */
static inline int cpu_family_has_amx(uint32_t apple_family) {
    switch (apple_family) {
    case 0x1b588bb3: /* M1 */
    case 0xda33d83d: /* M2 */
    case 0xfa33415e: /* M3 */
    case 0x5f4dea93: /* M3 Pro */
    case 0x72015832: /* M3 Max */
    case 0x6f5129ac: /* M4 */
    case 0x17d5b93a: /* M4 Pro and Max */
        return 1;
    default:
        return 0;
    }
}

/* The CPU_* abilities of the machine that gave these facts. */
static inline uint32_t cpu_abilities(const cpu_facts *facts) {
    const uint32_t neon = CPU_ARM_ASIMD | CPU_ARM_AES | CPU_ARM_PMULL;
    const uint32_t sha3 = CPU_ARM_SHA3 | CPU_ARM_SHA512 | CPU_ARM_RDM | CPU_ARM_DOTPROD;
    uint32_t abilities = 0;

    if (cpu_runs_avx2(facts)) {
        abilities |= CPU_AVX2;
    }
    if (cpu_runs_avx512(facts)) {
        abilities |= CPU_AVX512;
    }
    if (cpu_has_all(facts->arm_features, neon)) {
        abilities |= CPU_NEON;
    }
    if (cpu_has_all(facts->arm_features, neon | sha3)) {
        abilities |= CPU_NEON_SHA3;
        /* AMX is reported to fault in macOS virtual machines and under Linux. */
        if (facts->bare_mac) {
            abilities |= CPU_AMX_LIKELY;
            if (cpu_family_has_amx(facts->apple_family)) {
                abilities |= CPU_AMX;
            }
        }
    }
    return abilities;
}

/* Whether this machine has all the given CPU_* abilities. Each call asks the OS afresh. */
static inline int cpu_can(uint32_t abilities) {
    cpu_facts facts;
    cpu_read_facts(&facts);
    return cpu_has_all(cpu_abilities(&facts), abilities);
}

/* Whether real AMX instructions are safe here: an M1 to M4, under macOS, on bare metal. */
static inline int cpu_amx_usable(void) {
    return cpu_can(CPU_AMX);
}

#endif
