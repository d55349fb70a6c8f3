/* Packing, compression and sampling on every value, in buffers of the exact size. */
#include "expand.h"

#include "reference.h"

typedef void compressor(uint8_t *, const int16_t *, const int16_t *);
typedef void decoder(int16_t *, const uint8_t *);

ALIGNED(64) static int16_t a[MLKEM_N], b[MLKEM_N], r[MLKEM_N];
static uint64_t seed = 2;

static int random_within(int bound) {
    return (int)(random_word(&seed) % (uint64_t)(2 * bound + 1)) - bound;
}

static void check_packing(void) {
    for (int round = 0; round < 256; round++) {
        uint8_t *bytes = fenced(0, POLY_BYTES(12), round % 2);
        for (int i = 0; i < MLKEM_N; i++) {
            a[i] = (int16_t)((round * MLKEM_N + i) * 12347); /* odd, so all 2^16 values come up */
            b[i] = (int16_t)(round % 4 < 2 ? random_within(NTT_BOUND) : NTT_BOUND * (i % 2 * 2 - 1));
        }
        poly_pack(bytes, a);
        poly_unpack(r, bytes);
        for (size_t i = 0; i < MLKEM_N; i++) {
            CHECK(get_field(bytes, i, 12) == mod_q(a[i]) && r[i] == mod_q(a[i]), "packing %d", a[i]);
        }
        poly_pack_sum(bytes, a, b);
        for (size_t i = 0; i < MLKEM_N; i++) {
            CHECK(get_field(bytes, i, 12) == mod_q(a[i] * 65536LL + b[i]), "packing %d R + %d", a[i], b[i]);
        }
    }
}

/* Every x = a + sign b with |x| < 2^14. */
static void check_compression(compressor *compress, size_t d, int sign) {
    for (int round = 0; round < 128; round++) {
        uint8_t *bytes = fenced(0, POLY_BYTES(d), round % 2);
        for (int i = 0; i < MLKEM_N; i++) {
            b[i] = (int16_t)random_within(MLKEM_Q);
            a[i] = (int16_t)((round * MLKEM_N + i) * 12347 % 32767 - 16383 - sign * b[i]);
        }
        compress(bytes, a, b);
        for (size_t i = 0; i < MLKEM_N; i++) {
            int x = a[i] + sign * b[i], expected = ((mod_q(x) << (d + 1)) + MLKEM_Q) / (2 * MLKEM_Q) % (1 << d);
            CHECK(get_field(bytes, i, d) == expected, "compressing %d to %zu bits", x, d);
        }
    }
}

/* Every field at every position; compressing must then give the bytes back. */
static void check_decoding(decoder *decode, compressor *compress, size_t d) {
    memset(b, 0, sizeof b);
    random_fill(&seed, a, sizeof a);
    for (int round = 0; round < 1 << d; round++) {
        uint8_t *bytes = fenced(0, POLY_BYTES(d), round % 2), *again = fenced(1, POLY_BYTES(d), round % 2);
        for (size_t i = 0; i < MLKEM_N; i++) {
            set_field(bytes, i, d, (uint16_t)a[i] + round);
        }
        memset(r, 0, sizeof r);
        decode(r, bytes);
        for (size_t i = 0; i < MLKEM_N; i++) {
            int y = ((uint16_t)a[i] + round) % (1 << d);
            CHECK(r[i] == (compress ? (y * MLKEM_Q + (1 << (d - 1))) >> d : y), "decoding %d of %zu bits at %zu", y, d, i);
        }
        if (compress) {
            compress(again, r, b);
            CHECK(memcmp(again, bytes, POLY_BYTES(d)) == 0, "%zu bits do not come back", d);
        }
    }
}

static void check_noise(size_t eta) {
    for (size_t round = 0; round < 64; round++) {
        uint8_t *bytes = fenced(0, 64 * eta, round % 2);
        for (size_t i = 0; i < MLKEM_N; i++) {
            set_field(bytes, i, 2 * eta, (int)(round + i * (i + 1) / 2));
        }
        poly_sample_noise(r, bytes, (unsigned)eta);
        for (size_t i = 0; i < MLKEM_N; i++) {
            int plus = get_field(bytes, 2 * i, eta), minus = get_field(bytes, 2 * i + 1, eta);
            CHECK(r[i] == __builtin_popcount(plus) - __builtin_popcount(minus), "noise %zu at %zu", eta, i);
        }
    }
}

