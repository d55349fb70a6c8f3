/*
 * A libFuzzer target: every linked implementation of one set must answer as the first, `clean`, does.
 *
 * An input is the number of a call, then edits to that call's valid inputs, so that both wholly arbitrary
 * bytes and a valid key with one thing wrong are near at hand. An edit is
 *
 *     buffer, mode, offset (2 bytes), length (2 bytes; 0 for all the rest), pattern length, pattern.
 */
#include <string.h>

#include "calls.h"
#include "support.h"

enum { OVERWRITE, XOR, RANDOMISE, MODES };
enum { EDIT_HEADER = 7 };

static buffer_set valid[MAX_CALLS], edited;
static size_t call_count;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
    call_list list = calls_of(kems[0]);
    (void)argc, (void)argv;
    edited = buffers_new(kems[0]);
    for (const kem_call *call = list.call; call->name; call++, call_count++) {
        rng_fill(edited.buffer[COINS], call->bytes[COINS]);
        valid[call_count] = buffers_new(kems[0]);
        buffers_copy(&valid[call_count], &edited);
        CHECK(make_call(call, edited.buffer) == 0, "%s failed", call->name);
    }
    return 0;
}

static uint64_t fnv1a(const uint8_t *data, size_t size) {
    uint64_t hash = 0xcbf29ce484222325U;
    for (size_t i = 0; i < size; i++) {
        hash = (hash ^ data[i]) * 0x100000001b3U;
    }
    return hash;
}

static void apply_edit(const kem_call *call, const uint8_t *edit) {
    int input = edit[0] % BUFFERS, mode = edit[1] % MODES;
    const uint8_t *pattern = edit + EDIT_HEADER;
    if (!call->bytes[input] || !edit[6]) {
        return;
    }
    size_t offset = (size_t)(edit[2] | edit[3] << 8) % call->bytes[input], rest = call->bytes[input] - offset;
    size_t length = (size_t)(edit[4] | edit[5] << 8);
    uint8_t *target = edited.buffer[input] + offset;
    length = length == 0 || length > rest ? rest : length;
    if (mode == RANDOMISE) {
        rng_seed(fnv1a(pattern, edit[6]));
        rng_fill(target, length);
        return;
    }
    for (size_t i = 0; i < length; i++) {
        target[i] = pattern[i % edit[6]] ^ (mode == XOR ? target[i] : 0);
    }
}

/* On copies of the exact size, for AddressSanitizer to guard. */
static int run_on_copies(const kem_call *call, buffer_set *copies, uint64_t seed) {
    for (int i = 0; i < BUFFERS; i++) {
        copies->buffer[i] = call->bytes[i] ? memcpy(allocate(call->bytes[i]), edited.buffer[i], call->bytes[i]) : NULL;
    }
    rng_seed(seed);
    return make_call(call, copies->buffer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0) {
        return 0;
    }
    size_t number = data[0] % call_count;
    kem_call first = calls_of(kems[0]).call[number], *call = &first;
    buffers_copy(&edited, &valid[number]);
    for (size_t at = 1; at + EDIT_HEADER <= size && at + EDIT_HEADER + data[at + 6] <= size; at += EDIT_HEADER + data[at + 6]) {
        apply_edit(call, data + at);
    }

    buffer_set expected, got;
    int status = run_on_copies(call, &expected, fnv1a(data, size));
    for (const struct kem * const *k = kems + 1; *k; k++) {
        kem_call other = calls_of(*k).call[number];
        int differs = run_on_copies(&other, &got, fnv1a(data, size)) != status;
        for (int i = 0; i < BUFFERS; i++) {
            differs |= call->bytes[i] && memcmp(got.buffer[i], expected.buffer[i], call->bytes[i]) != 0;
        }
        if (differs) {
            FINDING("%s differs between %s and %s", call->name, (*k)->impl, kems[0]->impl);
            abort();
        }
        buffers_free(&got);
    }
    buffers_free(&expected);
    return 0;
}
