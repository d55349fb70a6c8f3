/* Every compiler extension that the tree uses, behind a macro that is plain C99 elsewhere. */
#ifndef AMXKEM_BASE_COMPILER_H
#define AMXKEM_BASE_COMPILER_H

#include <stddef.h>
#include <stdint.h>

#include "base/target.h"

/* PQClean parses the sources with pycparser, whose stand-in libc defines this guard. */
#if defined(__GNUC__) && !defined(_FAKE_DEFINES_H)
    #define AMXKEM_GNU_C 1
#else
    #define AMXKEM_GNU_C 0
#endif

#if AMXKEM_GNU_C
    #define ALIGNED(bytes) __attribute__((aligned(bytes)))
    #define MAY_ALIAS __attribute__((may_alias))
    #define NOINLINE __attribute__((noinline))
    #define NORETURN __attribute__((noreturn))
    #define THREAD_LOCAL __thread
    /* Hides an integer's value from the optimiser, which could turn a mask back into a branch. */
    #define OPAQUE(value) __asm__("" : "+r"(value))
    /* Makes the compiler assume that the memory behind a pointer is read and written here. */
    #define OBSERVE(pointer) __asm__ __volatile__("" : : "r"(pointer) : "memory")
#else
    #define ALIGNED(bytes)
    #define MAY_ALIAS
    #define NOINLINE
    #define NORETURN
    #define THREAD_LOCAL _Thread_local
    #define OPAQUE(value) ((void)(value))
    #define OBSERVE(pointer) ((void)(pointer))
#endif

/* Forced inlining at -O0 would only add up the callees' frames. */
#if AMXKEM_GNU_C && defined(__OPTIMIZE__)
    #define ALWAYS_INLINE inline __attribute__((always_inline))
#else
    #define ALWAYS_INLINE inline
#endif

/* UNROLL goes before a loop of at most 128 rounds whose count is a constant after inlining. */
#if AMXKEM_GNU_C && defined(__clang__)
    #pragma clang diagnostic ignored "-Wpass-failed" /* sanitizers can stop the unrolling */
    #define UNROLL _Pragma("clang loop unroll(full)")
    #define NO_UNROLL _Pragma("clang loop unroll(disable)")
#elif AMXKEM_GNU_C && defined(__OPTIMIZE__)
    #define UNROLL _Pragma("GCC unroll 128")
    #define NO_UNROLL _Pragma("GCC unroll 1")
#else
    #define UNROLL
    #define NO_UNROLL
#endif

/* At file scope; `name` says what holds and shows in the error. */
#define STATIC_ASSERT(condition, name) struct assert_##name { uint8_t holds[1 - 2 * !(condition)]; }

/* The CPU and AMX slow each other down on a shared 16 KiB page. */
#if AMXKEM_AMX
    #define UNIT_ALIGNED ALIGNED(16384)
#else
    #define UNIT_ALIGNED ALIGNED(64)
#endif

/* Checks a stated range under -DAMXKEM_DEBUG. It branches on secrets: for tests only. */
#if defined(AMXKEM_DEBUG)
    #include <assert.h>
    #define DEBUG_ASSERT(condition) assert(condition)
#else
    #define DEBUG_ASSERT(condition) ((void)0)
#endif

#endif
