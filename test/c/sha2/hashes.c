/* Prints the hashes of every prefix of standard input, and of its complement: alone, then side by side. */
#include <string.h>

#include "harness/check.h"
#include "sha2/sha512.h"

/* A padded copy at an odd address, which ends where its allocation does. */
static uint8_t *padded(const uint8_t *in, size_t length, uint8_t flip) {
    uint8_t *room = malloc(1 + SHA512_PADDED(length));
    CHECK(room, "out of memory");
    memset(room, 0xa5, 1 + SHA512_PADDED(length));
    for (size_t i = 0; i < length; i++) {
        room[1 + i] = in[i] ^ flip;
    }
    CHECK(sha512_pad(room + 1, length) == SHA512_BLOCKS(length), "wrong number of blocks");
    return room + 1;
}

int main(void) {
    static uint8_t input[2048];
    size_t total = fread(input, 1, sizeof input, stdin);
    for (size_t length = 0; length <= total; length++) {
        uint8_t *plain = padded(input, length, 0), *flipped = padded(input, length, 0xff), digest[64];
        size_t blocks = SHA512_BLOCKS(length), cut = length % (blocks + 1);
        sha512_state states[3];
        for (size_t i = 0; i < 3; i++) {
            sha512_init(&states[i]);
        }
        sha512_absorb(&states[0], plain, cut);
        sha512_absorb(&states[0], plain + cut * SHA512_BLOCK_BYTES, blocks - cut);
        sha512_absorb_pair(&states[1], plain, &states[2], flipped, blocks);
        for (size_t i = 0; i < 3; i++) {
            sha512_digest(digest, sizeof digest, &states[i]);
            fwrite(digest, 1, sizeof digest, stdout);
        }
        free(plain - 1);
        free(flipped - 1);
    }
    return 0;
}
