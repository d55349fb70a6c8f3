/* Generated from src/mlkem/x86/join.h; edit that and run `make generate`. */
#ifndef MLKEM_JOIN_H
#define MLKEM_JOIN_H

#include "lanes.h"
#include "layout.h"

/* Packs the low d bits of each lane, leaving an octet's d bytes at the start of each 128 bits. */
static ALWAYS_INLINE vec join_fields(vec x, int d) {
    uint8_t low[16], high[16];
    vec twos = vec_madd16(vec_and(x, vec_set16((1 << d) - 1)), vec_set32((1 << (16 + d)) + 1));
    /* The lower two fields move to the top of their 32 bits, and then all four come down. */
    vec fours = vec_shr64(VEC(sllv_epi32)(twos, vec_set64(32 - 2 * d)), (uint8_t)(32 - 2 * d));
    if (d % 2 == 0) {
        octet_indices(low, d);
        return vec_shuffle8(fours, vec_load_repeat128(low));
    }
    fours = VEC(sllv_epi64)(fours, vec_repeat128(_mm_set_epi64x(4, 0)));
    half_indices(low, d, 0);
    half_indices(high, d, 1);
    return vec_or(vec_shuffle8(fours, vec_load_repeat128(low)), vec_shuffle8(fours, vec_load_repeat128(high)));
}

#endif