/* Each octet runs through every mask; then the candidates run through every value. */
static void check_rejection(size_t blocks) {
    size_t total = blocks * BLOCK_CANDIDATES, next = 0;
    for (size_t round = 0; round < 256 + 80; round++) {
        uint8_t *bytes = fenced(0, blocks * SHAKE128_RATE, round % 2);
        int16_t *out = fenced(1, 2 * total, round % 2);
        for (size_t i = 0; i < total; i++) {
            size_t mask = round % 255 == 0 ? round : round + i / 8; /* all rejected, and all kept, come up too */
            int kept = (int)(random_word(&seed) % MLKEM_Q), refused = MLKEM_Q + kept % (4096 - MLKEM_Q);
            set_field(bytes, i, 12, round < 256 ? (mask >> i % 8 & 1 ? kept : refused) : (int)(next++ % 4097 % 4096));
        }
        size_t count = poly_sample_uniform(out, bytes, blocks), expected = 0;
        for (size_t i = 0; i < total; i++) {
            int candidate = get_field(bytes, i, 12);
            CHECK(candidate >= MLKEM_Q || out[expected++] == candidate, "rejection, round %zu, candidate %zu", round, i);
        }
        CHECK(count == expected, "kept %zu, not %zu", count, expected);
    }
}

/* No known seed needs a fifth block. So here the first three are planted, and yield only `first`. */
static void check_long_rejection(size_t first) {
    static entry_stream entries[MLKEM_K];
    static const uint8_t rho[SEED_BYTES];
    uint8_t streams[MLKEM_K][8 * SHAKE128_RATE];
    poly_row *row = fenced(1, sizeof * row, 1);
    keccak_queue queue;

    keccak_queue_init(&queue);
    for (size_t j = 0; j < MLKEM_K; j++) {
        uint8_t input[SEED_BYTES + 2] = {[SEED_BYTES] = (uint8_t)j, (uint8_t)first};
        keccak_sponge sponge;
        keccak_hash(&sponge, KECCAK_SHAKE128, streams[j], sizeof streams[j], input, sizeof input);
        entry_queue(&queue, &entries[j], rho, j, first);
        keccak_drain(&queue);
        for (size_t i = 0; i < UNIFORM_BLOCKS * BLOCK_CANDIDATES; i++) {
            set_field(streams[j], i, 12, i < first ? (int)i : MLKEM_Q);
        }
        memcpy(entries[j].bytes, streams[j], sizeof entries[j].bytes);
    }
    row_sample(row, entries, &queue);
    for (size_t j = 0; j < MLKEM_K; j++) {
        for (size_t i = 0, count = 0; count < MLKEM_N; i++) {
            int candidate = get_field(streams[j], i, 12);
            CHECK(candidate >= MLKEM_Q || row->coeffs[j * MLKEM_N + count++] == candidate, "after %zu, candidate %zu", first, i);
        }
    }
}

int main(void) {
    check_packing();
    check_compression(poly_compress_u, MLKEM_DU, 1);
    check_compression(poly_compress_v, MLKEM_DV, 1);
    check_compression(poly_compress_message, 1, -1);
    check_decoding(poly_unpack, NULL, 12);
    check_decoding(poly_decompress_u, poly_compress_u, MLKEM_DU);
    check_decoding(poly_decompress_v, poly_compress_v, MLKEM_DV);
    check_decoding(poly_add_message, poly_compress_message, 1);
    check_noise(2);
    check_noise(MLKEM_ETA1);
    check_rejection(1);
    check_rejection(UNIFORM_BLOCKS);
    for (size_t first = 0; first < MLKEM_N; first += 51) {
        check_long_rejection(first);
    }
    puts("ok");
    return 0;
}
