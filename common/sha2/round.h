/* One round of SHA-512 in general registers. */
#ifndef AMXKEM_SHA2_ROUND_H
#define AMXKEM_SHA2_ROUND_H

#include "base/compiler.h"

static ALWAYS_INLINE uint64_t rotate_right(uint64_t x, unsigned bits) {
    return (x >> bits) | (x << (64 - bits));
}

/*
 * Round t, where `addend` is its constant plus its message word. The standard's a, b, ... h are
 * v[-t], v[1 - t], ... v[7 - t], counting mod 8, so that no variable has to move.
 */
static ALWAYS_INLINE void sha512_round(uint64_t v[8], size_t t, uint64_t addend) {
    uint64_t a = v[(0 - t) & 7], b = v[(1 - t) & 7], c = v[(2 - t) & 7];
    uint64_t e = v[(4 - t) & 7], f = v[(5 - t) & 7], g = v[(6 - t) & 7];
    uint64_t sum = v[(7 - t) & 7] + addend + (g ^ (e & (f ^ g)));
    sum += rotate_right(e, 14) ^ rotate_right(e, 18) ^ rotate_right(e, 41);
    v[(3 - t) & 7] += sum;
    sum += b ^ ((a ^ b) & (b ^ c)); /* the majority; this round's a ^ b is the next one's b ^ c */
    v[(7 - t) & 7] = sum + (rotate_right(a, 28) ^ rotate_right(a, 34) ^ rotate_right(a, 39));
}

#endif
