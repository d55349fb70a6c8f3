/* Constant-time helpers. A name ending in _mask gives 0 or all ones; one in _01 gives 0 or 1. */
#ifndef AMXKEM_CT_CT_H
#define AMXKEM_CT_CT_H

#include "base/compiler.h"

#if defined(AMXKEM_DECLASSIFY_HOOK)
/* Defined by the checker that the code is built for. */
void amxkem_declassify_hook(void *data, size_t length);
#elif defined(SUPERCOP)
#include "crypto_declassify.h"
#endif

/* All ones if x < 0. */
static ALWAYS_INLINE uint32_t ct_negative_mask32(int32_t x) {
    uint32_t sign = (uint32_t)x;
    OPAQUE(sign);
    sign >>= 31;
    OPAQUE(sign);
    return 0 - sign;
}

static ALWAYS_INLINE uint32_t ct_nonzero_mask32(uint32_t x) {
    return ct_negative_mask32((int32_t)(x | (0 - x)));
}

static ALWAYS_INLINE uint32_t ct_zero_mask32(uint32_t x) {
    return ~ct_nonzero_mask32(x);
}

static ALWAYS_INLINE uint32_t ct_nonzero_01(uint32_t x) {
    return ct_nonzero_mask32(x) & 1;
}

/* All ones if a < b, for a and b below 2^31. */
static ALWAYS_INLINE uint32_t ct_less_mask32(uint32_t a, uint32_t b) {
    return ct_negative_mask32((int32_t)(a - b));
}

static ALWAYS_INLINE uint32_t ct_select32(uint32_t mask, uint32_t if_set, uint32_t if_clear) {
    OPAQUE(mask);
    return if_clear ^ (mask & (if_set ^ if_clear));
}

/* All ones if the strings differ anywhere. */
#define ct_differ_mask COMMON(ct_differ_mask)
uint32_t ct_differ_mask(const uint8_t *a, const uint8_t *b, size_t length);

/* Copies if mask is all ones, and leaves `out` as it is if mask is 0. */
#define ct_copy_if COMMON(ct_copy_if)
void ct_copy_if(uint8_t *out, const uint8_t *in, size_t length, uint32_t mask);

/* Zeroes memory in a way that the compiler may not drop. */
#define ct_wipe COMMON(ct_wipe)
void ct_wipe(void *data, size_t length);

/* States that data derived from secrets is public and may steer branches. Each call gives its reason. */
static ALWAYS_INLINE void ct_declassify(const void *data, size_t length) {
    #if defined(AMXKEM_DECLASSIFY_HOOK)
    amxkem_declassify_hook((void *)data, length);
    #elif defined(SUPERCOP)
    crypto_declassify((void *)data, length);
    #else
    (void)data;
    (void)length;
    #endif
}

#endif
