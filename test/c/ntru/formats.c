/* Packers and samplers, with every value in every position, in buffers that end at an unmapped page. */
#include "reference.h"
#include "variant.h"

#include <sys/mman.h>
#include <unistd.h>

#define CANARY 0xa5

static uint8_t *page, *page_end;

static uint8_t *fenced(size_t length) {
    if (page == NULL) {
        const size_t size = (size_t)sysconf(_SC_PAGESIZE);
        page = mmap(NULL, 2 * size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANON, -1, 0);
        CHECK(page != MAP_FAILED && mprotect(page + size, size, PROT_NONE) == 0, "no guard page");
        page_end = page + size;
    }
    memset(page_end - length - 64, CANARY, length + 64);
    return page_end - length;
}

static void check_canary(const uint8_t *buffer) {
    for (int i = 1; i <= 64; i++) {
        CHECK(buffer[-i] == CANARY, "a write before the buffer");
    }
}

static void check_tail(const poly *a) {
    for (int i = N - 1; i < POLY_LENGTH; i++) {
        CHECK(a->coeffs[i] == 0, "coefficient %d is not zero", i);
    }
}

/* Each coefficient runs through all of Z/q. The bits above q, the tail and the spare bits are noise. */
static void check_q(uint64_t *seed) {
    const int used_bits = (N - 1) * NTRU_LOG_Q - 8 * (PACKED_Q_BYTES - 1);
    uint8_t *packed = fenced(PACKED_Q_BYTES), expected[PACKED_Q_BYTES];
    poly a, step, b;

    random_fill(seed, &a, sizeof a);
    random_fill(seed, &step, sizeof step);
    for (int round = 0; round < Q; round++) {
        for (int i = 0; i < POLY_LENGTH; i++) {
            a.coeffs[i] += step.coeffs[i] | 1;
        }
        pack_q(packed, &a);
        CHECK(packed[PACKED_Q_BYTES - 1] >> used_bits == 0, "a spare bit is set");
        if (round % 64 == 0) {
            reference_pack_q(expected, &a);
            CHECK(memcmp(packed, expected, sizeof expected) == 0, "pack_q, round %d", round);
        }
        packed[PACKED_Q_BYTES - 1] |= (uint8_t)(round << used_bits);
        memset(&b, 0xff, sizeof b);
        unpack_q(&b, packed);
        unsigned difference = 0;
        for (int i = 0; i < N - 1; i++) {
            difference |= (a.coeffs[i] ^ b.coeffs[i]) & (Q - 1);
        }
        CHECK(difference == 0, "unpack_q, round %d", round);
        check_tail(&b);
    }
    check_canary(packed);
}

/* Each byte runs through all 256 values, so each group of five trits through all 243. */
static void check_trits(void) {
    uint8_t *packed = fenced(PACKED_TRIT_BYTES), expected[PACKED_TRIT_BYTES];
    poly a;
    for (int round = 0; round < 256; round++) {
        for (int i = 0; i < PACKED_TRIT_BYTES; i++) {
            packed[i] = (uint8_t)(round + 37 * i);
        }
        memset(&a, 0xff, sizeof a);
        unpack_trits(&a, packed);
        for (int i = 0, rest = 0; i < N - 1; i++) {
            rest = i % 5 == 0 ? packed[i / 5] : rest / 3;
            CHECK(coeff(&a, i) == signed_residue(rest, 3), "trit %d of byte %d", i, packed[i / 5]);
        }
        check_tail(&a);

        reference_pack_trits(expected, &a);
        for (int i = 0; i < POLY_LENGTH; i++) {
            a.coeffs[i] ^= (uint16_t)(i < N - 1 ? 4 * round *i : round + i);  /* what pack_trits ignores */
        }
        pack_trits(packed, &a);
        CHECK(memcmp(packed, expected, sizeof expected) == 0, "pack_trits, round %d", round);
    }
    check_canary(packed);
}

static void check_iid(void) {
    uint8_t *coins = fenced(IID_COIN_BYTES);
    poly a;
    for (int round = 0; round < 256; round++) {
        for (int i = 0; i < N - 1; i++) {
            coins[i] = (uint8_t)(round + 37 * i);
        }
        memset(&a, 0xff, sizeof a);
        sample_iid(&a, coins);
        for (int i = 0; i < N - 1; i++) {
            CHECK(coeff(&a, i) == signed_residue(coins[i], 3), "coin %d at %d", coins[i], i);
        }
        check_tail(&a);
    }
}

static int ascending(const void *a, const void *b) {
    const int32_t x = *(const int32_t *)a, y = *(const int32_t *)b;
    return (x > y) - (x < y);
}

static void check_fixed_weight(const poly *m, const uint8_t *coins) {
    int32_t words[N - 1];
    for (int i = 0; i < N - 1; i++) {
        words[i] = (int32_t)(read_bits(coins, 30 * i, 30) << 2 | (i < WEIGHT / 2 ? 1 : i < WEIGHT ? 2 : 0));
    }
    qsort(words, N - 1, sizeof words[0], ascending);
    for (int i = 0; i < N - 1; i++) {
        CHECK(coeff(m, i) == signed_residue(words[i] & 3, 3), "fixed weight, coefficient %d", i);
    }
}

/* Returns 1 if the even coefficients had to be negated. */
static int check_correlation(const poly *a, const uint8_t *coins) {
    int sum = 0;
    for (int i = 0; i < N - 2; i++) {
        sum += signed_residue(coins[i], 3) * signed_residue(coins[i + 1], 3);
    }
    for (int i = 0; i < N - 1; i++) {
        CHECK(coeff(a, i) == signed_residue(coins[i], 3) * (sum < 0 && i % 2 == 0 ? -1 : 1), "iid+, coefficient %d", i);
    }
    return sum < 0;
}

/* Constant and sparse coins make keys that tie, and the least and the greatest key. */
static void check_private_key(uint64_t *seed) {
    uint8_t *coins = fenced(ENC_COIN_BYTES);
    int negations = 0;
    for (int round = 0; round < 48; round++) {
        sort_keys keys;
        poly f, g;
        random_fill(seed, coins, ENC_COIN_BYTES);
        for (int i = 0; i < ENC_COIN_BYTES && round < 32; i++) {
            const uint8_t sparse = coins[i] < 16 * (round / 2) ? (uint8_t)(1 << coins[i] % 8) : 0;
            coins[i] = round % 2 == 0 ? sparse : (uint8_t)~sparse;
        }
        sample_private_key(&f, &g, coins, &keys);
        if (NTRU_HRSS) {
            negations += check_correlation(&f, coins) + check_correlation(&g, coins + IID_COIN_BYTES);
        } else {
            check_fixed_weight(&g, coins + IID_COIN_BYTES);
        }
        check_tail(&f);
        check_tail(&g);
    }
    CHECK(!NTRU_HRSS || negations > 0, "no negative correlation was tried");
}

void check_formats(void) {
    uint64_t seed = 1;
    check_q(&seed);
    check_trits();
    check_iid();
    check_private_key(&seed);
}
