/* Weak stand-ins, which a program replaces by defining its own. */
#include "harness/check.h"

__attribute__((weak)) int PQCLEAN_randombytes(uint8_t *out, size_t length) {
    static _Thread_local uint64_t state = 1;
    random_fill(&state, out, length);
    return 0;
}

__attribute__((weak)) void amxkem_declassify_hook(void *data, size_t length) {
    (void)data;
    (void)length;
}
