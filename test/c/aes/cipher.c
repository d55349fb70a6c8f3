/* Runs AES or the DRBG on hexadecimal arguments, and prints hexadecimal lines:
 *
 *   cipher encrypt KEY BLOCKS        the ciphertext; then the same in two halves, for every split
 *   cipher generate SEED LENGTH...   one request of each length
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "aes/aes.h"
#include "drbg/drbg.h"

/* Every buffer has its exact size, so that ASan sees a stray byte. */
static uint8_t *allocate(size_t length) {
    uint8_t *bytes = malloc(length ? length : 1);
    if (bytes == NULL) {
        abort();
    }
    return bytes;
}

static uint8_t *parse(const char *hex) {
    uint8_t *bytes = allocate(strlen(hex) / 2);
    for (size_t i = 0; i < strlen(hex) / 2; i++) {
        char digits[3] = {hex[2 * i], hex[2 * i + 1], 0};
        bytes[i] = (uint8_t)strtoul(digits, NULL, 16);
    }
    return bytes;
}

static void print(const uint8_t *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        printf("%02x", bytes[i]);
    }
    printf("\n");
}

static void encrypt(const char *key_hex, const char *blocks_hex) {
    size_t length = strlen(blocks_hex) / 2, blocks = length / AES_BLOCK_BYTES;
    uint8_t *key_bytes = parse(key_hex), *in = parse(blocks_hex), *out = allocate(length);
    aes_key key;

    if (strlen(key_hex) == 32) {
        aes128_expand(&key, key_bytes);
    } else {
        aes256_expand(&key, key_bytes);
    }
    aes_encrypt(out, in, blocks, &key);
    print(out, length);
    for (size_t round = 1; round < key.rounds; round++) {
        aes_begin(out, in, blocks, &key, round);
        aes_finish(out, out, blocks, &key, round);
        print(out, length);
    }
    free(key_bytes);
    free(in);
    free(out);
}

static void generate(const char *seed_hex, char **lengths) {
    uint8_t *seed = parse(seed_hex);
    drbg state;

    drbg_seed(&state, seed);
    for (; *lengths != NULL; lengths++) {
        size_t length = strtoul(*lengths, NULL, 10);
        uint8_t *out = allocate(length);
        drbg_generate(&state, out, length);
        print(out, length);
        free(out);
    }
    free(seed);
}

int main(int argc, char **argv) {
    if (argc == 4 && strcmp(argv[1], "encrypt") == 0) {
        encrypt(argv[2], argv[3]);
    } else if (argc >= 4 && strcmp(argv[1], "generate") == 0) {
        generate(argv[2], argv + 3);
    } else {
        fprintf(stderr, "usage: cipher encrypt KEY BLOCKS | generate SEED LENGTH...\n");
        return 2;
    }
    return 0;
}
