/* A directory's packers against bit-by-bit definitions. Every string ends at an inaccessible page, or starts at one. */
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "pack.h"
#include "saber/schoolbook.h"

static uint64_t seed = 2;
static uint8_t *pages;
static size_t page_bytes;
static int at_end;
static int byte_value; /* or -1 for random bytes */

/* Slot 0 or 1, each a page between inaccessible ones. */
static uint8_t *string(size_t slot, unsigned bits) {
    uint8_t *bytes = pages + (2 * slot + 1) * page_bytes + (at_end ? page_bytes - PACKED_BYTES(bits) : 0);
    random_fill(&seed, bytes, PACKED_BYTES(bits));
    return byte_value < 0 ? bytes : memset(bytes, byte_value, PACKED_BYTES(bits));
}

static int field(const uint8_t *bytes, size_t index, unsigned bits) {
    int value = 0;
    for (size_t k = 0, at = index * bits; k < bits; k++, at++) {
        value |= (bytes[at / 8] >> at % 8 & 1) << k;
    }
    return value;
}

static uint16_t centred(int x, unsigned bits) {
    x &= (1 << bits) - 1;
    return (uint16_t)(x >> (bits - 1) ? x - (1 << bits) : x);
}

static void try_round_trip(void (*unpack)(poly *, const uint8_t *), void (*pack)(uint8_t *, const poly *), unsigned bits) {
    uint8_t *in = string(0, bits), *out = string(1, bits);
    poly a;
    unpack(&a, in);
    for (size_t i = 0; i < N; i++) {
        CHECK(a.coeffs[i] == centred(field(in, i, bits), bits), "unpacking %u bits: coefficient %zu", bits, i);
        a.coeffs[i] ^= (uint16_t)(random_word(&seed) << bits);
    }
    random_fill(&seed, out, PACKED_BYTES(bits));
    pack(out, &a);
    CHECK(memcmp(in, out, PACKED_BYTES(bits)) == 0, "packing %u bits", bits);
}

static void try_secrets(void) {
    uint8_t *key = string(0, SABER_EQ), *noise = string(1, SABER_MU);
    poly narrowed, sampled;
    unpack_secret(&narrowed, key);
    sample_secret(&sampled, noise);
    for (size_t i = 0; i < N; i++) {
        int low = field(noise, 2 * i, SABER_MU / 2), high = field(noise, 2 * i + 1, SABER_MU / 2);
        CHECK(narrowed.coeffs[i] == centred(field(key, i, SABER_EQ), SECRET_BITS), "secret coefficient %zu", i);
        CHECK(sampled.coeffs[i] == (uint16_t)(__builtin_popcount(low) - __builtin_popcount(high)), "sample %zu", i);
    }
    pack_q(key, &sampled);
    unpack_secret(&narrowed, key);
    CHECK(memcmp(&narrowed, &sampled, sizeof sampled) == 0, "a sampled secret does not survive packing");
}

static void try_message(void) {
    uint8_t *m = string(0, 1), *c = string(1, SABER_ET);
    poly v, copy, spare;
    random_fill(&seed, &v, sizeof v);
    copy = v;
    hide_message(c, m, &copy, &spare);
    for (size_t i = 0; i < N; i++) {
        CHECK(field(c, i, SABER_ET) == ((v.coeffs[i] + 4 - 512 * field(m, i, 1)) & 1023) >> (10 - SABER_ET), "c[%zu]", i);
    }
    c = string(1, SABER_ET);
    copy = v;
    recover_message(m, c, &copy, &spare);
    for (size_t i = 0; i < N; i++) {
        int sum = v.coeffs[i] + 260 - (1 << (9 - SABER_ET)) - (field(c, i, SABER_ET) << (10 - SABER_ET));
        CHECK(field(m, i, 1) == (sum & 1023) >> 9, "m[%zu]", i);
    }
}

int main(void) {
    page_bytes = (size_t)sysconf(_SC_PAGESIZE);
    pages = mmap(NULL, 5 * page_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    CHECK(pages != MAP_FAILED, "no memory");
    for (size_t page = 1; page < 5; page += 2) {
        CHECK(mprotect(pages + page * page_bytes, page_bytes, PROT_READ | PROT_WRITE) == 0, "cannot open a page");
    }
    for (int round = 0; round < 100; round++) {
        at_end = round % 2;
        byte_value = round < 2 ? 0 : round < 4 ? 0xff : -1;
        try_round_trip(unpack_q, pack_q, SABER_EQ);
        try_round_trip(unpack_p, pack_p, SABER_EP);
        try_secrets();
        try_message();
    }
    return 0;
}
