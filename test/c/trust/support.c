#include "support.h"

#include "randombytes.h"

_Thread_local generator rng;
void (*on_declassify)(void *, size_t);

void rng_seed(uint64_t seed) {
    rng.state = seed;
    rng.requests = 0;
}

void rng_fill(uint8_t *out, size_t length) {
    random_fill(&rng.state, out, length);
    if (rng.on_output) {
        rng.on_output(out, length);
    }
}

/* A failing request fills its buffer all the same: only the status may tell. */
int PQCLEAN_randombytes(uint8_t *out, size_t length) {
    rng_fill(out, length);
    return ++rng.requests == rng.failing_request ? -1 : 0;
}

void amxkem_declassify_hook(void *data, size_t length) {
    if (on_declassify) {
        on_declassify(data, length);
    }
}

void *allocate(size_t bytes) {
    void *memory = calloc(1, bytes);
    CHECK(memory, "out of memory");
    return memory;
}

int all_zero(const void *data, size_t length) {
    const uint8_t *bytes = data;
    uint8_t any = 0;
    for (size_t i = 0; i < length; i++) {
        any |= bytes[i];
    }
    return !any;
}
