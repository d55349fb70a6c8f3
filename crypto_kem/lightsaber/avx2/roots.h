/* Generated from src/saber/x86/roots.h; edit that and run `make generate`. */
/* The constants of the transforms mod Q0 and Q1. Each is given times 2^16, centred. */
#ifndef SABER_ROOTS_H
#define SABER_ROOTS_H

#include "mul_types.h"

/* Both are 1 mod 128, and small enough that six layers need no reduction. */
#define Q0 4481
#define Q1 6529
#define Q0_INVERSE (11905) /* mod 2^16 */
#define Q1_INVERSE (9857)
#define Q0_INVERSE_MOD_Q1 (-32)

/* A constant, and its product with the prime's inverse mod 2^16. */
typedef struct {
    residues value, twisted;
} factor;

#define TIMES4(x) (int16_t)(x), (int16_t)(x), (int16_t)(x), (int16_t)(x)
#define LANES(k, a, b, c, d) {TIMES4((k) * (a)), TIMES4((k) * (b)), TIMES4((k) * (c)), TIMES4((k) * (d))}
#define BOTH(a, b) {{LANES(1, a, a, a, a), LANES(1, b, b, b, b)}}

/* Four, two or one constants mod Q0, spread over 16 lanes; then as many mod Q1. */
#define FOUR(a, b, c, d, e, f, g, h) \
    {{{LANES(1, a, b, c, d), LANES(1, e, f, g, h)}}, {{LANES(Q0_INVERSE, a, b, c, d), LANES(Q1_INVERSE, e, f, g, h)}}}
#define TWO(a, b, e, f) FOUR(a, a, b, b, e, e, f, f)
#define ONE(a, e) TWO(a, a, e, e)

static const residues primes = BOTH(Q0, Q1);
static const residues prime_inverses = BOTH(Q0_INVERSE, Q1_INVERSE);
static const residues prime_reciprocals = BOTH(7, 5); /* round(2^15 / prime) */

/*
 * Node k of the tree splits x^2n - root(k)^2 into nodes 2k and 2k + 1, where root(k) = g^(k's six bits reversed)
 * and g is 42 and 118. Entries 0 to 15 hold a node each; then nodes 16 to 31 in twos, and 32 to 63 in fours.
 */
enum { ROOTS_IN_TWOS = 16, ROOTS_IN_FOURS = 24 };

static const factor roots[32] = {
    ONE(-1679, 246), ONE(-1861, -483), ONE(1042, 1681), ONE(808, -36),
    ONE(1539, -2562), ONE(-931, -1021), ONE(-1222, 2080), ONE(-1197, -1536),
    ONE(-773, -777), ONE(1740, 172), ONE(-1634, -2045), ONE(1597, -1001),
    ONE(1672, -507), ONE(-71, 2986), ONE(-1051, -200), ONE(1189, -1359),
    TWO(185, 1769, -2421, -422), TWO(878, 354, -221, 1469), TWO(-690, -2238, 1168, -2771),
    TWO(-247, -957, -724, 1740), TWO(-1348, -125, -395, -1215), TWO(-1093, -1441, -1611, 1491),
    TWO(910, 224, -1619, 392), TWO(1170, 288, 3083, -1674),
    FOUR(1178, -1985, -1046, -1912, 2912, 1767, 2488, 2281), FOUR(1904, 1227, -2033, -983, -1982, -2956, -2662, 1564),
    FOUR(-1099, 1384, -1413, -141, -280, 709, 263, -596), FOUR(-1472, 1499, 668, 647, -1065, -218, 2516, 2863),
    FOUR(-1192, -1879, 1028, 1425, 1598, 2436, 38, -2941), FOUR(-2094, 105, -1412, 135, 715, -528, -555, 2921),
    FOUR(1637, -769, -1096, 2212, -907, 268, -757, -345), FOUR(-2109, 446, -151, -1347, -1701, 553, -1830, -1662),
};

static const factor inverse_roots[32] = {
    ONE(-1679, 246), ONE(1861, 483), ONE(-808, 36), ONE(-1042, -1681),
    ONE(1197, 1536), ONE(1222, -2080), ONE(931, 1021), ONE(-1539, 2562),
    ONE(-1189, 1359), ONE(1051, 200), ONE(71, -2986), ONE(-1672, 507),
    ONE(-1597, 1001), ONE(1634, 2045), ONE(-1740, -172), ONE(773, 777),
    TWO(-288, -1170, 1674, -3083), TWO(-224, -910, -392, 1619), TWO(1441, 1093, -1491, 1611),
    TWO(125, 1348, 1215, 395), TWO(957, 247, -1740, 724), TWO(2238, 690, 2771, -1168),
    TWO(-354, -878, -1469, 221), TWO(-1769, -185, 422, 2421),
    FOUR(1347, 151, -446, 2109, 1662, 1830, -553, 1701), FOUR(-2212, 1096, 769, -1637, 345, 757, -268, 907),
    FOUR(-135, 1412, -105, 2094, -2921, 555, 528, -715), FOUR(-1425, -1028, 1879, 1192, 2941, -38, -2436, -1598),
    FOUR(-647, -668, -1499, 1472, -2863, -2516, 218, 1065), FOUR(141, 1413, -1384, 1099, 596, -263, -709, 280),
    FOUR(983, 2033, -1227, -1904, -1564, 2662, 2956, 1982), FOUR(1912, 1046, 1985, -1178, -2281, -2488, -1767, -2912),
};

/* 2^16 / 64 undoes the leaves' Montgomery reduction and the six layers; the second is that over root(1). */
static const factor scales[2] = {ONE(1408, -2727), ONE(1239, -1612)};

#endif
