/* The ternary product on NEON multiplies 32-bit words of five digits into 64 bits. */
#ifndef NTRU_FIELDS_H
#define NTRU_FIELDS_H

#include <stdint.h>

typedef int32_t packed_word;
typedef uint64_t field_word;

#define DIGITS 5
#define FIELD_BITS 7

/* The multiples in which the kernel and the decoder take words. */
#define COLUMN_STEP 1
#define OUTPUT_STEP 12
#define DECODE_STEP 8

#endif
