/* The vector vocabulary: simd_portable.h defines it. */
#ifndef SNTRUP_SIMD_H
#define SNTRUP_SIMD_H

#include "poly.h"

#include FORM(simd)

#endif
