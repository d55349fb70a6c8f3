/* One lane: a plain integer. See modular.h. Signed shifts are taken to be arithmetic. */
#ifndef MLKEM_LANES_H
#define MLKEM_LANES_H

#include "base/compiler.h"

typedef int16_t lanes;
#define LANES 1

#define lanes_load(in) (*(in))
#define lanes_store(out, x) (*(out) = (x))
#define lanes_set(x) ((lanes)(x))
#define lanes_add(a, b) ((lanes)((a) + (b)))
#define lanes_sub(a, b) ((lanes)((a) - (b)))
#define lanes_mul(a, b) ((lanes)((int32_t)(a) * (b)))
#define lanes_mul_sub(a, b, c) lanes_sub(a, lanes_mul(b, c))
#define lanes_mul_round(a, b) ((lanes)(((int32_t)(a) * (b) + (1 << 14)) >> 15))
#define lanes_mul_floor(a, b) ((lanes)(((int32_t)(a) * (b)) >> 15))
#define lanes_shift_left(a, n) lanes_mul(a, 1 << (n))

static ALWAYS_INLINE lanes lanes_greater_mask(lanes a, lanes b) {
    int32_t difference = b - a;
    OPAQUE(difference);
    difference >>= 31;
    OPAQUE(difference);
    return (lanes)difference;
}

static ALWAYS_INLINE lanes lanes_min_unsigned(lanes a, lanes b) {
    int32_t difference = (int32_t)(uint16_t)a - (uint16_t)b, below = difference >> 31;
    OPAQUE(below);
    return (lanes)(b + (difference & below));
}

#endif
