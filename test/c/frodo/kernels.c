/* One directory's kernels against plain arithmetic. The argument names the check. */
#include "frodo/reference.h"

#include "aes/aes.h"
#include "expand.h"
#include "keccak/keccak.h"
#include "noise.h"
#include "pack.h"
#include "square.h"

static uint16_t a[N * N];
static matrix expected[FRODO_BATCH], other;

static void fill_matrices(matrix *m, size_t count, int pattern) {
    fill((uint16_t *)m, count * sizeof * m / sizeof(uint16_t), pattern);
}

/* S' A or, with count 0, A S: through the expander if there is a seed, else from copies of a's tiles. */
static void multiply(matrix *out, const matrix *s, size_t count, const uint8_t *seed_a, multiply_scratch scratch) {
    static expander e;
    tile_source source = {copy_tile, a};

    if (seed_a != NULL) {
        expand_init(&e, seed_a);
        source.fill = expand_tile;
        source.context = &e;
    }
    unit_begin();
    if (count > 0) {
        multiply_sa(out, s, count, source, scratch);
    } else {
        multiply_as(out, source, s, scratch);
    }
    unit_end();
}

static void check_products(int pattern, const uint8_t *seed_a) {
    for (size_t count = 1; count <= FRODO_BATCH; count *= FRODO_BATCH) {
        matrix *s = allocate(count * sizeof * s, 128), *out = allocate(count * sizeof * out, 128);
        multiply_scratch scratch = new_scratch(count);

        fill_matrices(s, count, pattern);
        fill_matrices(out, count, RANDOM);
        memcpy(expected, out, count * sizeof * out);
        for (size_t i = 0; i < count; i++) {
            schoolbook(expected[i].entry, s[i].entry, a, FRODO_NBAR, N, N);
        }
        multiply(out, s, count, seed_a, scratch);
        CHECK(memcmp(out, expected, count * sizeof * out) == 0, "S' A: %zu at once, pattern %d", count, pattern);

        if (count == 1) {
            transposed(other.entry, s->entry, FRODO_NBAR, N);
            schoolbook(expected->entry, a, other.entry, N, N, FRODO_NBAR);
            multiply(out, s, 0, seed_a, scratch);
            CHECK(memcmp(out, expected, sizeof * out) == 0, "A S: pattern %d", pattern);
        }
    }
}

/* A as the specification makes it: whole AES, or one SHAKE call for each row. */
static void check_random(void) {
    uint8_t input[2 + SEED_A_BYTES], row[2 * N];
    keccak_sponge sponge;
    aes_key key;

    random_fill(&seed, input, sizeof input);
    aes128_expand(&key, input + 2);
    for (size_t i = 0; i < N; i++) {
        input[0] = (uint8_t)i;
        input[1] = (uint8_t)(i >> 8);
        if (FRODO_AES) {
            for (size_t j = 0; j < N; j += 8) {
                uint8_t block[AES_BLOCK_BYTES] = {input[0], input[1], (uint8_t)j, (uint8_t)(j >> 8)};
                memcpy(row + 2 * j, block, sizeof block);
            }
            aes_encrypt(row, row, N / 8, &key);
        } else {
            keccak_hash(&sponge, KECCAK_SHAKE128, row, sizeof row, input, sizeof input);
        }
        for (size_t j = 0; j < N; j++) {
            a[N * i + j] = (uint16_t)(row[2 * j] | row[2 * j + 1] << 8);
        }
    }
    check_products(RANDOM, input + 2);
}

static void check_extremes(void) {
    for (int pattern = ALL_ONES; pattern < PATTERNS; pattern++) {
        fill(a, N * N, pattern);
        check_products(pattern, NULL);
    }
}

