/* Generated from src/mlkem/codec.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2 /* for tools that lack the Makefile's flags */
/* Each encoding, from the backend's few primitives on LANES coefficients at a time. */
#include "poly.h"

#include "bits.h"
#include "modular.h"

void poly_pack(uint8_t *restrict out, const int16_t a[MLKEM_N]) {
    FOR_EACH_STEP(i) {
        bits_store(out, i, 12, canonical(lanes_load(a + i * LANES)));
    }
}

void poly_pack_sum(uint8_t *restrict out, const int16_t a[MLKEM_N], const int16_t b[MLKEM_N]) {
    ASSERT_BOUND(b, NTT_BOUND);
    FOR_EACH_STEP(i) {
        lanes scaled = TIMES_CONSTANT(lanes_load(a + i * LANES), R_MOD_Q);
        bits_store(out, i, 12, canonical(lanes_add(scaled, lanes_load(b + i * LANES))));
    }
}

void poly_unpack(int16_t r[restrict MLKEM_N], const uint8_t *in) {
    FOR_EACH_STEP(i) {
        lanes_store(r + i * LANES, bits_load(in, i, 12, 0));
    }
}

/* round(2^(15 + d) / q), for a constant d. */
#define RECIPROCAL(d) (((1 << (15 + (d))) + MLKEM_Q / 2) / MLKEM_Q)

/* round(x 2^d / q), whose low d bits are Compress_d of any representative x with |x| < 2^14.
 * The estimate is the floor of a value within 1/4 of x 2^d / q, so it is right or one short. */
static ALWAYS_INLINE lanes compress(lanes x, int d, int16_t reciprocal) {
    lanes estimate = lanes_mul_floor(x, lanes_set(reciprocal));
    lanes remainder = lanes_mul_sub(lanes_shift_left(x, d), estimate, lanes_set(MLKEM_Q));
    return lanes_sub(estimate, lanes_greater_mask(remainder, lanes_set(MLKEM_Q / 2)));
}

/* round(y q / 2^d), from y 2^(15 - d). */
static ALWAYS_INLINE lanes decompress(const uint8_t *in, size_t i, int d) {
    return lanes_mul_round(bits_load(in, i, d, 15 - d), lanes_set(MLKEM_Q));
}

static ALWAYS_INLINE void compress_sum(uint8_t *out, const int16_t *a, const int16_t *b, int d, int16_t reciprocal) {
    FOR_EACH_STEP(i) {
        lanes sum = lanes_add(lanes_load(a + i * LANES), lanes_load(b + i * LANES));
        bits_store(out, i, d, compress(sum, d, reciprocal));
    }
}

void poly_compress_u(uint8_t *restrict out, const int16_t a[MLKEM_N], const int16_t b[MLKEM_N]) {
    compress_sum(out, a, b, MLKEM_DU, RECIPROCAL(MLKEM_DU));
}

void poly_compress_v(uint8_t *restrict out, const int16_t a[MLKEM_N], const int16_t b[MLKEM_N]) {
    compress_sum(out, a, b, MLKEM_DV, RECIPROCAL(MLKEM_DV));
}

void poly_compress_message(uint8_t *restrict out, const int16_t a[MLKEM_N], const int16_t b[MLKEM_N]) {
    FOR_EACH_STEP(i) {
        lanes difference = lanes_sub(lanes_load(a + i * LANES), lanes_load(b + i * LANES));
        bits_store(out, i, 1, compress(difference, 1, RECIPROCAL(1)));
    }
}

void poly_decompress_u(int16_t r[restrict MLKEM_N], const uint8_t *in) {
    FOR_EACH_STEP(i) {
        lanes_store(r + i * LANES, decompress(in, i, MLKEM_DU));
    }
}

void poly_decompress_v(int16_t r[restrict MLKEM_N], const uint8_t *in) {
    FOR_EACH_STEP(i) {
        lanes_store(r + i * LANES, decompress(in, i, MLKEM_DV));
    }
}

void poly_add_message(int16_t r[restrict MLKEM_N], const uint8_t *in) {
    FOR_EACH_STEP(i) {
        lanes_store(r + i * LANES, lanes_add(lanes_load(r + i * LANES), decompress(in, i, 1)));
    }
}
