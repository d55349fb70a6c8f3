/* Generated from src/sntrup/vector/bits.h; edit that and run `make generate`. */
/* The vectors of bitsliced code: the usual ones, unless a backend replaces this file. */
#ifndef SNTRUP_BITS_H
#define SNTRUP_BITS_H

#include "simd.h"

#endif
