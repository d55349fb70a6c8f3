/* FrodoKEM's kernels. "as", "sa" and "sa_4x" leave out the making of A: every tile is whatever its
 * buffer holds. "full_as" and "full_sa" include it. */
#include "params.h"

#include "expand.h"
#include "kernel.h"
#include "multiply.h"

static UNIT_ALIGNED matrix secret[FRODO_BATCH], sum[FRODO_BATCH];
static UNIT_ALIGNED uint16_t room[ROOM_ENTRIES(FRODO_BATCH)];
static tile_buffer tiles[TILE_BUFFERS];
static UNIT_ALIGNED expander a;

static const multiply_scratch scratch = {tiles, room};
static const uint8_t seed[SEED_A_BYTES] = {0};

static void keep_tile(void *context, uint16_t *out, const tile *t) {
    (void)context;
    (void)out;
    (void)t;
}

static const tile_source ready_made = {keep_tile, NULL}, expanded = {expand_tile, &a};

static void run_as(void) {
    multiply_as(sum, ready_made, secret, scratch);
}

static void run_sa(void) {
    multiply_sa(sum, secret, 1, ready_made, scratch);
}

static void run_sa_4x(void) {
    multiply_sa(sum, secret, FRODO_BATCH, ready_made, scratch);
}

static void run_full_as(void) {
    expand_init(&a, seed);
    multiply_as(sum, expanded, secret, scratch);
}

static void run_full_sa(void) {
    expand_init(&a, seed);
    multiply_sa(sum, secret, 1, expanded, scratch);
}

static void run_sample(void) {
    unit_sample(secret);
}

KERNELS(own) = {
    {"as", run_as, secret, sizeof * secret},
    {"sa", run_sa, secret, sizeof * secret},
    {"sa_4x", run_sa_4x, secret, sizeof secret},
    {"full_as", run_full_as, secret, sizeof * secret},
    {"full_sa", run_full_sa, secret, sizeof * secret},
    {"sample", run_sample, secret, sizeof * secret},
    {0}
};
