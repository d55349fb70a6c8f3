/* Every public function of a directory behind one signature, with the sizes of its buffers. */
#ifndef TRUST_CALLS_H
#define TRUST_CALLS_H

#include "harness/kem.h"

enum { PK, SK, CT, SS, COINS, BUFFERS };
enum { MAX_CALLS = 10 };

typedef enum { KEYPAIR, ENC, DEC } call_kind;

typedef struct {
    const char *name;
    call_kind kind;
    int (*adapter)(const struct kem *k, uint8_t *const buffers[BUFFERS]);
    size_t bytes[BUFFERS]; /* 0 for a buffer that the function does not take */
    const struct kem *kem;
} kem_call;

/* It starts with keypair, enc and dec and ends with a null name. Each dec follows the enc that feeds it,
 * so calls made in order on one set of buffers all get valid inputs. */
typedef struct {
    kem_call call[MAX_CALLS + 1];
} call_list;

call_list calls_of(const struct kem *k);

static inline int make_call(const kem_call *call, uint8_t *const buffers[BUFFERS]) {
    return call->adapter(call->kem, buffers);
}

static inline int is_output(const kem_call *call, int buffer) {
    return call->kind == KEYPAIR ? buffer == PK || buffer == SK : buffer == SS || (buffer == CT && call->kind == ENC);
}

/* Room for the buffers of any call in a list. */
typedef struct {
    uint8_t *buffer[BUFFERS];
    size_t bytes[BUFFERS];
} buffer_set;

buffer_set buffers_new(const struct kem *k);
void buffers_copy(const buffer_set *to, const buffer_set *from);
void buffers_free(const buffer_set *set);

#endif
