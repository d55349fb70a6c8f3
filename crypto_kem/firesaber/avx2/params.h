/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_FIRESABER_AVX2_PARAMS_H
#define PQCLEAN_FIRESABER_AVX2_PARAMS_H

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_FIRESABER_AVX2_##name)

#define SABER_L 4
#define SABER_MU 6
#define SABER_ET 6

#define PUBLIC_KEY_BYTES 1312
#define SECRET_KEY_BYTES 3040
#define CIPHERTEXT_BYTES 1472
#define SHARED_SECRET_BYTES 32
#define KEYPAIR_COIN_BYTES 96
#define ENC_COIN_BYTES 32

#endif
