/* The 24 rounds, written once over any word type: an integer, or a vector of one word from
 * each of several states. Word x + 5y of an array is the standard's A[x, y].
 *
 * A backend named P supplies P_word, and these operations on it:
 *     P_xor(a, b)   P_xor3(a, b, c)   P_rol(a, n)   P_chi(a, b, c) = a ^ (~b & c)   P_splat(u64)
 */
#ifndef AMXKEM_KECCAK_ROUNDS_H
#define AMXKEM_KECCAK_ROUNDS_H

#include "base/compiler.h"
#include "keccak/permute.h"

#define KECCAK_ROUNDS 24

/* Bit 2^j - 1 of constant i is the constant term of x^(7i + j) mod x^8 + x^6 + x^5 + x^4 + 1. */
static const uint64_t keccak_iota[KECCAK_ROUNDS] = {
    0x0000000000000001, 0x0000000000008082, 0x800000000000808a, 0x8000000080008000,
    0x000000000000808b, 0x0000000080000001, 0x8000000080008081, 0x8000000000008009,
    0x000000000000008a, 0x0000000000000088, 0x0000000080008009, 0x000000008000000a,
    0x000000008000808b, 0x800000000000008b, 0x8000000000008089, 0x8000000000008003,
    0x8000000000008002, 0x8000000000000080, 0x000000000000800a, 0x800000008000000a,
    0x8000000080008081, 0x8000000000008080, 0x0000000080000001, 0x8000000080008008,
};

/* Word i after theta and rho. */
#define KECCAK_TURN(P, a, i, n) P##_rol(P##_xor((a)[i], d[(i) % 5]), n)

/* Chi on the five words that pi brings to row y. */
#define KECCAK_ROW(P, e, y, w0, w1, w2, w3, w4)                         \
    do {                                                                \
        P##_word b0 = (w0), b1 = (w1), b2 = (w2), b3 = (w3), b4 = (w4); \
        (e)[5 * (y) + 0] = P##_chi(b0, b1, b2);                         \
        (e)[5 * (y) + 1] = P##_chi(b1, b2, b3);                         \
        (e)[5 * (y) + 2] = P##_chi(b2, b3, b4);                         \
        (e)[5 * (y) + 3] = P##_chi(b3, b4, b0);                         \
        (e)[5 * (y) + 4] = P##_chi(b4, b0, b1);                         \
    } while (0)

#define KECCAK_ROUND(P, e, a, iota)                                                                  \
    do {                                                                                             \
        P##_word c[5], d[5];                                                                         \
        UNROLL                                                                                       \
        for (size_t x = 0; x < 5; x++) {                                                             \
            c[x] = P##_xor3(P##_xor3((a)[x], (a)[x + 5], (a)[x + 10]), (a)[x + 15], (a)[x + 20]);    \
        }                                                                                            \
        d[0] = P##_xor(c[4], P##_rol(c[1], 1));                                                      \
        d[1] = P##_xor(c[0], P##_rol(c[2], 1));                                                      \
        d[2] = P##_xor(c[1], P##_rol(c[3], 1));                                                      \
        d[3] = P##_xor(c[2], P##_rol(c[4], 1));                                                      \
        d[4] = P##_xor(c[3], P##_rol(c[0], 1));                                                      \
        KECCAK_ROW(P, e, 0, P##_xor((a)[0], d[0]), KECCAK_TURN(P, a, 6, 44),                         \
                   KECCAK_TURN(P, a, 12, 43), KECCAK_TURN(P, a, 18, 21), KECCAK_TURN(P, a, 24, 14)); \
        (e)[0] = P##_xor((e)[0], P##_splat(iota));                                                   \
        KECCAK_ROW(P, e, 1, KECCAK_TURN(P, a, 3, 28), KECCAK_TURN(P, a, 9, 20),                      \
                   KECCAK_TURN(P, a, 10, 3), KECCAK_TURN(P, a, 16, 45), KECCAK_TURN(P, a, 22, 61));  \
        KECCAK_ROW(P, e, 2, KECCAK_TURN(P, a, 1, 1), KECCAK_TURN(P, a, 7, 6),                        \
                   KECCAK_TURN(P, a, 13, 25), KECCAK_TURN(P, a, 19, 8), KECCAK_TURN(P, a, 20, 18));  \
        KECCAK_ROW(P, e, 3, KECCAK_TURN(P, a, 4, 27), KECCAK_TURN(P, a, 5, 36),                      \
                   KECCAK_TURN(P, a, 11, 10), KECCAK_TURN(P, a, 17, 15), KECCAK_TURN(P, a, 23, 56)); \
        KECCAK_ROW(P, e, 4, KECCAK_TURN(P, a, 2, 62), KECCAK_TURN(P, a, 8, 55),                      \
                   KECCAK_TURN(P, a, 14, 39), KECCAK_TURN(P, a, 15, 41), KECCAK_TURN(P, a, 21, 2));  \
    } while (0)

/* Permutes the array `a`. Rounds go in pairs, there and back, so that nothing is copied. */
#define KECCAK_PERMUTE(P, a)                                        \
    do {                                                            \
        P##_word other[KECCAK_WORDS];                               \
        NO_UNROLL                                                   \
        for (size_t round = 0; round < KECCAK_ROUNDS; round += 2) { \
            KECCAK_ROUND(P, other, a, keccak_iota[round]);          \
            KECCAK_ROUND(P, a, other, keccak_iota[round + 1]);      \
        }                                                           \
    } while (0)

#endif
