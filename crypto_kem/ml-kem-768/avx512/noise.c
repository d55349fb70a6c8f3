/* Generated from src/mlkem/x86/noise.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512 /* for tools that lack the Makefile's flags */
#include "poly.h"

#include "bits.h"

/* Each lane's low byte selects from a table. Its high byte is 0, and selects entry 0. */
void poly_sample_noise(int16_t r[restrict MLKEM_N], const uint8_t *in, unsigned eta) {
    if (MLKEM_ETA1 == 3 && eta == 3) {
        const vec weight = vec_set64(0x0302020102010100);
        FOR_EACH_STEP(i) {
            vec bits = bits_load(in, i, 6, 0);
            vec plus = vec_shuffle8(weight, vec_and(bits, vec_set16(7))), minus = vec_shuffle8(weight, vec_shr16(bits, 3));
            vec_store(r + i * LANES, vec_sub16(plus, minus));
        }
    } else {
        const vec plus_two = vec_repeat128(_mm_setr_epi8(2, 3, 3, 4, 1, 2, 2, 3, 1, 2, 2, 3, 0, 1, 1, 2));
        FOR_EACH_STEP(i) {
            vec_store(r + i * LANES, vec_sub16(vec_shuffle8(plus_two, bits_load(in, i, 4, 0)), vec_set8(2)));
        }
    }
}
