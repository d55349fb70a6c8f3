#include "drbg/drbg.h"

#include <string.h>

#include "ct/ct.h"

#define KEY_BYTES 32

static const uint8_t zeros[DRBG_SEED_BYTES] = {0};

static void next_blocks(drbg *state, uint8_t *out, size_t blocks) {
    for (size_t k = 0; k < blocks; k++) {
        uint32_t carry = 1;
        for (size_t i = AES_BLOCK_BYTES; i-- > 0;) {
            carry += state->counter[i];
            state->counter[i] = (uint8_t)carry;
            carry >>= 8;
        }
        memcpy(out + AES_BLOCK_BYTES * k, state->counter, AES_BLOCK_BYTES);
    }
    aes_encrypt(out, out, blocks, &state->key);
}

/* The next three blocks, plus the data, become the key and the counter. */
static void update(drbg *state, const uint8_t data[DRBG_SEED_BYTES]) {
    uint8_t next[DRBG_SEED_BYTES];

    next_blocks(state, next, DRBG_SEED_BYTES / AES_BLOCK_BYTES);
    for (size_t i = 0; i < DRBG_SEED_BYTES; i++) {
        next[i] ^= data[i];
    }
    aes256_expand(&state->key, next);
    memcpy(state->counter, next + KEY_BYTES, AES_BLOCK_BYTES);
    ct_wipe(next, sizeof next);
}

void drbg_seed(drbg *state, const uint8_t seed[48]) {
    aes256_expand(&state->key, zeros);
    memset(state->counter, 0, AES_BLOCK_BYTES);
    update(state, seed);
}

void drbg_generate(drbg *state, uint8_t *out, size_t n) {
    size_t rest = n % AES_BLOCK_BYTES;

    next_blocks(state, out, n / AES_BLOCK_BYTES);
    if (rest > 0) {
        uint8_t last[AES_BLOCK_BYTES];
        next_blocks(state, last, 1);
        memcpy(out + n - rest, last, rest);
        ct_wipe(last, sizeof last);
    }
    update(state, zeros);
}
