/*
 * What this build may use. It is fixed at compile time, by two macros and the compiler's target:
 *
 *   AMXKEM_IMPL        one of the AMXKEM_IMPL_* below; clean if unset
 *   AMXKEM_AMX_NATIVE  1 for real AMX instruction words, 0 for the software model
 *
 * Every other macro here is derived, and is 0 or 1.
 */
#ifndef AMXKEM_BASE_TARGET_H
#define AMXKEM_BASE_TARGET_H

#include "base/names.h"

#define AMXKEM_IMPL_CLEAN 1
#define AMXKEM_IMPL_NEON 2
#define AMXKEM_IMPL_AMX 3
#define AMXKEM_IMPL_AVX2 4
#define AMXKEM_IMPL_AVX512 5

#ifndef AMXKEM_IMPL
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN
#endif

#ifndef AMXKEM_AMX_NATIVE
#define AMXKEM_AMX_NATIVE 0
#endif
#if AMXKEM_AMX_NATIVE && !defined(__aarch64__)
#error "AMX=native needs an AArch64 compiler; use AMX=model on this target"
#endif
#if AMXKEM_IMPL == AMXKEM_IMPL_NEON && !defined(__aarch64__)
#error "neon needs an AArch64 compiler"
#endif

#define AMXKEM_AMX (AMXKEM_IMPL == AMXKEM_IMPL_AMX)

/* AVX2 stands for AES-NI, PCLMULQDQ and BMI2 too; AVX-512 for Ice Lake's set. */
#define AMXKEM_AVX512 (AMXKEM_IMPL == AMXKEM_IMPL_AVX512)
#define AMXKEM_AVX2 (AMXKEM_IMPL == AMXKEM_IMPL_AVX2 || AMXKEM_AVX512)

/* NEON stands for Armv8.0 with the AES and PMULL instructions. */
#if defined(__aarch64__) && (AMXKEM_IMPL == AMXKEM_IMPL_NEON || AMXKEM_AMX)
#define AMXKEM_NEON 1
#else
#define AMXKEM_NEON 0
#endif

/* The SHA-3, SHA-512, dot-product and sqrdmlah instructions, which every Apple M chip has. */
#ifndef AMXKEM_ARM_SHA3
#if AMXKEM_NEON && defined(__ARM_FEATURE_SHA3) && defined(__ARM_FEATURE_SHA512) && \
defined(__ARM_FEATURE_DOTPROD) && defined(__ARM_FEATURE_QRDMX)
#define AMXKEM_ARM_SHA3 1
#else
#define AMXKEM_ARM_SHA3 0
#endif
#endif

/* `#include FORM(pack)` chooses between the two forms of a scheme's file, where #if is forbidden. */
#if AMXKEM_NEON
#define FORM(file) AMXKEM_QUOTE(file##_neon.h)
#else
#define FORM(file) AMXKEM_QUOTE(file##_portable.h)
#endif

#endif
