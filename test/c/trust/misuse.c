/* Checks of what callers and their surroundings may do: odd addresses, a failing generator, forged ciphertexts. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#include <string.h>
#include <sys/mman.h>

#include "check.h"

static const char *const BUFFER_NAMES[BUFFERS] = {"pk", "sk", "ct", "ss", "coins"};

enum { PAGE = 16384, FILLER = 0x5c, SEED = 1 };

/* Pages for one buffer, between two that fault. */
typedef struct {
    uint8_t *start;
    size_t bytes;
} fenced;

static void protect(fenced room, int rights) {
    CHECK(mprotect(room.start, room.bytes, rights) == 0, "mprotect failed");
}

static fenced fenced_new(size_t bytes) {
    fenced room = {NULL, (bytes / PAGE + 2) *PAGE};
    uint8_t *pages = mmap(NULL, room.bytes + 2 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED, "mmap failed");
    room.start = pages + PAGE;
    return room;
}

static int only_filler(const uint8_t *from, const uint8_t *to) {
    while (from < to && *from == FILLER) {
        from++;
    }
    return from == to;
}

/* Placement 0 puts each buffer against the fence after it, 1 against the one before it, the others at odd offsets.
 * The outputs of placement 0 become the expected ones, except that dec must give what enc did. */
static void run_placed(const kem_call *call, const buffer_set *expected, const fenced rooms[BUFFERS], unsigned placement) {
    uint8_t *buffer[BUFFERS];
    for (int i = 0; i < BUFFERS; i++) {
        size_t odd_offset = (2 * placement + 14 * (size_t)i) % 64 + 1;
        buffer[i] = rooms[i].start + (placement == 0 ? rooms[i].bytes - call->bytes[i] : placement == 1 ? 0 : odd_offset);
        protect(rooms[i], PROT_READ | PROT_WRITE);
        memset(rooms[i].start, FILLER, rooms[i].bytes);
        if (!is_output(call, i)) {
            memcpy(buffer[i], expected->buffer[i], call->bytes[i]);
            protect(rooms[i], PROT_READ);
        }
    }
    rng_seed(SEED);
    if (make_call(call, buffer)) {
        FINDING("placement %u: the call failed", placement);
    }
    for (int i = 0; i < BUFFERS; i++) {
        if (placement == 0 && call->kind != DEC) {
            memcpy(expected->buffer[i], buffer[i], call->bytes[i]);
        } else if (memcmp(buffer[i], expected->buffer[i], call->bytes[i]) != 0) {
            FINDING("placement %u changes %s", placement, BUFFER_NAMES[i]);
        }
        if (!only_filler(rooms[i].start, buffer[i]) || !only_filler(buffer[i] + call->bytes[i], rooms[i].start + rooms[i].bytes)) {
            FINDING("placement %u: a write outside %s", placement, BUFFER_NAMES[i]);
        }
    }
}

/* SUPERCOP lets dec write on top of either input. */
static void run_overlapped(const kem_call *dec, const buffer_set *expected, const buffer_set *scratch, int input) {
    buffer_set overlapped = *scratch;
    uint8_t **buffer = overlapped.buffer;
    buffers_copy(scratch, expected);
    buffer[SS] = buffer[input];
    if (make_call(dec, buffer) || memcmp(buffer[SS], expected->buffer[SS], dec->bytes[SS]) != 0) {
        FINDING("ss on top of %s comes out wrong", BUFFER_NAMES[input]);
    }
}

/* Any alignment gives the same result, inputs are read-only, and a step outside a buffer faults or shows. */
void check_buffers(const kem_call *calls, unsigned placements) {
    buffer_set expected = buffers_new(calls->kem), scratch = buffers_new(calls->kem);
    fenced rooms[BUFFERS];
    for (int i = 0; i < BUFFERS; i++) {
        rooms[i] = fenced_new(expected.bytes[i]);
    }
    for (const kem_call *call = calls; call->name; call++) {
        REPORT("call %s", call->name);
        rng_fill(expected.buffer[COINS], call->bytes[COINS]);
        for (unsigned placement = 0; placement < placements; placement++) {
            run_placed(call, &expected, rooms, placement);
        }
        if (call->kind == DEC) {
            run_overlapped(call, &expected, &scratch, CT);
            run_overlapped(call, &expected, &scratch, SK);
        }
    }
    buffers_free(&expected);
    buffers_free(&scratch);
}

/* Fails each request of the generator in turn, until the call makes too few to meet the failure. */
void check_generator(const kem_call *calls, unsigned seed) {
    buffer_set set = buffers_new(calls->kem);
    for (const kem_call *call = calls; call->name; call++) {
        REPORT("call %s", call->name);
        rng_fill(set.buffer[COINS], call->bytes[COINS]);
        for (rng.failing_request = 1;; rng.failing_request++) {
            for (int i = 0; i < BUFFERS; i++) {
                memset(set.buffer[i], FILLER, is_output(call, i) ? call->bytes[i] : 0);
            }
            rng_seed(seed);
            int status = make_call(call, set.buffer);
            if (rng.requests < rng.failing_request) {
                break;
            }
            if (status != -1) {
                FINDING("request %u fails and the call returns %d", rng.failing_request, status);
            }
            for (int i = 0; i < BUFFERS; i++) {
                if (is_output(call, i) && !all_zero(set.buffer[i], call->bytes[i])) {
                    FINDING("request %u fails and %s is not zero", rng.failing_request, BUFFER_NAMES[i]);
                }
            }
        }
        REPORT("requests %u", rng.requests);
    }
    buffers_free(&set);
}

static void print_hex(const char *label, const uint8_t *bytes, size_t length) {
    printf("%s ", label);
    for (size_t i = 0; i < length; i++) {
        printf("%02x", bytes[i]);
    }
    printf("\n");
}

/* Prints sk, ct and ss, then the first dec's answer to each change of ct that the input lists as "position xor". */
void print_forgeries(const kem_call *calls, unsigned seed) {
    const kem_call *dec = calls;
    buffer_set set = buffers_new(calls->kem);
    unsigned position, change;
    for (rng_seed(seed); dec->kind != DEC; dec++) {
        CHECK(make_call(dec, set.buffer) == 0, "%s failed", dec->name);
    }
    REPORT("call %s", dec->name);
    print_hex("sk", set.buffer[SK], dec->bytes[SK]);
    print_hex("ct", set.buffer[CT], dec->bytes[CT]);
    print_hex("ss", set.buffer[SS], dec->bytes[SS]);
    while (scanf("%u %u", &position, &change) == 2 && position < dec->bytes[CT]) {
        set.buffer[CT][position] ^= (uint8_t)change;
        if (make_call(dec, set.buffer)) {
            FINDING("a change of byte %u makes dec fail", position);
        }
        set.buffer[CT][position] ^= (uint8_t)change;
        print_hex("answer", set.buffer[SS], dec->bytes[SS]);
    }
    buffers_free(&set);
}
