/* Generated from src/saber/pack.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AMX /* for tools that lack the Makefile's flags */
#include "pack.h"

/*
 * A backend supplies three inline functions on 256 little-endian fields of a constant width:
 *
 *     read_fields(r, in, bits, kept)   the low `kept` bits of each field, sign-extended
 *     write_fields(out, a, bits)       the low bits of each coefficient
 *     read_binomial(r, in, bits)       the ones in each field's low half minus those in its high half
 */
#include "fields.h"

/* The specification's rounding constants. */
#define H1 (1 << (SABER_EQ - SABER_EP - 1))
#define H2 ((1 << (SABER_EP - 2)) - (1 << (SABER_EP - SABER_ET - 1)) + H1)

void unpack_q(poly *r, const uint8_t in[POLY_Q_BYTES]) {
    read_fields(r, in, SABER_EQ, SABER_EQ);
}

void unpack_p(poly *r, const uint8_t in[POLY_P_BYTES]) {
    read_fields(r, in, SABER_EP, SABER_EP);
}

void unpack_secret(poly *r, const uint8_t in[POLY_Q_BYTES]) {
    read_fields(r, in, SABER_EQ, SECRET_BITS);
}

void pack_q(uint8_t out[POLY_Q_BYTES], const poly *a) {
    write_fields(out, a, SABER_EQ);
}

void pack_p(uint8_t out[POLY_P_BYTES], const poly *a) {
    write_fields(out, a, SABER_EP);
}

void sample_secret(poly *r, const uint8_t in[NOISE_BYTES]) {
    read_binomial(r, in, SABER_MU);
}

/* v = (v + offset - top 2^(10 - top_bits)) >> (10 - result_bits), right in its low result_bits. */
static ALWAYS_INLINE void subtract_and_round(poly *restrict v, const poly *restrict top, unsigned top_bits,
        unsigned offset, unsigned result_bits) {
    for (size_t i = 0; i < SABER_N; i++) {
        uint16_t difference = (uint16_t)(v->coeffs[i] + offset - ((unsigned)top->coeffs[i] << (SABER_EP - top_bits)));
        v->coeffs[i] = (uint16_t)(difference >> (SABER_EP - result_bits));
    }
}

void hide_message(uint8_t out[PACKED_BYTES(SABER_ET)], const uint8_t m[SEED_BYTES], poly *v, poly *spare) {
    read_fields(spare, m, 1, 1);
    subtract_and_round(v, spare, 1, H1, SABER_ET);
    write_fields(out, v, SABER_ET);
}

void recover_message(uint8_t m[SEED_BYTES], const uint8_t c[PACKED_BYTES(SABER_ET)], poly *v, poly *spare) {
    read_fields(spare, c, SABER_ET, SABER_ET);
    subtract_and_round(v, spare, SABER_ET, H2, 1);
    write_fields(m, v, 1);
}
