/* Asks the CPU and the OS for the facts that cpu.h judges. */
#if defined(__APPLE__)
#define _DARWIN_C_SOURCE
#endif

#include "cpu/cpu.h"

#include <string.h>

#if defined(__x86_64__)

#include <cpuid.h>

void cpu_read_facts(cpu_facts *facts) {
    unsigned eax, ebx, ecx, edx;

    memset(facts, 0, sizeof * facts);
    if (__get_cpuid(1, &eax, &ebx, &ecx, &edx)) {
        facts->cpuid1_ecx = ecx;
    }
    if (__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx)) {
        facts->cpuid7_ebx = ebx;
        facts->cpuid7_ecx = ecx;
    }
    /* xgetbv faults unless the OS has turned it on. */
    if (facts->cpuid1_ecx & CPU_X86_OSXSAVE) {
        __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
        facts->xcr0 = eax;
    }
}

#elif defined(__aarch64__) && defined(__APPLE__)

#include <TargetConditionals.h>
#include <sys/sysctl.h>

static uint32_t sysctl_or(const char *name, uint32_t fallback) {
    uint32_t value = 0;
    size_t size = sizeof value;

    if (sysctlbyname(name, &value, &size, NULL, 0) != 0) {
        return fallback;
    }
    return value;
}

void cpu_read_facts(cpu_facts *facts) {
    memset(facts, 0, sizeof * facts);
    facts->arm_features = CPU_ARM_ASIMD | CPU_ARM_AES | CPU_ARM_PMULL;
    if (TARGET_OS_OSX) {
        /* The ABI of macOS on arm64 guarantees all that an M1 has. */
        facts->arm_features |= CPU_ARM_RDM | CPU_ARM_SHA3 | CPU_ARM_DOTPROD | CPU_ARM_SHA512 | CPU_ARM_DIT;
        /* A system that will not say counts as a virtual machine. */
        if (sysctl_or("kern.hv_vmm_present", 1) == 0) {
            facts->bare_mac = 1;
        }
        facts->apple_family = sysctl_or("hw.cpufamily", 0);
    }
}

#elif defined(__aarch64__) && defined(__linux__)

#include <sys/auxv.h>

void cpu_read_facts(cpu_facts *facts) {
    memset(facts, 0, sizeof * facts);
    facts->arm_features = (uint32_t)getauxval(AT_HWCAP);
}

#else

void cpu_read_facts(cpu_facts *facts) {
    memset(facts, 0, sizeof * facts);
}

#endif
