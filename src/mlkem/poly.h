/*
 * What a backend supplies: arithmetic, sampling and encoding in Z_q[x] / (x^256 + 1).
 *
 * A polynomial is 256 int16_t, in the order of FIPS 203 in both domains, and each coefficient is
 * any representative within the stated bound. Byte strings have any alignment, and exact sizes.
 */
#ifndef MLKEM_POLY_H
#define MLKEM_POLY_H

#include "params.h"

#include "base/compiler.h"

#define MLKEM_N 256
#define MLKEM_Q 3329
#define POLY_BYTES(bits) ((size_t)32 * (bits))

/* poly_dot divides by R = 2^16, and poly_inverse_ntt and poly_pack_sum multiply by it. */
#define Q_INVERSE (-3327)      /* 1/q mod R */
#define R_MOD_Q (-1044)
#define INVERSE_NTT_SCALE 512  /* R / 128 */

/* For constants only. CENTRED needs x > -2048q. */
#define CENTRED(x) (((x) + 2048 * MLKEM_Q + MLKEM_Q / 2) % MLKEM_Q - MLKEM_Q / 2)
#define QUOTIENT(c) ((((c) + MLKEM_Q) * 32768 + MLKEM_Q / 2) / MLKEM_Q - 32768) /* round(c 2^15 / q) */

/*
 * Every backend multiplies by a constant c as Barrett does: x c - q round(x QUOTIENT(c) / 2^15),
 * which is at most q/2 + |x| q / 2^16 <= q in size. Seven layers of that take q to NTT_BOUND,
 * and DOT_BOUND is 8 * 4095 * NTT_BOUND / R + q/2.
 */
#define NTT_BOUND 18300
#define DOT_BOUND 10813

/* A transformed polynomial, laid out for the backend's poly_dot. */
typedef struct {
    ALIGNED(64) int16_t words[2 * MLKEM_N];
} poly_factor;

/* For DEBUG_ASSERT, and for public data. */
static inline int poly_within(const int16_t *a, size_t count, int16_t least, int16_t most) {
    uint16_t span = 0;
    for (size_t i = 0; i < count; i++) {
        uint16_t offset = (uint16_t)(a[i] - least);
        if (offset > span) {
            span = offset;
        }
    }
    return span <= most - least;
}

#define ASSERT_BOUND(a, bound) DEBUG_ASSERT(poly_within(a, MLKEM_N, -(bound), bound))

/* |a| <= q before, NTT_BOUND after. */
#define poly_ntt NS(poly_ntt)
void poly_ntt(int16_t a[MLKEM_N]);

/* The inverse, times R. |a| <= DOT_BOUND before, q after. */
#define poly_inverse_ntt NS(poly_inverse_ntt)
void poly_inverse_ntt(int16_t a[MLKEM_N]);

/* |b| <= NTT_BOUND. */
#define poly_prepare NS(poly_prepare)
void poly_prepare(poly_factor *factor, const int16_t b[MLKEM_N]);

/* r = (a[0] b[0] + ... + a[k-1] b[k-1]) / R in the NTT domain. 0 <= a < 2^12; |r| <= DOT_BOUND. */
#define poly_dot NS(poly_dot)
void poly_dot(int16_t r[MLKEM_N], const int16_t a[MLKEM_K * MLKEM_N], const poly_factor b[MLKEM_K]);

/* SampleNTT's rejection, on one or UNIFORM_BLOCKS blocks of public SHAKE128 output. Returns how many
 * candidates it kept. It may write to one entry of `out` for every candidate, kept or not. */
#define BLOCK_CANDIDATES 112
#define UNIFORM_BLOCKS 3
#define poly_sample_uniform NS(poly_sample_uniform)
size_t poly_sample_uniform(int16_t *out, const uint8_t *in, size_t blocks);

/* SamplePolyCBD, from 64 eta bytes; eta is 2 or MLKEM_ETA1. */
#define poly_sample_noise NS(poly_sample_noise)
void poly_sample_noise(int16_t r[MLKEM_N], const uint8_t *in, unsigned eta);

/* ByteEncode_12(a), and ByteEncode_12(a R + b) for |b| <= NTT_BOUND. */
#define poly_pack NS(poly_pack)
void poly_pack(uint8_t *out, const int16_t a[MLKEM_N]);
#define poly_pack_sum NS(poly_pack_sum)
void poly_pack_sum(uint8_t *out, const int16_t a[MLKEM_N], const int16_t b[MLKEM_N]);

/* ByteDecode_12 without its reduction: 0 <= r < 2^12. */
#define poly_unpack NS(poly_unpack)
void poly_unpack(int16_t r[MLKEM_N], const uint8_t *in);

/* Compresses and encodes a + b, or a - b for the message, which must be below 2^14 in size. */
#define poly_compress_u NS(poly_compress_u)
void poly_compress_u(uint8_t *out, const int16_t a[MLKEM_N], const int16_t b[MLKEM_N]);
#define poly_compress_v NS(poly_compress_v)
void poly_compress_v(uint8_t *out, const int16_t a[MLKEM_N], const int16_t b[MLKEM_N]);
#define poly_compress_message NS(poly_compress_message)
void poly_compress_message(uint8_t *out, const int16_t a[MLKEM_N], const int16_t b[MLKEM_N]);

/* Decodes and decompresses, to 0 <= r < q. The message is added to r instead. */
#define poly_decompress_u NS(poly_decompress_u)
void poly_decompress_u(int16_t r[MLKEM_N], const uint8_t *in);
#define poly_decompress_v NS(poly_decompress_v)
void poly_decompress_v(int16_t r[MLKEM_N], const uint8_t *in);
#define poly_add_message NS(poly_add_message)
void poly_add_message(int16_t r[MLKEM_N], const uint8_t *in);

#endif
