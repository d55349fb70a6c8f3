/* 16 or 32 lanes. See modular.h. */
#ifndef MLKEM_LANES_H
#define MLKEM_LANES_H

#include "params.h"

#include "x86/vec.h"

typedef vec lanes;
#define LANES VEC_LANES16

/* Compilers turn a product by a known constant into a longer run of shifts and additions. */
static ALWAYS_INLINE lanes lanes_set(int16_t x) {
    lanes all = vec_set16(x);
    VEC_OPAQUE(all);
    return all;
}

#define lanes_load vec_load
#define lanes_store vec_store
#define lanes_add vec_add16
#define lanes_sub vec_sub16
#define lanes_mul vec_mullo16
#define lanes_mul_sub(a, b, c) vec_sub16(a, vec_mullo16(b, c))
#define lanes_mul_round vec_mulhrs16
#define lanes_mul_floor(a, b) vec_mulhi16(vec_add16(a, a), b)
#define lanes_shift_left(a, n) vec_shl16(a, (uint8_t)(n))
#define lanes_min_unsigned vec_min_u16

static ALWAYS_INLINE void lanes_load_four(lanes v[4], const int16_t *in) {
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        v[i] = vec_load(in + i * LANES);
    }
}

#include "width.h"

#endif
