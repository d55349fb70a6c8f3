/* Generated from src/ntru/tables.h; edit that and run `make generate`. */
/* Shuffle and shift tables for the vector kernels, each written as the formula for its entry i. */
#ifndef NTRU_TABLES_H
#define NTRU_TABLES_H

#include "params.h"

#define TABLE4(f, i) f(i), f((i) + 1), f((i) + 2), f((i) + 3)
#define TABLE8(f, i) TABLE4(f, i), TABLE4(f, (i) + 4)
#define TABLE16(f, i) TABLE8(f, i), TABLE8(f, (i) + 8)
#define TABLE32(f, i) TABLE16(f, i), TABLE16(f, (i) + 16)
#define TABLE64(f, i) TABLE32(f, i), TABLE32(f, (i) + 32)
#define TABLE160(f, i) TABLE64(f, i), TABLE64(f, (i) + 64), TABLE32(f, (i) + 128)

#define POWER_OF_3(k) ((int)(0xf3511b090301 >> (8 * (k)) & 0xff)) /* the bytes are 1, 3, 9, 27, 81, 243 */

/*
 * Coefficients mod q travel in pairs, one to a 32-bit lane. Pair p starts at bit PAIR_SHIFT(p) of
 * byte PAIR_BYTE(p) of the packed string, and with that shift it still fits its lane.
 */
#define PAIR_BITS (2 * NTRU_LOG_Q)
#define PAIR_BYTE(p) ((p) * PAIR_BITS / 8)
#define PAIR_SHIFT(p) ((p) * PAIR_BITS % 8)

/* Unpacking: the packed byte that goes to byte i of the lanes. */
#define PAIR_SPREAD(i) (PAIR_BYTE((i) / 4) + (i) % 4)

/* Packing: byte i of the string joins a byte of the pair that has its first bit and one of the pair that has its last. */
#define PAIR_AT(bit) ((bit) / PAIR_BITS)
#define PAIR_SOURCE(p, i) (4 * (p) + (i) - PAIR_BYTE(p))
#define PAIR_FIRST(i) PAIR_SOURCE(PAIR_AT(8 * (i)), i)
#define PAIR_LAST(i) PAIR_SOURCE(PAIR_AT(8 * (i) + 7), i)

/* Sort keys travel in pairs too, one to a 64-bit lane, where the odd pairs start at bit 4. */
#define KEY_SPREAD(i) ((i) / 8 * 60 / 8 + (i) % 8)

#endif
