/* The system's random generator. A program may link its own PQCLEAN_randombytes instead. */
#ifndef AMXKEM_RANDOMBYTES_H
#define AMXKEM_RANDOMBYTES_H

#include <stddef.h>
#include <stdint.h>

/* Fills `out` and returns 0, or zeroes it and returns -1. */
int PQCLEAN_randombytes(uint8_t *out, size_t length);

#endif
