/* Generated from src/ntru/x86/fields.h; edit that and run `make generate`. */
/* The ternary product on x86 multiplies 16-bit words of three digits into 32 bits. */
#ifndef NTRU_FIELDS_H
#define NTRU_FIELDS_H

#include "x86/vec.h"

#include <stdint.h>

typedef int16_t packed_word;
typedef uint32_t field_word;

#define DIGITS 3
#define FIELD_BITS 6

/* The multiples in which the kernel and the decoder take words: a vector has 8 or 16 sums. */
#define COLUMN_STEP VEC_LANES32
#define OUTPUT_STEP COLUMN_STEP
#define DECODE_STEP (2 * COLUMN_STEP)

#endif
