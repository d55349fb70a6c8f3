/* Generated from src/sntrup/arm/simd.h; edit that and run `make generate`. */
/* The vector vocabulary: simd_portable.h defines it. */
#ifndef SNTRUP_SIMD_H
#define SNTRUP_SIMD_H

#include "poly.h"

#include FORM(simd)

#endif
