#include "calls.h"

#include <string.h>

#include "support.h"

enum { BATCH = 8 }; /* the least that shares both of sntrup761's inversions */

#define KEYS(n) [PK] = (n) * k->pk_bytes, [SK] = (n) * k->sk_bytes
#define MESSAGES(n) [CT] = (n) * k->ct_bytes, [SS] = (n) * k->ss_bytes
#define SEALING(n) MESSAGES(n), [PK] = k->pk_bytes
#define OPENING(n) MESSAGES(n), [SK] = k->sk_bytes

/* Name, kind, arguments and buffer sizes. */
#define CALLS(X) \
    X(keypair, KEYPAIR, (b[PK], b[SK]), KEYS(1)) \
    X(enc, ENC, (b[CT], b[SS], b[PK]), SEALING(1)) \
    X(dec, DEC, (b[SS], b[CT], b[SK]), OPENING(1)) \
    X(enc_derand, ENC, (b[CT], b[SS], b[PK], b[COINS]), SEALING(1), [COINS] = k->enc_coin_bytes) \
    X(enc_4x, ENC, (b[CT], b[SS], b[PK]), SEALING(4)) \
    X(dec_4x, DEC, (b[SS], b[CT], b[SK]), OPENING(4)) \
    X(enc_4x_derand, ENC, (b[CT], b[SS], b[PK], b[COINS]), SEALING(4), [COINS] = 4 * k->enc_coin_bytes) \
    X(keypair_derand, KEYPAIR, (b[PK], b[SK], b[COINS]), KEYS(1), [COINS] = k->keypair_coin_bytes) \
    X(keypair_batch, KEYPAIR, (b[PK], b[SK], BATCH), KEYS(BATCH)) \
    X(keypair_batch_derand, KEYPAIR, (b[PK], b[SK], BATCH, b[COINS]), KEYS(BATCH), [COINS] = BATCH * k->keypair_coin_bytes)

#define DEFINE_ADAPTER(function, kind, arguments, ...) \
    static int call_##function(const struct kem *k, uint8_t *const b[BUFFERS]) { \
        return k->function arguments; \
    }
CALLS(DEFINE_ADAPTER)

#define APPEND(function, kind, arguments, ...) \
    if (k->function) { \
        *next++ = (kem_call) {#function, kind, call_##function, {__VA_ARGS__}, k}; \
    }

call_list calls_of(const struct kem *k) {
    call_list list = {0};
    kem_call *next = list.call;
    CALLS(APPEND)
    return list;
}

buffer_set buffers_new(const struct kem *k) {
    call_list list = calls_of(k);
    buffer_set set = {0};
    for (int i = 0; i < BUFFERS; i++) {
        for (const kem_call *call = list.call; call->name; call++) {
            set.bytes[i] = call->bytes[i] > set.bytes[i] ? call->bytes[i] : set.bytes[i];
        }
        set.buffer[i] = allocate(set.bytes[i] + 1);
    }
    return set;
}

void buffers_copy(const buffer_set *to, const buffer_set *from) {
    for (int i = 0; i < BUFFERS; i++) {
        memcpy(to->buffer[i], from->buffer[i], to->bytes[i]);
    }
}

void buffers_free(const buffer_set *set) {
    for (int i = 0; i < BUFFERS; i++) {
        free(set->buffer[i]);
    }
}
