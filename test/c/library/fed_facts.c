/* Stands in for common/cpu/cpu.c: the facts are the seven numbers in the environment variable FACTS. */
#define AMXKEM_PREFIX amxkem_internal_
#include "cpu/cpu.h"
#include "harness/check.h"

void cpu_read_facts(cpu_facts *facts) {
    const char *text = getenv("FACTS");
    CHECK(text && sscanf(text, "%u %u %u %u %u %u %u", &facts->cpuid1_ecx, &facts->cpuid7_ebx, &facts->cpuid7_ecx,
                         &facts->xcr0, &facts->arm_features, &facts->bare_mac, &facts->apple_family) == 7, "bad FACTS");
}
