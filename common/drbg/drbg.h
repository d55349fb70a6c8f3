/* The generator behind NIST's known-answer files: CTR_DRBG of SP 800-90A on
 * AES-256, with no derivation function, personalisation or reseeding.
 * It serves tests and benchmarks; keys come from randombytes.h. */
#ifndef AMXKEM_DRBG_H
#define AMXKEM_DRBG_H

#include <stddef.h>
#include <stdint.h>

#include "aes/aes.h"

#define DRBG_SEED_BYTES 48

typedef struct {
    aes_key key;
    uint8_t counter[AES_BLOCK_BYTES]; /* big-endian */
} drbg;

#define drbg_seed COMMON(drbg_seed)
void drbg_seed(drbg *state, const uint8_t seed[48]);

/* Every request ends by changing the key: two short ones differ from a long one. */
#define drbg_generate COMMON(drbg_generate)
void drbg_generate(drbg *state, uint8_t *out, size_t n);

#endif
