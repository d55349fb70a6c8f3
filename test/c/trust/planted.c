/*
 * A toy KEM that passes every check, unless the environment variable PLANT names one of its faults.
 * sk = pk | z, ct = (m ^ pk) | ~m, and ss is m, or z for a forged ciphertext.
 */
#include <stdlib.h>
#include <string.h>

#include "ct/operation.h"
#include "harness/kem.h"
#include "randombytes.h"

#if AMXKEM_AMX
#include "amx/amx.h"
#elif AMXKEM_AVX512
#include <immintrin.h>
#endif

enum { HALF = 32, WHOLE = 64, SPILL_BYTES = 1024 };

static const char *fault;
__attribute__((constructor)) static void choose_fault(void) {
    fault = getenv("PLANT") ? getenv("PLANT") : "";
}
#define PLANTED(name) (!strcmp(fault, name))

static volatile uint8_t table[256];

static NOINLINE void planted_branch(const uint8_t *secret) {
    for (size_t i = 0; i < HALF; i++) {
        if (secret[i] & 1) {
            (void)table[0];
        }
    }
}

static NOINLINE void planted_index(const uint8_t *secret) {
    table[0] = table[secret[0]];
}

static NOINLINE void planted_division(const uint8_t *secret) {
    table[0] = (uint8_t)(3329 / (secret[0] | 1));
}

static NOINLINE uint32_t planted_early_exit(const uint8_t *a, const uint8_t *b) {
    for (size_t i = 0; i < HALF; i++) {
        if (a[i] != b[i]) {
            return UINT32_MAX;
        }
    }
    return 0;
}

static NOINLINE void planted_deep_frame(size_t bytes, const uint8_t *value) {
    volatile uint8_t *frame = __builtin_alloca(bytes);
    frame[0] = *value;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): asm takes bare string literals */
#define LOAD_IF(name, instruction, clobbered) \
    if (PLANTED(name)) { \
        __asm__ __volatile__(instruction : : "r"(secret) : clobbered, "memory"); \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* Loads a secret into the last scratch register of the kind that the fault names. */
static void planted_registers(const uint8_t *secret) {
    #if defined(__x86_64__)
    LOAD_IF("general-register", "mov (%0), %%r11", "r11")
    LOAD_IF("vector-register", "movhps (%0), %%xmm15", "xmm15")
    #else
    LOAD_IF("general-register", "ldr x15, [%0]", "x15")
    LOAD_IF("vector-register", "ldr q31, [%0]", "v31")
    #endif
    #if AMXKEM_AVX512
    LOAD_IF("wide-register", "vinserti32x4 $3, (%0), %%zmm31, %%zmm31", "xmm31")
    LOAD_IF("mask-register", "kmovq (%0), %%k7", "k7")
    #endif
}

#if AMXKEM_AMX
static NOINLINE void use_the_vector_unit(const uint8_t *sk) {
    uint8_t short_row[AMX_REGISTER_BYTES - 1] = {0};
    amx_begin();
    amx_load_y(0, PLANTED("amx-stack-overread") ? short_row : sk);
    amx_load_x(0, sk + PLANTED("amx-overread"));
    amx_row_add_x(PLANTED("amx-operand") ? sk[HALF] % AMX_ROWS : 0, amx_x(0));
    if (PLANTED("amx-unwiped")) {
        AMX_SWITCH(1);
    } else {
        amx_end();
    }
}
#elif AMXKEM_AVX512
static NOINLINE void use_the_vector_unit(const uint8_t *sk) {
    static uint8_t lanes[1024];
    __m512i secret = _mm512_loadu_si512(sk);
    if (PLANTED("mask")) {
        _mm512_mask_storeu_epi8(lanes, _mm512_movepi8_mask(secret), _mm512_setzero_si512());
    }
    if (PLANTED("gather")) {
        _mm512_storeu_si512(lanes, _mm512_i32gather_epi32(_mm512_srli_epi32(secret, 24), lanes, 2));
    }
}
#else
#define use_the_vector_unit(sk) (void)0
#endif

#if defined(__clang__)
/*
 * ThreadSanitizer drops a race whose first access has left the shadow memory or that thread's history. So the two
 * accesses take turns, by relaxed atomics, which order nothing in its eyes, and the waits add nothing to any history.
 */
static unsigned arrivals, turn;

__attribute__((disable_sanitizer_instrumentation, noinline)) static void wait_for_turn(unsigned wanted) {
    while (__atomic_load_n(&turn, __ATOMIC_RELAXED) < wanted) {
    }
}

static NOINLINE void planted_race(void) {
    static volatile uint64_t shared;
    unsigned ticket = __atomic_fetch_add(&arrivals, 1, __ATOMIC_RELAXED);
    if (ticket < 2) {
        wait_for_turn(ticket);
        shared = shared + 1;
        __atomic_store_n(&turn, ticket + 1, __ATOMIC_RELAXED);
    }
    wait_for_turn(2);
}
#else
#define planted_race() abort()
#endif

static int keypair(uint8_t *pk, uint8_t *sk) {
    int status = PQCLEAN_randombytes(sk, WHOLE);
    if (PLANTED("race")) {
        planted_race();
    }
    if (status && !PLANTED("ignored-generator")) {
        memset(sk, 0, WHOLE);
    }
    memcpy(pk, sk, HALF + PLANTED("overwrite"));
    scrub_registers();
    return status;
}

static int enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    int status = PQCLEAN_randombytes(ss, HALF);
    for (size_t i = 0; i < HALF; i++) {
        ct[i] = ss[i] ^ pk[i];
        ct[HALF + i] = (uint8_t)~ss[i];
    }
    if (status) {
        memset(ct, 0, WHOLE);
        memset(ss, 0, HALF);
    }
    scrub_registers();
    return status;
}

