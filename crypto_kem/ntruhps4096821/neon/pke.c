/* Generated from src/ntru/pke.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
#include "pke.h"

#include "ct/ct.h"
#include "invert.h"
#include "variant.h"

STATIC_ASSERT(PUBLIC_KEY_BYTES == PACKED_Q_BYTES && CIPHERTEXT_BYTES == PACKED_Q_BYTES, public_sizes_match);
STATIC_ASSERT(SECRET_KEY_BYTES == SK_REJECTION_KEY + REJECTION_KEY_BYTES, secret_key_size_matches);

/*
 * Let G = 3g or 3(x - 1)g, and a' be the conjugate a(1/x). One inversion v = 1/(G f') gives both
 * 1/h = f f' v and h = (G G' v)', and the inversion mod 3 needs the norm f f' anyway.
 * v is known only mod Phi, but G(1) = 0 makes h right mod x^n - 1.
 */
void pke_keypair(uint8_t *pk, uint8_t *sk, const uint8_t *coins, workspace *w) {
    poly *f = &w->r, *g = &w->m, *inverse = &w->spare, *t = &w->keypair_only[0], *spare = &w->keypair_only[1];
    mul_scratch *mul = &w->scratch.mul;
    ternary_scratch *ternary = &w->scratch.ternary;

    sample_private_key(f, g, coins, &w->scratch.sampling.keys);
    pack_trits(sk + SK_F, f);

    poly_mul_begin();
    poly_conjugate(t, f);
    ternary_norm(f, f, t, ternary); /* f f' */
    poly_invert_mod3(inverse, t, f, spare, &w->scratch);
    pack_trits(sk + SK_F_INVERSE, inverse);

    ternary_product(spare, g, t, ternary);
    poly_scale(t, spare); /* G f' */
    poly_invert_mod_q(inverse, t, spare, &w->scratch);
    poly_mul(f, f, inverse, mul); /* 1/h */

    poly_conjugate(t, g);
    ternary_norm(g, g, t, ternary);
    poly_scale(t, g); /* G g' */
    poly_mul(g, t, inverse, mul);
    poly_mul_end();

    poly_conjugate(t, g);
    poly_scale(g, t); /* h: scaling after the conjugation supplies the factor of G' */
    pack_q(pk, g);
    poly_reduce(f);
    pack_q(sk + SK_H_INVERSE, f);
}

void pke_encrypt(uint8_t *ct, const uint8_t *pk, workspace *w) {
    poly *c = &w->spare;

    unpack_q(c, pk);
    poly_complete_sum_zero(c);
    poly_mul_begin();
    poly_mul(c, c, &w->r, &w->scratch.mul);
    poly_mul_end();
    poly_add_lift(c, &w->m, 1, &w->r);
    pack_q(ct, c);
}

/*
 * Nothing is encrypted again. c and r h + Lift(m) agree mod Phi by the choice of r, and at x = 1, where
 * both are 0, if m is a plaintext. So ct is valid just if its spare bits are 0 and (r, m) is a plaintext.
 */
uint32_t pke_decrypt(const uint8_t *ct, const uint8_t *sk, workspace *w) {
    const unsigned bits_in_last_byte = NTRU_DEGREE * NTRU_LOG_Q - 8 * (PACKED_Q_BYTES - 1);
    poly *c = &w->r, *m = &w->m, *key = &w->spare;
    mul_scratch *mul = &w->scratch.mul;
    uint32_t invalid = ct_nonzero_mask32((uint32_t)ct[PACKED_Q_BYTES - 1] >> bits_in_last_byte);

    unpack_q(c, ct);
    poly_complete_sum_zero(c);

    /* m = (c f mod q)/f mod (3, Phi). */
    poly_mul_begin();
    unpack_trits(key, sk + SK_F);
    poly_mul(m, c, key, mul);
    poly_reduce_mod3(m, NTRU_DEGREE);
    unpack_trits(key, sk + SK_F_INVERSE);
    ternary_product(m, m, key, &w->scratch.ternary);
    poly_reduce_mod3(m, NTRU_DEGREE);
    poly_clear_tail(m);

    /* r = (c - Lift(m))/h mod (q, Phi). */
    poly_add_lift(c, m, -1, key);
    unpack_q(key, sk + SK_H_INVERSE);
    poly_mul(&w->r, c, key, mul);
    poly_mul_end();
    poly_reduce(&w->r);

    return invalid | poly_not_message_mask(m) | poly_not_ternary_mask(&w->r);
}
