#include "generator.h"

static __thread generator_scope *current;

void amxkem_internal_enter(generator_scope *scope, const amxkem_generator *generator) {
    scope->generator = generator;
    scope->outer = current;
    scope->failed = 0;
    current = scope;
}

void amxkem_internal_leave(const generator_scope *scope) {
    current = scope->outer;
}

int amxkem_internal_randombytes(uint8_t *out, size_t length) {
    generator_scope *scope = current;
    const amxkem_generator *generator = scope->generator;
    int result;

    if (generator == NULL) {
        result = amxkem_internal_system_randombytes(out, length);
    } else {
        result = generator->fill(generator->context, out, length);
        /* A generator that yields to another coroutine may find its scope displaced. */
        current = scope;
    }
    if (result != 0) {
        scope->failed = 1;
        return -1;
    }
    return 0;
}
