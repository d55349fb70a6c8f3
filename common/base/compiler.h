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

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(memory_sanitizer) || \
__has_feature(thread_sanitizer) || __has_feature(undefined_behavior_sanitizer)
#define AMXKEM_SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define AMXKEM_SANITIZED
#endif

/*
 * UNROLL goes before a loop of at most 128 rounds whose count is a constant after inlining.
 * Forcing either would only add up frames at -O0, and multiply the compile time under sanitizers.
 */
#if !AMXKEM_GNU_C || !defined(__OPTIMIZE__) || defined(AMXKEM_SANITIZED)
#define ALWAYS_INLINE inline
#define UNROLL
#elif defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed" /* a loop that cannot be unrolled is still right */
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define UNROLL _Pragma("clang loop unroll(full)")
#else
#define ALWAYS_INLINE inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 128")
#endif

#if !AMXKEM_GNU_C || !defined(__OPTIMIZE__)
#define NO_UNROLL
#elif defined(__clang__)
#define NO_UNROLL _Pragma("clang loop unroll(disable)")
#else
#define NO_UNROLL _Pragma("GCC unroll 1")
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
