/* Generated from src/frodo/shake/expand.c; edit that and run `make generate`. */
#include "expand.h"

#include <string.h>

#include "base/bytes.h"

void expand_init(expander *e, const uint8_t seed[SEED_A_BYTES]) {
    uint8_t input[sizeof e->first] = {0};

    memcpy(input + 2, seed, SEED_A_BYTES);
    input[2 + SEED_A_BYTES] = 0x1f; /* SHAKE's domain, and the first bit of padding */
    for (size_t w = 0; w < 3; w++) {
        e->first[w] = load64_le(input + 8 * w);
    }
}
