/*
 * ct_helpers STRIDE: holds ct/ct.h to its definitions. With stride 1 the one-word masks get all 2^32 inputs.
 * Prints the number of wrong answers. PLANT makes the comparison ignore a bit.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ct/ct.h"

enum { LONGEST = 200 }; /* three rounds of the widest loop, then every tail */

static unsigned long wrong;
static int planted;

static uint32_t mask_of(int condition) {
    return condition ? UINT32_MAX : 0;
}

/* ct_less_mask32 sees only a - b, so the two pairs of each x stand for all pairs. */
static void check_word(uint32_t x) {
    uint32_t low = x & INT32_MAX;
    wrong += ct_negative_mask32((int32_t)x) != mask_of(x > INT32_MAX);
    wrong += ct_nonzero_mask32(x) != mask_of(x != 0);
    wrong += ct_zero_mask32(x) != mask_of(x == 0);
    wrong += ct_nonzero_01(x) != (x != 0);
    wrong += x == low ? ct_less_mask32(low, 0) != 0 : ct_less_mask32(low, INT32_MAX) != mask_of(low < INT32_MAX);
}

/* It is bitwise: all eight cases of each bit, among neighbours of both kinds. */
static void check_select(unsigned bit) {
    for (unsigned row = 0; row < 64; row++) {
        uint32_t word[3];
        for (unsigned i = 0; i < 3; i++) {
            word[i] = mask_of(row >> (3 + i) & 1) ^ (uint32_t)(row >> i & 1) << bit;
        }
        wrong += ct_select32(word[0], word[1], word[2]) != ((word[0] & word[1]) | (~word[0] & word[2]));
    }
}

static uint32_t differ_mask(const uint8_t *a, uint8_t *b, size_t length) {
    uint8_t hidden = planted && length == 64 ? (a[63] ^ b[63]) & 0x80 : 0;
    b[63] ^= hidden;
    uint32_t mask = ct_differ_mask(a, b, length);
    b[63] ^= hidden;
    return mask;
}

/* Every difference in every one byte, then equal differences in every two, which a sum or an xor would cancel. */
static void check_compare(const uint8_t *a, size_t length) {
    uint8_t b[LONGEST + 1];
    memcpy(b, a, sizeof b);
    b[length] ^= 1;
    wrong += differ_mask(a, b, length) != 0;
    for (size_t i = 0; i < length; i++) {
        for (unsigned change = 1; change < 256; change++) {
            b[i] = (uint8_t)(a[i] ^ change);
            wrong += differ_mask(a, b, length) != UINT32_MAX;
        }
        b[i] = a[i] ^ 0x80;
        for (size_t j = 0; j < i; j++) {
            b[j] ^= 0x80;
            wrong += differ_mask(a, b, length) != UINT32_MAX;
            b[j] ^= 0x80;
        }
        b[i] = a[i];
    }
}

static void check_copy_and_wipe(const uint8_t *a, const uint8_t *b, size_t length) {
    static const uint8_t zeros[4 * LONGEST];
    uint8_t out[4 * LONGEST + 1];
    memcpy(out, a, sizeof out);
    ct_copy_if(out, b, length, 0);
    wrong += memcmp(out, a, sizeof out) != 0;
    ct_copy_if(out, b, length, UINT32_MAX);
    wrong += memcmp(out, b, length) != 0 || memcmp(out + length, a + length, sizeof out - length) != 0;
    ct_wipe(out, length);
    wrong += memcmp(out, zeros, length) != 0 || memcmp(out + length, a + length, sizeof out - length) != 0;
}

int main(int argc, char **argv) {
    uint64_t stride = argc == 2 ? strtoull(argv[1], NULL, 10) : 1;
    uint8_t a[4 * LONGEST + 1], b[sizeof a];
    planted = getenv("PLANT") != NULL;
    for (uint64_t x = 0; x <= UINT32_MAX; x += stride) {
        check_word((uint32_t)x);
    }
    for (unsigned bit = 0; bit < 32; bit++) {
        check_word(UINT32_C(1) << bit);
        check_word((UINT32_C(2) << bit) - 1);
        check_select(bit);
    }
    for (size_t i = 0; i < sizeof a; i++) {
        a[i] = (uint8_t)(i % 255 + 1);
        b[i] = (uint8_t)~a[i];
    }
    for (size_t length = 0; length <= LONGEST; length++) {
        check_compare(a, length);
    }
    for (size_t length = 0; length < sizeof a; length++) {
        check_copy_and_wipe(a, b, length);
    }
    printf("%lu\n", wrong);
    return 0;
}
