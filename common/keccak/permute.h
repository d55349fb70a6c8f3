/* Keccak-f[1600] (FIPS 202, section 3), on one state or on several at once. */
#ifndef AMXKEM_KECCAK_PERMUTE_H
#define AMXKEM_KECCAK_PERMUTE_H

#include "base/target.h"

#include <stddef.h>
#include <stdint.h>

#define KECCAK_WORDS 25
#define KECCAK_STATE_BYTES 200

/* KECCAK_WAYS states fit the widest vectors. KECCAK_QUICK_WAYS take no longer than two:
 * some processors run a 512-bit instruction as two halves.
 * KECCAK_SPILL_BYTES bounds the stack that any function of this module uses when optimised. */
#if AMXKEM_AVX512
#define KECCAK_WAYS 8
#define KECCAK_QUICK_WAYS 4
#define KECCAK_SPILL_BYTES 4352 /* gcc -O1 needs this; -O2 and -O3 a quarter of it */
#elif AMXKEM_AVX2
#define KECCAK_WAYS 4
#define KECCAK_QUICK_WAYS 4
#define KECCAK_SPILL_BYTES 2048
#elif AMXKEM_NEON
#define KECCAK_WAYS 2
#define KECCAK_QUICK_WAYS 2
#define KECCAK_SPILL_BYTES (AMXKEM_ARM_SHA3 ? 256 : 1152)
#else
#define KECCAK_WAYS 1
#define KECCAK_QUICK_WAYS 1
#define KECCAK_SPILL_BYTES 768
#endif

/* to = f(from). A state is 200 bytes in the standard's order, at any alignment.
 * The two may overlap in any way, so to = from + rate squeezes a block without a copy. */
#define keccak_permute COMMON(keccak_permute)
void keccak_permute(uint8_t *to, const uint8_t *from);

/* to[i] = f(from[i]) for i < count, 1 <= count <= KECCAK_WAYS, on the narrowest vectors that
 * hold them. to[i] may overlap from[i], but no other state. */
#define keccak_permute_many COMMON(keccak_permute_many)
void keccak_permute_many(uint8_t *const to[], const uint8_t *const from[], size_t count);

/* Permutes KECCAK_WAYS states in place. Word w of state i is words[w * KECCAK_WAYS + i]. */
#define keccak_permute_interleaved COMMON(keccak_permute_interleaved)
void keccak_permute_interleaved(uint64_t words[KECCAK_WORDS * KECCAK_WAYS]);

/* Adds each whole block of `in` to the state and permutes; returns the bytes consumed.
 * rate is 72, 136 or 168. */
#define keccak_absorb_blocks COMMON(keccak_absorb_blocks)
size_t keccak_absorb_blocks(uint8_t *state, size_t rate, const uint8_t *in, size_t length);

#endif
