/* Generated from src/frodo/pke.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
#include "pke.h"

#include <string.h>

#include "base/bytes.h"
#include "ct/ct.h"
#include "noise.h"
#include "pack.h"
#include "square.h"

/* The first byte of the XOF's input. */
#define KEYPAIR_DOMAIN 0x5f
#define ENCRYPT_DOMAIN 0x96

/* A message is 64 values of FRODO_B bits, each carried by the top bits of an entry. */
#define MESSAGE_SHIFT (FRODO_LOG_Q - FRODO_B)
#define MESSAGE_MASK ((1U << FRODO_B) - 1)

static void encode(uint16_t square[SQUARE_ENTRIES], const uint8_t *message) {
    for (size_t i = 0; i < FRODO_NBAR; i++) {
        uint64_t bits = load_le(message + FRODO_B * i, FRODO_B);
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            square[FRODO_NBAR * i + k] = (uint16_t)((bits >> (FRODO_B * k) & MESSAGE_MASK) << MESSAGE_SHIFT);
        }
    }
}

static void decode(uint8_t *message, const uint16_t square[SQUARE_ENTRIES]) {
    for (size_t i = 0; i < FRODO_NBAR; i++) {
        uint32_t bits = 0;
        for (size_t k = 0; k < FRODO_NBAR; k++) {
            uint32_t rounded = (square[FRODO_NBAR * i + k] + (1U << (MESSAGE_SHIFT - 1))) >> MESSAGE_SHIFT;
            bits |= (rounded & MESSAGE_MASK) << (FRODO_B * k);
        }
        store_le(message + FRODO_B * i, bits, FRODO_B);
    }
}

static tile_source begin_matrix(expander *a, const uint8_t *pk) {
    tile_source source = {expand_tile, a};
    uint8_t seed[SEED_A_BYTES];

    memcpy(seed, pk, sizeof seed);
    ct_declassify(seed, sizeof seed); /* part of the public key: what A leaves behind needs no wiping */
    expand_init(a, seed);
    return source;
}

/* Queues the random bytes of a secret matrix. */
static void begin_noise(keccak_queue *queue, keccak_job *noise, matrix *secret, uint8_t domain, const uint8_t *seed) {
    keccak_init(&noise->sponge, FRODO_XOF);
    keccak_prefix(&noise->sponge, &domain, 1);
    keccak_push(queue, noise, (uint8_t *)secret->entry, SECRET_MATRIX_BYTES, seed, FRODO_SEED_BYTES);
}

/* Adds errors to the first `entries` of each sum and packs them, while each hash absorbs as many
 * bytes of `hashed`. Both sponges are long chains of permutations, and the second needs the
 * first's result. Piece by piece, though, they can share a vector permutation, one piece apart. */
static void add_errors_and_pack(const batch *b, uint8_t *packed, const uint8_t *hashed, size_t entries) {
    size_t stride = PACKED_BYTES(entries), absorbed = 0, done = 0;
    keccak_queue queue;

    keccak_queue_init(&queue);
    while (absorbed < stride) {
        size_t count = smaller(PIECE_ENTRIES, entries - done), ready = PACKED_BYTES(done);
        for (size_t i = 0; i < b->count && count > 0; i++) {
            keccak_push(&queue, &b->items[i].noise, b->items[i].piece, 2 * count, NULL, 0);
        }
        for (size_t i = 0; i < b->count; i++) {
            keccak_push(&queue, &b->items[i].hash, NULL, 0, hashed + stride * i + absorbed, ready - absorbed);
        }
        keccak_drain(&queue);
        for (size_t i = 0; i < b->count && count > 0; i++) {
            noise_add(b->sum[i].entry + done, b->items[i].piece, count);
            pack(packed + stride * i + ready, b->sum[i].entry + done, count);
        }
        absorbed = ready;
        done += count;
    }
}

/* B = A S + E. */
void pke_keypair(const batch *b, uint8_t *pk, uint8_t secret[SECRET_MATRIX_BYTES], const uint8_t *seed_se) {
    keccak_queue queue;

    keccak_queue_init(&queue);
    begin_noise(&queue, &b->items->noise, b->secret, KEYPAIR_DOMAIN, seed_se);
    keccak_drain(&queue);
    tile_source a = begin_matrix(b->a, pk);
    memset(b->sum, 0, sizeof(matrix));

    unit_begin();
    unit_sample(b->secret);
    multiply_as(b->sum, a, b->secret, b->scratch);
    unit_end();

    add_errors_and_pack(b, pk + SEED_A_BYTES, pk + SEED_A_BYTES, LONG_ENTRIES);
    const uint16_t *entries = b->secret->entry;
    for (size_t i = 0; i < LONG_ENTRIES; i++) {
        store16_le(secret + 2 * i, entries[i]);
    }
}

/* B' = S' A + E' and C = S' B + E'' + Encode(message). */
void pke_encrypt(const batch *b, uint8_t *ct, const uint8_t *hashed, const uint8_t *pk) {
    keccak_queue queue;

    keccak_queue_init(&queue);
    for (size_t i = 0; i < b->count; i++) {
        begin_noise(&queue, &b->items[i].noise, &b->secret[i], ENCRYPT_DOMAIN, b->items[i].seeds);
    }
    keccak_drain(&queue);
    tile_source a = begin_matrix(b->a, pk);
    unpack(b->sum->entry, pk + SEED_A_BYTES, LONG_ENTRIES);

    unit_begin();
    for (size_t i = 0; i < b->count; i++) {
        unit_sample(&b->secret[i]);
    }
    for (size_t i = 0; i < b->count; i++) {
        encode(b->sum[i].entry + LONG_ENTRIES, b->items[i].message);
        square_add(b->sum[i].entry + LONG_ENTRIES, &b->secret[i], b->sum);
    }
    for (size_t i = 0; i < b->count; i++) {
        memset(b->sum[i].entry, 0, LONG_ENTRIES * sizeof(uint16_t));
    }
    multiply_sa(b->sum, b->secret, b->count, a, b->scratch);
    unit_end();

    add_errors_and_pack(b, ct, hashed, LONG_ENTRIES + SQUARE_ENTRIES);
}

/* message = Decode(C - B' S). */
void pke_decrypt(const batch *b, const uint8_t *ct, const uint8_t secret[SECRET_MATRIX_BYTES]) {
    uint16_t *entries = b->secret->entry, *square = b->sum->entry + LONG_ENTRIES;

    for (size_t i = 0; i < LONG_ENTRIES; i++) {
        entries[i] = load16_le(secret + 2 * i);
    }
    for (size_t i = 0; i < b->count; i++) {
        unpack(b->sum->entry, ct + CIPHERTEXT_BYTES * i, LONG_ENTRIES + SQUARE_ENTRIES);
        square_sub_transposed(square, b->sum, b->secret);
        decode(b->items[i].message, square);
    }
}
