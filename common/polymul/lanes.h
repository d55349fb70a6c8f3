/* Vectors of LANES words mod 2^16: the few operations that the Toom-Cook steps are written in. */
#ifndef AMXKEM_POLYMUL_LANES_H
#define AMXKEM_POLYMUL_LANES_H

#include "base/compiler.h"

#if !AMXKEM_NEON

#include <string.h>

#include "x86/vec.h"

#define LANES VEC_LANES16
typedef vec lanes;

#define lanes_load vec_load
#define lanes_zero vec_zero
#define lanes_add vec_add16
#define lanes_sub vec_sub16
#define lanes_shift_right vec_sar16

static ALWAYS_INLINE void lanes_store(uint16_t *out, lanes x) {
    VEC_OPAQUE(x); /* or a short loop of these becomes a call of memcpy */
    vec_store(out, x);
}

static ALWAYS_INLINE lanes lanes_multiply(lanes x, uint16_t factor) {
    vec factors = vec_set16(factor);

    if ((factor & (factor - 1)) != 0) {
        VEC_OPAQUE(factors); /* or gcc expands the product into shifts and additions */
    }
    return vec_mullo16(x, factors);
}

/* in[0], in[1] in every 32 bits, for the leaves' dot products. */
static ALWAYS_INLINE lanes lanes_repeat_pair(const uint16_t *in) {
    int32_t pair;

    memcpy(&pair, in, sizeof pair);
    return vec_set32(pair);
}

static ALWAYS_INLINE lanes lanes_reverse(lanes x) {
    #if AMXKEM_AVX512
    static const uint16_t order[32] = {
        31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0
    };
    return _mm512_permutexvar_epi16(vec_load(order), x);
    #else
    static const uint8_t order[16] = {14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1};
    return _mm256_permute4x64_epi64(vec_shuffle8(x, vec_load_repeat128(order)), 0x4e);
    #endif
}

#else

#include <arm_neon.h>

/* Two registers, so that they load and store as a pair. */
#define LANES 16
typedef struct {
    uint16x8_t low, high;
} lanes;

static ALWAYS_INLINE lanes lanes_of(uint16x8_t low, uint16x8_t high) {
    const lanes x = {low, high};
    return x;
}

static ALWAYS_INLINE lanes lanes_load(const uint16_t *in) {
    return lanes_of(vld1q_u16(in), vld1q_u16(in + 8));
}

static ALWAYS_INLINE void lanes_store(uint16_t *out, lanes x) {
    vst1q_u16(out, x.low);
    vst1q_u16(out + 8, x.high);
}

static ALWAYS_INLINE lanes lanes_zero(void) {
    return lanes_of(vdupq_n_u16(0), vdupq_n_u16(0));
}

static ALWAYS_INLINE lanes lanes_add(lanes x, lanes y) {
    return lanes_of(vaddq_u16(x.low, y.low), vaddq_u16(x.high, y.high));
}

static ALWAYS_INLINE lanes lanes_sub(lanes x, lanes y) {
    return lanes_of(vsubq_u16(x.low, y.low), vsubq_u16(x.high, y.high));
}

static ALWAYS_INLINE lanes lanes_shift_right(lanes x, int bits) {
    const int16x8_t left = vdupq_n_s16((int16_t)(0 - bits));
    return lanes_of(vreinterpretq_u16_s16(vshlq_s16(vreinterpretq_s16_u16(x.low), left)),
                    vreinterpretq_u16_s16(vshlq_s16(vreinterpretq_s16_u16(x.high), left)));
}

static ALWAYS_INLINE lanes lanes_multiply(lanes x, uint16_t factor) {
    uint16x8_t factors = vdupq_n_u16(factor);

    __asm__("" : "+w"(factors)); /* or one multiply-add becomes a shift and an addition */
    return lanes_of(vmulq_u16(x.low, factors), vmulq_u16(x.high, factors));
}

static ALWAYS_INLINE lanes lanes_reverse(lanes x) {
    static const uint8_t order[16] = {14, 15, 12, 13, 10, 11, 8, 9, 6, 7, 4, 5, 2, 3, 0, 1};
    uint8x16_t indices = vld1q_u8(order);

    __asm__("" : "+w"(indices)); /* or one look-up becomes two permutations */
    return lanes_of(vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(x.high), indices)),
                    vreinterpretq_u16_u8(vqtbl1q_u8(vreinterpretq_u8_u16(x.low), indices)));
}

#endif

/* Loads and stores that walk by `stride` words. Arm's pair instructions reach only 1 KiB, but advance for free. */
static ALWAYS_INLINE lanes lanes_load_next(const uint16_t **in, size_t stride) {
    const lanes x = lanes_load(*in);

    *in += stride;
    if (AMXKEM_NEON) {
        OPAQUE(*in);
    }
    return x;
}

static ALWAYS_INLINE void lanes_store_next(uint16_t **out, size_t stride, lanes x) {
    lanes_store(*out, x);
    *out += stride;
    if (AMXKEM_NEON) {
        OPAQUE(*out);
    }
}

/* sum + factor x. The factor is a constant, so one of these cases remains. */
static ALWAYS_INLINE lanes lanes_add_multiple(lanes sum, lanes x, int32_t factor) {
    if (factor == 1) {
        return lanes_add(sum, x);
    }
    if (factor == -1) {
        return lanes_sub(sum, x);
    }
    if (factor < 0 && AMXKEM_AVX2) { /* so that a power of two can be a shift */
        return lanes_sub(sum, lanes_multiply(x, (uint16_t)(0 - factor)));
    }
    return lanes_add(sum, lanes_multiply(x, (uint16_t)factor));
}

static ALWAYS_INLINE lanes lanes_times(lanes x, int32_t factor) {
    if (factor == 1) {
        return x;
    }
    if (factor == -1) {
        return lanes_sub(lanes_zero(), x);
    }
    return lanes_multiply(x, (uint16_t)factor);
}

#endif
