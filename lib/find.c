/* The list of sets, and the choice of implementation. Baseline code, for any CPU.
 * tidy: - clean -Itest/c/library */
#if defined(__APPLE__)
#define _DARWIN_C_SOURCE
#endif

#include "cpu/cpu.h"
#include "entry.h"

#include <stdlib.h>
#include <string.h>

#if defined(__linux__)
#include <sys/auxv.h>
#elif defined(__APPLE__)
#include <unistd.h>
#endif

/* catalog.h, which the build writes, has ENTRY(symbol) for each directory, set by set. */
#define ENTRY(symbol) extern const amxkem symbol;
#include "catalog.h"
#undef ENTRY

static const amxkem *const catalog[] = {
#define ENTRY(symbol) &(symbol),
#include "catalog.h"
#undef ENTRY
    NULL
};

/* Fastest first, with the CPU_* abilities that each needs. */
static const struct kind {
    const char *name;
    uint32_t to_be_picked, to_be_granted;
} kinds[] = {
    {"amx", CPU_AMX, CPU_AMX_LIKELY},
    {"neon-sha3", CPU_NEON_SHA3, CPU_NEON_SHA3},
    {"neon", CPU_NEON, CPU_NEON},
    {"avx512", CPU_AVX512, CPU_AVX512},
    {"avx2", CPU_AVX2, CPU_AVX2},
    {"clean", 0, 0},
    {NULL, 0, 0}
};

/* Not tolower(), which follows the locale. */
static int fold(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static int same_name(const char *a, const char *b) {
    for (;; a++, b++) {
        a += strspn(a, "-_");
        b += strspn(b, "-_");
        if (*a == '\0' || fold(*a) != fold(*b)) {
            return *a == *b;
        }
    }
}

/* The first entry that has these names; NULL stands for any name. */
static const amxkem *look_up(const char *set, const char *implementation) {
    for (const amxkem * const *entry = catalog; *entry != NULL; entry++) {
        if ((set == NULL || same_name((*entry)->name, set)) &&
                (implementation == NULL || same_name((*entry)->implementation, implementation))) {
            return *entry;
        }
    }
    return NULL;
}

static int can_grant(const char *implementation, uint32_t abilities) {
    for (const struct kind *kind = kinds; kind->name != NULL; kind++) {
        if (same_name(kind->name, implementation)) {
            return cpu_has_all(abilities, kind->to_be_granted) && look_up(NULL, implementation) != NULL;
        }
    }
    return 0;
}

static const amxkem *fastest(const char *set, uint32_t abilities) {
    for (const struct kind *kind = kinds; kind->name != NULL; kind++) {
        const amxkem *entry = look_up(set, kind->name);

        if (entry != NULL && cpu_has_all(abilities, kind->to_be_picked)) {
            return entry;
        }
    }
    return NULL;
}

/* NULL if unset or empty, and in a set-user-ID program, whose environment is another user's. */
static const char *preference(void) {
    const char *value = getenv("AMXKEM_IMPLEMENTATION");
    #if defined(__linux__)
    const int privileged = getauxval(AT_SECURE) != 0;
    #elif defined(__APPLE__)
    const int privileged = issetugid();
    #else
    const int privileged = 0;
    #endif
    return privileged || value == NULL || *value == '\0' ? NULL : value;
}

static const amxkem *choose(const char *set, const char *implementation) {
    const char *wanted = implementation != NULL ? implementation : preference();
    cpu_facts facts;
    uint32_t abilities;

    cpu_read_facts(&facts);
    abilities = cpu_abilities(&facts);
    if (wanted != NULL) {
        const amxkem *entry = look_up(set, wanted);

        if (!can_grant(wanted, abilities)) {
            return NULL;
        }
        /* The environment speaks for all sets at once, and ML-KEM has no amx. */
        if (entry != NULL || implementation != NULL) {
            return entry;
        }
    }
    return fastest(set, abilities);
}

int amxkem_find(const amxkem **kem, const char *set, const char *implementation) {
    if (kem == NULL) {
        return AMXKEM_ERROR_NULL;
    }
    *kem = NULL;
    if (set == NULL) {
        return AMXKEM_ERROR_NULL;
    }
    if (look_up(set, NULL) == NULL) {
        return AMXKEM_ERROR_SET;
    }
    *kem = choose(set, implementation);
    return *kem == NULL ? AMXKEM_ERROR_IMPLEMENTATION : AMXKEM_OK;
}

const char *amxkem_list(size_t index) {
    const char *previous = "";

    for (const amxkem * const *entry = catalog; *entry != NULL; entry++) {
        if (strcmp((*entry)->name, previous) != 0) {
            previous = (*entry)->name;
            if (index-- == 0) {
                return previous;
            }
        }
    }
    return NULL;
}
