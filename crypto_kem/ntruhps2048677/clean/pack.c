/* Generated from src/ntru/pack.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
/* A backend converts one block at a time (blocks.h); the walk here keeps it inside the buffers. */
#include "pack.h"

#include "blocks.h"

typedef void block_kernel(void *out, const void *in);

/* How a kernel moves through one buffer: it advances by `step` bytes, and may touch `reach`. */
typedef struct {
    size_t bytes, step, reach;
    size_t blocks, blocks_in_bounds;
} walk;

#define WALK(bytes, step, reach) {bytes, step, reach, ((bytes) + (step) - 1) / (step), ((bytes) - (reach)) / (step) + 1}
#define WALK_WORDS(type, step, reach) WALK(sizeof(type) * NTRU_DEGREE, sizeof(type) * (step), sizeof(type) * (reach))

static const walk q_words = WALK_WORDS(uint16_t, Q_BLOCK, Q_BLOCK);
static const walk q_bytes = WALK(PACKED_Q_BYTES, Q_BLOCK *NTRU_LOG_Q / 8, Q_REACH);
static const walk trit_words_in = WALK_WORDS(uint16_t, PACK_TRITS_BLOCK, PACK_TRITS_REACH_IN);
static const walk trit_bytes_out = WALK(PACKED_TRIT_BYTES, PACK_TRITS_BLOCK / 5, PACK_TRITS_REACH_OUT);
static const walk trit_bytes_in = WALK(PACKED_TRIT_BYTES, UNPACK_TRITS_BLOCK / 5, UNPACK_TRITS_BLOCK / 5);
static const walk trit_words_out = WALK_WORDS(uint16_t, UNPACK_TRITS_BLOCK, UNPACK_TRITS_BLOCK);
static const walk key_bytes = WALK(FIXED_COIN_BYTES, KEY_BLOCK * 30 / 8, KEY_REACH);
static const walk key_words = WALK_WORDS(int32_t, KEY_BLOCK, KEY_BLOCK);

#define MAX_REACH 320

static ALWAYS_INLINE size_t smaller(size_t a, size_t b) {
    if (a < b) {
        return a;
    }
    return b;
}

/* The last blocks, which would reach past a buffer, work on zero-padded copies. */
static ALWAYS_INLINE void convert(block_kernel *kernel, void *out, const walk *to, const void *in, const walk *from) {
    const size_t direct = smaller(to->blocks_in_bounds, from->blocks_in_bounds);
    ALIGNED(64) uint16_t last_in[MAX_REACH / 2];
    ALIGNED(64) uint16_t last_out[MAX_REACH / 2];

    DEBUG_ASSERT(to->blocks == from->blocks && to->reach <= MAX_REACH && from->reach <= MAX_REACH);
    for (size_t i = 0; i < direct; i++) {
        kernel((uint8_t *)out + i * to->step, (const uint8_t *)in + i * from->step);
    }
    UNROLL
    for (size_t i = direct; i < to->blocks; i++) {
        memset(last_in, 0, from->reach);
        memcpy(last_in, (const uint8_t *)in + i * from->step, smaller(from->step, from->bytes - i * from->step));
        kernel(last_out, last_in);
        memcpy((uint8_t *)out + i * to->step, last_out, smaller(to->step, to->bytes - i * to->step));
    }
}

void pack_q(uint8_t out[PACKED_Q_BYTES], const poly *a) {
    convert(pack_q_block, out, &q_bytes, a->coeffs, &q_words);
}

void unpack_q(poly *r, const uint8_t in[PACKED_Q_BYTES]) {
    convert(unpack_q_block, r->coeffs, &q_words, in, &q_bytes);
    poly_clear_tail(r);
}

void pack_trits(uint8_t out[PACKED_TRIT_BYTES], const poly *a) {
    convert(pack_trits_block, out, &trit_bytes_out, a->coeffs, &trit_words_in);
}

void unpack_trits(poly *r, const uint8_t in[PACKED_TRIT_BYTES]) {
    convert(unpack_trits_block, r->coeffs, &trit_words_out, in, &trit_bytes_in);
    poly_clear_tail(r);
}

/* The second loop goes over some coefficients again, so that it too is made of whole vectors. */
void sample_iid(poly *restrict r, const uint8_t *restrict coins) {
    for (size_t i = 0; i < NTRU_DEGREE / 64 * 64; i++) {
        r->coeffs[i] = trit(coins[i]);
    }
    for (size_t i = NTRU_DEGREE - 64; i < NTRU_DEGREE; i++) {
        r->coeffs[i] = trit(coins[i]);
    }
    poly_clear_tail(r);
}

void unpack_keys(sort_keys *keys, const uint8_t in[FIXED_COIN_BYTES]) {
    convert(unpack_keys_block, keys->words, &key_words, in, &key_bytes);
}
