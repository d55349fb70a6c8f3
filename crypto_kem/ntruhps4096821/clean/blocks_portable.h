/* Generated from src/ntru/blocks_portable.h; edit that and run `make generate`. */
/* Block kernels in plain C. A *_BLOCK counts coefficients; a *_REACH is how far a kernel may touch. */
#ifndef NTRU_BLOCKS_PORTABLE_H
#define NTRU_BLOCKS_PORTABLE_H

#include "base/bytes.h"
#include "poly.h"

/* Eight coefficients and log q bytes. Bits above log q are ignored, and may be unpacked as anything. */
#define Q_BLOCK 8
#define Q_REACH NTRU_LOG_Q

static ALWAYS_INLINE void pack_q_block(void *out, const void *in) {
    const uint16_t *coeffs = in;
    uint64_t low = 0, high = 0;
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        low |= (uint64_t)(coeffs[i] & (NTRU_Q - 1)) << (i * NTRU_LOG_Q);
        high |= (uint64_t)(coeffs[i + 4] & (NTRU_Q - 1)) << (i * NTRU_LOG_Q);
    }
    store64_le(out, low | high << (4 * NTRU_LOG_Q));
    store_le((uint8_t *)out + 8, high >> (64 - 4 * NTRU_LOG_Q), NTRU_LOG_Q - 8);
}

static ALWAYS_INLINE void unpack_q_block(void *out, const void *in) {
    uint16_t *coeffs = out;
    const uint64_t low = load64_le(in);
    const uint64_t high = load64_le((const uint8_t *)in + NTRU_LOG_Q - 8) >> (64 - 4 * NTRU_LOG_Q);
    UNROLL
    for (size_t i = 0; i < 4; i++) {
        coeffs[i] = (uint16_t)(low >> (i * NTRU_LOG_Q));
        coeffs[i + 4] = (uint16_t)(high >> (i * NTRU_LOG_Q));
    }
}

#define PACK_TRITS_BLOCK 5
#define PACK_TRITS_REACH_IN 5 /* coefficients */
#define PACK_TRITS_REACH_OUT 1

static ALWAYS_INLINE void pack_trits_block(void *out, const void *in) {
    const uint16_t *coeffs = in;
    unsigned byte = 0;
    UNROLL
    for (size_t i = 5; i > 0; i--) {
        byte = 3 * byte + (coeffs[i - 1] & 1U) + (coeffs[i - 1] >> 1 & 1U);
    }
    *(uint8_t *)out = (uint8_t)byte;
}

#define UNPACK_TRITS_BLOCK 5

static ALWAYS_INLINE void unpack_trits_block(void *out, const void *in) {
    uint16_t *coeffs = out;
    uint16_t byte = *(const uint8_t *)in;
    UNROLL
    for (size_t i = 0; i < 5; i++) {
        coeffs[i] = trit(byte);
        byte = (uint16_t)(byte * 171 >> 9); /* 171 = ceil(2^9/3) divides by 3 below 512 */
    }
}

/* Four 30-bit values from 15 bytes, each at the top of a 32-bit word whose low two bits are 0. */
#define KEY_BLOCK 4
#define KEY_REACH 15

static ALWAYS_INLINE void unpack_keys_block(void *out, const void *in) {
    const uint64_t low = load64_le(in), high = load64_le((const uint8_t *)in + 7) >> 4;
    const uint32_t keys[4] = {(uint32_t)low << 2, (uint32_t)(low >> 30) << 2, (uint32_t)high << 2, (uint32_t)(high >> 30) << 2};
    memcpy(out, keys, sizeof keys);
}

/* r[i] = a[0] + ... + a[i]. */
static ALWAYS_INLINE void running_sums(poly *r, const poly *a) {
    uint16_t sum = 0;
    for (size_t i = 0; i < POLY_LENGTH; i++) {
        sum += a->coeffs[i];
        r->coeffs[i] = sum;
    }
}

#endif
