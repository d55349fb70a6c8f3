/* Generated from src/ntru/variant.h; edit that and run `make generate`. */
/* Where NTRU-HPS and NTRU-HRSS differ. Each has its own variant.c. */
#ifndef NTRU_VARIANT_H
#define NTRU_VARIANT_H

#include "pack.h"

/* Both samplers read ENC_COIN_BYTES coins, and give ternary polynomials with zero tails. */
#define sample_private_key NS(sample_private_key)
void sample_private_key(poly *f, poly *g, const uint8_t *coins, sort_keys *keys);

#define sample_plaintext NS(sample_plaintext)
void sample_plaintext(poly *r, poly *m, const uint8_t *coins, sort_keys *keys);

/* r = 3a in HPS, r = 3(x - 1)a in HRSS: the factor by which g enters the public key. */
#define poly_scale NS(poly_scale)
void poly_scale(poly *restrict r, const poly *restrict a);

/* c += sign Lift(m), for sign = 1 or -1 and a ternary m with a zero tail. */
#define poly_add_lift NS(poly_add_lift)
void poly_add_lift(poly *restrict c, const poly *restrict m, int sign, poly *restrict spare);

/* All ones if sample_plaintext could not have given m, which is ternary with a zero tail. */
#define poly_not_message_mask NS(poly_not_message_mask)
uint32_t poly_not_message_mask(const poly *m);

#endif
