/* What every test program needs: an assertion, and seeded random input. */
#ifndef HARNESS_CHECK_H
#define HARNESS_CHECK_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* CHECK(condition, format, ...) ends the program with a message if the condition is false. */
#define CHECK(condition, ...) do { \
        if (!(condition)) { \
            fprintf(stderr, "%s:%d: ", __FILE__, __LINE__); \
            fprintf(stderr, __VA_ARGS__); \
            fputc('\n', stderr); \
            exit(1); \
        } \
    } while (0)

/* splitmix64. */
static inline uint64_t random_word(uint64_t *state) {
    uint64_t z = *state += UINT64_C(0x9e3779b97f4a7c15);
    z = (z ^ (z >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94d049bb133111eb);
    return z ^ (z >> 31);
}

static inline void random_fill(uint64_t *state, void *out, size_t length) {
    uint64_t word = 0;
    for (size_t i = 0; i < length; i++, word >>= 8) {
        if (i % 8 == 0) {
            word = random_word(state);
        }
        ((uint8_t *)out)[i] = (uint8_t)word;
    }
}

#endif
