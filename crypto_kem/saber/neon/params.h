/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_SABER_NEON_PARAMS_H
#define PQCLEAN_SABER_NEON_PARAMS_H

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_SABER_NEON_##name)

#define SABER_L 3
#define SABER_MU 8
#define SABER_ET 4

#define PUBLIC_KEY_BYTES 992
#define SECRET_KEY_BYTES 2304
#define CIPHERTEXT_BYTES 1088
#define SHARED_SECRET_BYTES 32
#define KEYPAIR_COIN_BYTES 96
#define ENC_COIN_BYTES 32

#endif
