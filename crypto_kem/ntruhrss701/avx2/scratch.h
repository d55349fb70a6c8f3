/* Generated from src/ntru/scratch.h; edit that and run `make generate`. */
/* The memory that the steps of an operation use in turn, so that there is little to wipe. */
#ifndef NTRU_SCRATCH_H
#define NTRU_SCRATCH_H

#include "bits.h"
#include "keccak/keccak.h"
#include "pack.h"
#include "ternary.h"

/* A shared secret is the hash of r and m, or of the rejection key and the ciphertext. */
#define REJECTION_KEY_BYTES 32
#define PLAINTEXT_BYTES (2 * PACKED_TRIT_BYTES)
#define PADDED_BYTES(length) (((length) / SHA3_256_RATE + 1) * SHA3_256_RATE)

typedef struct {
    sort_keys keys;
    uint8_t coins[KEYPAIR_COIN_BYTES];
} sampling_scratch;

typedef struct {
    keccak_sponge sponge;
    uint8_t accepted[PADDED_BYTES(PLAINTEXT_BYTES)];
    uint8_t tail[PADDED_BYTES(PLAINTEXT_BYTES)];
} hash_scratch;

typedef struct {
    bits base, power, shifted;
    wide_bits product;
} mod2_scratch;

/* Up to 1,024 trits as two planes of bits; invert3.c has the layout. */
typedef struct {
    ALIGNED(64) uint16_t nonzero[64];
    ALIGNED(64) uint16_t negative[64];
} trit_planes;

typedef struct {
    trit_planes f, g, in_order;
} mod3_scratch;

typedef union {
    mul_scratch mul;
    ternary_scratch ternary;
    sampling_scratch sampling;
    hash_scratch hash;
    mod2_scratch mod2;
    mod3_scratch mod3;
} scratch_space;

#endif
