/* ML-KEM's kernels, and the Keccak permutation that takes most of its time. */
#include "poly.h"

#include "keccak/keccak.h"
#include "kernel.h"

static struct {
    ALIGNED(64) uint8_t bytes[MLKEM_K * POLY_BYTES(12)];
} secret;

static poly_factor factors[MLKEM_K];
ALIGNED(64) static int16_t row[MLKEM_K * MLKEM_N], a[MLKEM_N], b[MLKEM_N];
ALIGNED(64) static uint8_t states[KECCAK_QUICK_WAYS][256], out[POLY_BYTES(12)];

static void run_keccak(void) {
    keccak_permute(states[0], secret.bytes);
}

static void run_keccak_lanes(void) {
    uint8_t *to[KECCAK_QUICK_WAYS];
    const uint8_t *from[KECCAK_QUICK_WAYS];
    for (size_t i = 0; i < KECCAK_QUICK_WAYS; i++) {
        to[i] = states[i];
        from[i] = secret.bytes + 128 * i;
    }
    keccak_permute_many(to, from, KECCAK_QUICK_WAYS);
}

static void run_noise(void) {
    poly_sample_noise(a, secret.bytes, MLKEM_ETA1);
}

/* The transforms work in place, so each starts from a fresh polynomial: subtract `noise`. */
static void run_noise_ntt(void) {
    run_noise();
    poly_ntt(a);
}

static void run_noise_inverse_ntt(void) {
    run_noise();
    poly_inverse_ntt(a);
}

static void run_unpack_dot(void) {
    for (size_t i = 0; i < MLKEM_K; i++) {
        poly_unpack(row + i * MLKEM_N, secret.bytes + i * POLY_BYTES(12));
    }
    poly_prepare(&factors[0], row);
    poly_dot(a, row, factors);
}

static void run_noise_compress(void) {
    run_noise();
    poly_compress_u(out, a, b);
}

KERNELS(own) = {
    {"keccak", run_keccak, &secret, sizeof secret},
    {"keccak_lanes", run_keccak_lanes, &secret, sizeof secret},
    {"noise", run_noise, &secret, sizeof secret},
    {"noise_ntt", run_noise_ntt, &secret, sizeof secret},
    {"noise_inverse_ntt", run_noise_inverse_ntt, &secret, sizeof secret},
    {"noise_compress", run_noise_compress, &secret, sizeof secret},
    {"unpack_dot", run_unpack_dot, &secret, sizeof secret},
    {0}
};
