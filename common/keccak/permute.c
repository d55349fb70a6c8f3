#include "keccak/permute.h"

#if AMXKEM_AVX512
#include "keccak/avx512.h"
#elif AMXKEM_AVX2
#include "keccak/avx2.h"
#elif AMXKEM_ARM_SHA3
#include "keccak/arm_sha3.h"
#elif AMXKEM_NEON
#include "keccak/neon.h"
#else
#include "keccak/scalar.h"

void keccak_permute_many(uint8_t *const to[], const uint8_t *const from[], size_t count) {
    (void)count;
    keccak_permute(to[0], from[0]);
}

void keccak_permute_interleaved(uint64_t words[KECCAK_WORDS * KECCAK_WAYS]) {
    KECCAK_PERMUTE(scalar, words);
}
#endif
