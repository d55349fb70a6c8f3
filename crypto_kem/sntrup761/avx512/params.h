/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_SNTRUP761_AVX512_PARAMS_H
#define PQCLEAN_SNTRUP761_AVX512_PARAMS_H

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_SNTRUP761_AVX512_##name)

#define SNTRUP_P 761
#define SNTRUP_Q 4591
#define SNTRUP_W 286

#define PUBLIC_KEY_BYTES 1158
#define SECRET_KEY_BYTES 1763
#define CIPHERTEXT_BYTES 1039
#define SHARED_SECRET_BYTES 32
#define KEYPAIR_COIN_BYTES 6279
#define ENC_COIN_BYTES 3044

#endif
