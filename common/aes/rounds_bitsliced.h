/* AES rounds without tables, on sixteen blocks at once; part of aes.c.
 *
 * Bit 16c + k of slice 8r + b is bit b of the byte in row r and column c of
 * block k. So ShiftRows rotates whole slices, and MixColumns only adds them. */
#ifndef AMXKEM_AES_ROUNDS_BITSLICED_H
#define AMXKEM_AES_ROUNDS_BITSLICED_H

#include <string.h>

#include "aes/aes.h"
#include "aes/sbox.h"
#include "base/bytes.h"
#include "base/compiler.h"
#include "ct/ct.h"

#define SLICES 32
#define SLICED_BLOCKS 16

static uint32_t sub_word(uint32_t word) {
    const uint32_t low_bits = 0x01010101;
    uint64_t bit[8];
    uint32_t result = 0;

    for (size_t b = 0; b < 8; b++) {
        bit[b] = word >> b;
    }
    sbox(bit);
    for (size_t b = 0; b < 8; b++) {
        result |= ((uint32_t)bit[b] & low_bits) << b;
    }
    ct_wipe(bit, sizeof bit);
    return result;
}

/* Transposes the two 32 x 32 bit matrices in the low and the high halves of the
 * words, by exchanging ever smaller off-diagonal blocks. */
static void transpose_bits(uint64_t word[SLICES]) {
    uint64_t mask = 0x0000ffff0000ffff;

    UNROLL
    for (size_t size = 16; size > 0; size /= 2) {
        for (size_t corner = 0; corner < SLICES; corner += 2 * size) {
            for (size_t i = corner; i < corner + size; i++) {
                uint64_t difference = ((word[i] >> size) ^ word[i + size]) & mask;
                word[i] ^= difference << size;
                word[i + size] ^= difference;
            }
        }
        mask ^= mask << (size / 2);
    }
}

/* Block k comes from in + stride * k; those from `blocks` on are zero. */
static void slice(uint64_t state[SLICES], const uint8_t *in, size_t stride, size_t blocks) {
    memset(state, 0, SLICES * sizeof state[0]);
    for (size_t k = 0; k < blocks; k++) {
        for (size_t c = 0; c < 2; c++) {
            const uint8_t *column = in + stride * k + 4 * c;
            state[16 * c + k] = load32_le(column) | (uint64_t)load32_le(column + 8) << 32;
        }
    }
    transpose_bits(state);
}

static void unslice(uint8_t *out, uint64_t state[SLICES], size_t blocks) {
    transpose_bits(state);
    for (size_t k = 0; k < blocks; k++) {
        for (size_t c = 0; c < 2; c++) {
            uint8_t *column = out + AES_BLOCK_BYTES * k + 4 * c;
            store32_le(column, (uint32_t)state[16 * c + k]);
            store32_le(column + 8, (uint32_t)(state[16 * c + k] >> 32));
        }
    }
}

static void sub_bytes_shift_rows(uint64_t state[SLICES]) {
    for (size_t r = 0; r < 4; r++) {
        sbox(state + 8 * r);
    }
    UNROLL
    for (size_t r = 1; r < 4; r++) {
        for (size_t i = 8 * r; i < 8 * r + 8; i++) {
            state[i] = state[i] >> (16 * r) | state[i] << (64 - 16 * r);
        }
    }
}

/* With d[r] = a[r] + a[r + 1], row r becomes x d[r] + a[r + 1] + d[r + 2]. */
static void mix_columns(uint64_t *restrict out, const uint64_t *restrict a) {
    UNROLL
    for (size_t r = 0; r < 4; r++) {
        const uint64_t *a0 = a + 8 * r, *a1 = a + 8 * ((r + 1) % 4);
        const uint64_t *a2 = a + 8 * ((r + 2) % 4), *a3 = a + 8 * ((r + 3) % 4);
        uint64_t carry = a0[7] ^ a1[7], below = 0;
        UNROLL
        for (size_t b = 0; b < 8; b++) {
            uint64_t reduce = 0 - (uint64_t)((0x1b >> b) & 1); /* x^8 = x^4 + x^3 + x + 1 */
            out[8 * r + b] = below ^ (carry & reduce) ^ a1[b] ^ a2[b] ^ a3[b];
            below = a0[b] ^ a1[b];
        }
    }
}

static void run_rounds(uint8_t *out, const uint8_t *in, size_t blocks, const aes_key *key, size_t first, size_t last) {
    struct {
        uint64_t round_key[AES256_ROUNDS + 1][SLICES], state[SLICES], mixed[SLICES];
    } w;

    for (size_t round = first; round <= last; round++) {
        slice(w.round_key[round], key->round_key[round], 0, SLICED_BLOCKS);
    }
    for (size_t done = 0; done < blocks; done += SLICED_BLOCKS) {
        size_t count = blocks - done;
        if (count > SLICED_BLOCKS) {
            count = SLICED_BLOCKS;
        }
        slice(w.state, in + AES_BLOCK_BYTES * done, AES_BLOCK_BYTES, count);
        for (size_t round = first; round <= last; round++) {
            if (round > 0) {
                sub_bytes_shift_rows(w.state);
            }
            if (round > 0 && round < key->rounds) {
                mix_columns(w.mixed, w.state);
            } else {
                memcpy(w.mixed, w.state, sizeof w.mixed);
            }
            for (size_t i = 0; i < SLICES; i++) {
                w.state[i] = w.mixed[i] ^ w.round_key[round][i];
            }
        }
        unslice(out + AES_BLOCK_BYTES * done, w.state, count);
    }
    ct_wipe(&w, sizeof w);
}

#endif
