/* Routes the schemes' calls of randombytes to the generator of the call in progress.
 *
 * The schemes draw for themselves, so a caller's generator sees the requests of
 * the specification, retries included, and no coins are kept here.
 */
#ifndef AMXKEM_LIB_GENERATOR_H
#define AMXKEM_LIB_GENERATOR_H

#include "amxkem.h"

/* Scopes nest, as a generator may itself use the library. */
typedef struct generator_scope {
    const amxkem_generator *generator; /* NULL for the system's */
    struct generator_scope *outer;
    int failed;
} generator_scope;

void amxkem_internal_enter(generator_scope *scope, const amxkem_generator *generator);
void amxkem_internal_leave(const generator_scope *scope);

/* The names under which the schemes call PQCLEAN_randombytes, and under which
 * common/randombytes.c defines it: see lib/Makefile. */
int amxkem_internal_randombytes(uint8_t *out, size_t length);
int amxkem_internal_system_randombytes(uint8_t *out, size_t length);

#endif
