/* Plain arithmetic from FIPS 203, and buffers that fault one byte outside. */
#ifndef MLKEM_TEST_REFERENCE_H
#define MLKEM_TEST_REFERENCE_H

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "harness/check.h"

static inline int mod_q(int64_t x) {
    return (int)((x % 3329 + 3329) % 3329);
}

/* 17^exponent mod q. */
static inline int root_power(unsigned exponent) {
    int power = 1;
    for (unsigned i = 0; i < exponent % 256; i++) {
        power = power * 17 % 3329;
    }
    return power;
}

static inline unsigned bit_reverse7(unsigned x) {
    unsigned reversed = 0;
    for (unsigned i = 0; i < 7; i++) {
        reversed |= (x >> i & 1) << (6 - i);
    }
    return reversed;
}

static inline int get_field(const uint8_t *bytes, size_t index, size_t bits) {
    int field = 0;
    for (size_t k = 0, at = index * bits; k < bits; k++, at++) {
        field |= (bytes[at / 8] >> at % 8 & 1) << k;
    }
    return field;
}

static inline void set_field(uint8_t *bytes, size_t index, size_t bits, int field) {
    for (size_t k = 0, at = index * bits; k < bits; k++, at++) {
        bytes[at / 8] = (uint8_t)((bytes[at / 8] & ~(1 << at % 8)) | (field >> k & 1) << at % 8);
    }
}

/* `length` bytes that start (side 0) or end (side 1) at an unmapped page. Each slot has one such buffer.
 * Unlike ASan, this works under QEMU and sees masked accesses. */
static inline void *fenced(size_t slot, size_t length, int side) {
    static uint8_t *pages[2];
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    if (pages[slot] == NULL) {
        uint8_t *three = mmap(NULL, 3 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        CHECK(three != MAP_FAILED && mprotect(three + page, page, PROT_READ | PROT_WRITE) == 0, "no memory");
        pages[slot] = three + page;
    }
    return side ? pages[slot] + page - length : pages[slot];
}

#endif
