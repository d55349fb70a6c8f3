/* Arm's data-independent timing bit. On M3 it also stops the prefetcher that GoFetch uses. */
#ifndef AMXKEM_CT_DIT_H
#define AMXKEM_CT_DIT_H

#include "base/compiler.h"

#if AMXKEM_GNU_C && defined(__aarch64__) && (defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__) || defined(__linux__))

#ifdef __linux__
#include <sys/auxv.h>
#endif

#define DIT_BIT (UINT64_C(1) << 24) /* in the DIT register and, as it happens, in Linux's AT_HWCAP */

static inline int dit_available(void) {
    #ifdef __linux__
    return (getauxval(AT_HWCAP) & DIT_BIT) != 0;
    #else
    return 1; /* every arm64 Mac */
    #endif
}

/* Returns 1 if this call set the bit. The register goes by its number, which any assembler takes. */
static inline int dit_turn_on(void) {
    uint64_t state;
    if (!dit_available()) {
        return 0;
    }
    __asm__ __volatile__("mrs %0, s3_3_c4_c2_5" : "=r"(state));
    if (state & DIT_BIT) {
        return 0;
    }
    /* The barriers keep later instructions from running ahead under the old setting. */
    __asm__ __volatile__("msr s3_3_c4_c2_5, %0\ndsb nsh\nisb" : : "r"(DIT_BIT) : "memory");
    return 1;
}

/* Only where the bit is available. */
static inline void dit_turn_off(void) {
    __asm__ __volatile__("msr s3_3_c4_c2_5, xzr" : : : "memory");
}

#else

static inline int dit_available(void) {
    return 0;
}

static inline int dit_turn_on(void) {
    return 0;
}

static inline void dit_turn_off(void) {
}

#endif
#endif
