/*
 * timing SAMPLES: times two classes of input in random order, for tools/timing.py to judge.
 *
 * Each kernel gets zero against random input, with DIT off and, where the CPU has it, on. dec, which sets DIT itself,
 * gets valid against forged ciphertexts. Prints the clock's unit, then lines of: experiment, class, each sample's time.
 */
#include <string.h>

#include "clock.h"
#include "ct/dit.h"
#include "harness/check.h"
#include "subject.h"

enum { MESSAGES = 16 };

static uint64_t state = 1;
static size_t warm_up, sample_count;

typedef struct {
    const char *prefix, *suffix, *classes[2];
    /* Sets up class 0 or 1 from its mask, by the same instructions for both. */
    void (*prepare)(const struct kernel *kernel, uint8_t mask);
} experiment;

static void measure(const experiment *e, const struct kernel *kernel) {
    struct {
        uint64_t ticks;
        int group;
    } *samples = calloc(warm_up + sample_count, sizeof * samples);
    CHECK(samples, "out of memory");
    for (size_t i = 0; i < warm_up + sample_count; i++) {
        samples[i].group = random_word(&state) & 1;
        uint8_t mask = (uint8_t)(0 - samples[i].group);
        OPAQUE(mask);
        e->prepare(kernel, mask);
        __atomic_thread_fence(__ATOMIC_SEQ_CST); /* the input's stores are no part of the sample */
        uint64_t start = clock_now();
        kernel->run();
        samples[i].ticks = clock_now() - start;
    }
    for (int group = 0; group < 2; group++) {
        printf("%s%s%s %s", e->prefix, kernel->name, e->suffix, e->classes[group]);
        for (size_t i = warm_up; i < warm_up + sample_count; i++) {
            if (samples[i].group == group) {
                printf(" %llu", (unsigned long long)samples[i].ticks);
            }
        }
        printf("\n");
    }
    free(samples);
}

static void zero_or_random(const struct kernel *kernel, uint8_t mask) {
    uint8_t *input = kernel->input;
    random_fill(&state, input, kernel->input_bytes);
    for (size_t i = 0; i < kernel->input_bytes; i++) {
        input[i] &= mask;
    }
}

static void measure_kernels(const char *prefix, const struct kernel *kernel, const char *suffix) {
    experiment e = {prefix, suffix, {"zero", "random"}, zero_or_random};
    for (; kernel->name; kernel++) {
        if (kernel->input_bytes) {
            subjects[0]->unit_on();
            measure(&e, kernel);
            subjects[0]->unit_off();
        }
    }
}

static void measure_tables(const char *suffix) {
    measure_kernels("", subjects[0]->own, suffix);
    measure_kernels("paper-", subjects[0]->paper, suffix);
}

static uint8_t pk[KEM_MAX_BYTES], sk[KEM_MAX_BYTES], ct[KEM_MAX_BYTES], ss[KEM_MAX_SECRET_BYTES];
static uint8_t valid[MESSAGES][KEM_MAX_BYTES];

static void valid_or_forged(const struct kernel *dec, uint8_t mask) {
    memcpy(ct, valid[random_word(&state) % MESSAGES], dec->input_bytes);
    ct[random_word(&state) % dec->input_bytes] ^= mask & 1;
}

static void decapsulate(void) {
    subjects[0]->kem->dec(ss, ct, sk);
}

static void measure_dec(const struct kem *kem) {
    experiment e = {"", "", {"valid", "forged"}, valid_or_forged};
    struct kernel dec = {"dec", decapsulate, ct, kem->ct_bytes};
    CHECK(kem->keypair(pk, sk) == 0, "keypair failed");
    for (size_t i = 0; i < MESSAGES; i++) {
        CHECK(kem->enc(valid[i], ss, pk) == 0, "enc failed");
    }
    measure(&e, &dec);
}

int main(int argc, char **argv) {
    CHECK(argc == 2, "usage: timing SAMPLES");
    sample_count = strtoul(argv[1], NULL, 10);
    warm_up = sample_count / 20;
    puts(CLOCK_UNIT);
    measure_tables("");
    if (dit_turn_on()) {
        measure_tables("+DIT");
        dit_turn_off();
    }
    measure_dec(subjects[0]->kem);
    return 0;
}
