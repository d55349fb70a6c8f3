/* Constant-time sorting, by a network that depends on the length alone. */
#ifndef AMXKEM_SORT_SORT_H
#define AMXKEM_SORT_SORT_H

#include "base/compiler.h"

/* The words that an array of n values must have room for. */
#define SORT_ROOM(n) (((n) + 255) / 256 * 256)

/* Sorts values[0..n) ascending, for n <= 1024. The array has SORT_ROOM(n) words, and those past n are overwritten. */
#define sort_i32 COMMON(sort_i32)
void sort_i32(int32_t *values, size_t n);

#endif