static void check_square(void) {
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
        matrix *left = allocate(sizeof * left, 128), *right = allocate(sizeof * right, 128);
        uint16_t before[SQUARE_ENTRIES], sum[SQUARE_ENTRIES], out[SQUARE_ENTRIES];

        fill_matrices(left, 1, pattern);
        fill_matrices(right, 1, pattern);
        fill(before, SQUARE_ENTRIES, RANDOM);
        memcpy(sum, before, sizeof sum);
        memcpy(out, before, sizeof out);
        schoolbook(sum, left->entry, right->entry, FRODO_NBAR, N, FRODO_NBAR);
        square_add(out, left, right);
        CHECK(memcmp(out, sum, sizeof out) == 0, "square_add: pattern %d", pattern);
        transposed(other.entry, right->entry, N, FRODO_NBAR);
        square_sub_transposed(out, left, &other);
        CHECK(memcmp(out, before, sizeof out) == 0, "square_sub_transposed: pattern %d", pattern);
    }
}

static uint16_t plain_sample(uint16_t word) {
    static const uint16_t cdf[] = {FRODO_CDF};
    int magnitude = 0;
    while (cdf[magnitude] < word / 2) {
        magnitude++;
    }
    return (uint16_t)(word % 2 ? -magnitude : magnitude);
}

static void check_sampler(void) {
    matrix *in_place = allocate(sizeof * in_place, 128), *added = allocate(sizeof * added, 128);
    uint8_t *bytes = allocate(2 * LONG_ENTRIES, 8);

    for (size_t first = 0; first < 65536; first += LONG_ENTRIES) {
        for (size_t i = 0; i < LONG_ENTRIES; i++) {
            bytes[2 * i] = (uint8_t)(first + i);
            bytes[2 * i + 1] = (uint8_t)((first + i) >> 8);
        }
        memcpy(in_place->entry, bytes, 2 * LONG_ENTRIES);
        fill_matrices(&other, 1, RANDOM);
        *added = other;
        unit_begin();
        unit_sample(in_place);
        unit_end();
        noise_add(added->entry, bytes, LONG_ENTRIES);
        for (size_t i = 0; i < LONG_ENTRIES; i++) {
            uint16_t word = (uint16_t)(first + i), sample = plain_sample(word);
            CHECK(in_place->entry[i] == sample, "unit_sample(%u)", word);
            CHECK(added->entry[i] == (uint16_t)(other.entry[i] + sample), "noise_add(%u)", word);
        }
    }
}

/* The bytes start at an odd address and end where their allocation does. */
static void check_pack(void) {
    static const size_t counts[] = {16, 32, 48, 80, LONG_ENTRIES + SQUARE_ENTRIES};

    for (size_t c = 0; c < sizeof counts / sizeof * counts; c++) {
        size_t count = counts[c];
        uint16_t *entries = allocate(2 * count, 8), *back = allocate(2 * count, 8);
        uint8_t *bytes = (uint8_t *)allocate(1 + PACKED_BYTES(count), 8) + 1;
        for (int pattern = 0; pattern < PATTERNS; pattern++) {
            fill(entries, count, pattern);
            pack(bytes, entries, count);
            for (size_t bit = 0; bit < FRODO_LOG_Q * count; bit++) {
                int wanted = entries[bit / FRODO_LOG_Q] >> (FRODO_LOG_Q - 1 - bit % FRODO_LOG_Q) & 1;
                CHECK((bytes[bit / 8] >> (7 - bit % 8) & 1) == wanted, "pack: bit %zu of %zu entries", bit, count);
            }
            CHECK(bytes[-1] == 0x5a, "pack wrote before its output");
            unpack(back, bytes, count);
            for (size_t i = 0; i < count; i++) {
                CHECK(back[i] == entries[i] % (1 << FRODO_LOG_Q), "unpack: entry %zu of %zu", i, count);
            }
        }
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } checks[] = {
        {"random", check_random}, {"extremes", check_extremes}, {"square", check_square},
        {"sampler", check_sampler}, {"pack", check_pack}
    };

    for (size_t i = 0; i < sizeof checks / sizeof * checks; i++) {
        if (argc == 2 && strcmp(argv[1], checks[i].name) == 0) {
            checks[i].run();
            puts("ok");
            return 0;
        }
    }
    CHECK(0, "usage: kernels random|extremes|square|sampler|pack");
}
