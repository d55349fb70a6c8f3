/* sntrup761's products, inversions and hash. Any bytes will do as input: each kernel first brings them in range. */
#include "invert.h"
#include "kernel.h"
#include "mul.h"
#include "scheme.h"

static struct {
    uint8_t big[RQ_BYTES], small[2][SMALL_BYTES];
} input;
static uint8_t message[10 * SHA512_BLOCK_BYTES];

static poly a, b;
static radix_scratch radix;
static mul_scratch scratch UNIT_ALIGNED;

static void run_decode(void) {
    rq_decode(&a, input.big, &radix);
    small_decode(&b, input.small[0]);
}

static void run_product(void) {
    run_decode();
    rq_mul(&a, &a, &b, &scratch);
}

static void run_product_small(void) {
    run_decode();
    rq_mul_small(&a, &a, &b, &scratch);
}

static void run_product_mod3(void) {
    small_decode(&a, input.small[0]);
    small_decode(&b, input.small[1]);
    r3_mul(&a, &a, &b, &scratch);
}

static void run_inverse(void) {
    static rq_invert_scratch room;
    rq_decode(&a, input.big, &radix);
    rq_invert_triple(&a, &a, &room, &scratch);
}

static void run_inverse_mod3(void) {
    static r3_invert_scratch room;
    small_decode(&a, input.small[0]);
    r3_invert(&a, &a, &room);
}

static void run_sha512(void) {
    static sha512_state state;
    sha512_init(&state);
    sha512_absorb(&state, message, sizeof message / SHA512_BLOCK_BYTES);
}

KERNELS(own) = {
    {"decode", run_decode, &input, sizeof input},
    {"product", run_product, &input, sizeof input},
    {"product_small", run_product_small, &input, sizeof input},
    {"product_mod3", run_product_mod3, &input, sizeof input},
    {"inverse", run_inverse, &input, sizeof input},
    {"inverse_mod3", run_inverse_mod3, &input, sizeof input},
    {"sha512_10_blocks", run_sha512, message, sizeof message},
    {0}
};