typedef struct {
    uint8_t m[HALF], tag[HALF];
} workspace;

static NOINLINE void dec_body(uint8_t *ss, const uint8_t *ct, const uint8_t *sk, workspace *work) {
    const uint8_t *z = sk + HALF;
    for (size_t i = PLANTED("unset"); i < HALF; i++) {
        work->m[i] = ct[i] ^ sk[i];
        work->tag[i] = (uint8_t)~work->m[i];
    }
    use_the_vector_unit(sk);
    if (PLANTED("branch")) {
        planted_branch(z);
    } else if (PLANTED("index")) {
        planted_index(z);
    } else if (PLANTED("division")) {
        planted_division(z);
    } else if (PLANTED("spill")) {
        planted_deep_frame(2 * SPILL_BYTES + SPILL_MARGIN, z);
    } else if (PLANTED("deep-stack")) {
        planted_deep_frame(512 * 1024, ct);
    } else if (PLANTED("overflow")) {
        volatile uint16_t factor = UINT16_MAX;
        table[0] = (uint8_t)(factor * factor >> 8); /* promoted to int */
    }
    uint32_t forged = PLANTED("early-exit") ? planted_early_exit(work->tag, ct + HALF)
                      : ct_differ_mask(work->tag, ct + HALF, HALF - PLANTED("short-compare"));
    ct_copy_if(work->m, z, HALF, forged);
    memcpy(ss, work->m, HALF);
}

static int dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    workspace work;
    operation op = operation_begin();
    dec_body(ss, ct, sk, &work);
    if (!PLANTED("unwiped")) {
        ct_wipe(&work, sizeof work);
    }
    operation_end(op, SPILL_BYTES);
    planted_registers(sk + HALF);
    return 0;
}

/* For the fuzzer: a second implementation, wrong only for a key that ends in ff ff. */
static int other_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    int status = dec(ss, ct, sk);
    ss[0] ^= PLANTED("disagreement") && (sk[WHOLE - 2] & sk[WHOLE - 1]) == 0xff;
    return status;
}

#define TOY(name, decapsulate) {.set = "toy", .impl = (name), .pk_bytes = HALF, .sk_bytes = WHOLE, .ct_bytes = WHOLE, \
                                           .ss_bytes = HALF, .keypair = keypair, .enc = enc, .dec = (decapsulate)}
static const struct kem toy = TOY("first", dec), other_toy = TOY("second", other_dec);
const struct kem *const kems[] = {&toy, &other_toy, NULL};
