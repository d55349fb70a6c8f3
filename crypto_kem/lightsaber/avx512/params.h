/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_LIGHTSABER_AVX512_PARAMS_H
#define PQCLEAN_LIGHTSABER_AVX512_PARAMS_H

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_LIGHTSABER_AVX512_##name)

#define SABER_L 2
#define SABER_MU 10
#define SABER_ET 3

#define PUBLIC_KEY_BYTES 672
#define SECRET_KEY_BYTES 1568
#define CIPHERTEXT_BYTES 736
#define SHARED_SECRET_BYTES 32
#define KEYPAIR_COIN_BYTES 96
#define ENC_COIN_BYTES 32

#endif
