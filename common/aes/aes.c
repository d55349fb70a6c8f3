#include "aes/aes.h"

#include <string.h>

#include "base/bytes.h"

/* Each form defines
 *   sub_word(w): the S-box on the four bytes of w;
 *   run_rounds(out, in, blocks, key, first, last): rounds first to last of each
 *   block, where round 0 is the initial key addition and last > 0. */
#if AMXKEM_NEON
#include "aes/rounds_arm.h"
#elif AMXKEM_AVX2
#include "aes/rounds_x86.h"
#else
#include "aes/rounds_bitsliced.h"
#endif

static uint8_t *schedule_word(aes_key *key, size_t i) {
    return &key->round_key[i / 4][4 * (i % 4)];
}

/* FIPS 197, section 5.2, for a key of 4 or 8 little-endian words. */
static void expand(aes_key *key, const uint8_t *bytes, size_t words) {
    uint32_t round_constant = 1;

    key->rounds = words + 6;
    memcpy(key->round_key, bytes, 4 * words);
    for (size_t i = words; i < 4 * (key->rounds + 1); i++) {
        uint32_t word = load32_le(schedule_word(key, i - 1));
        if ((i & (words - 1)) == 0) {
            word = sub_word(word >> 8 | word << 24) ^ round_constant;
            /* Times x, modulo x^8 + x^4 + x^3 + x + 1. */
            round_constant = (round_constant << 1) ^ (round_constant >> 7) * 0x11b;
        } else if (i % 4 == 0) {
            word = sub_word(word);
        }
        store32_le(schedule_word(key, i), word ^ load32_le(schedule_word(key, i - words)));
    }
}

void aes128_expand(aes_key *key, const uint8_t bytes[16]) {
    expand(key, bytes, 4);
}

void aes256_expand(aes_key *key, const uint8_t bytes[32]) {
    expand(key, bytes, 8);
}

void aes_encrypt(uint8_t *out, const uint8_t *in, size_t blocks, const aes_key *key) {
    run_rounds(out, in, blocks, key, 0, key->rounds);
}

void aes_begin(uint8_t *out, const uint8_t *in, size_t blocks, const aes_key *key, size_t round) {
    run_rounds(out, in, blocks, key, 0, round);
}

void aes_finish(uint8_t *out, const uint8_t *in, size_t blocks, const aes_key *key, size_t round) {
    run_rounds(out, in, blocks, key, round + 1, key->rounds);
}
