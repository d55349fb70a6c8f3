/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_NTRUHRSS701_AVX512_PARAMS_H
#define PQCLEAN_NTRUHRSS701_AVX512_PARAMS_H

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_NTRUHRSS701_AVX512_##name)

#define NTRU_N 701
#define NTRU_LOG_Q 13
#define NTRU_HRSS 1

#define PUBLIC_KEY_BYTES 1138
#define SECRET_KEY_BYTES 1450
#define CIPHERTEXT_BYTES 1138
#define SHARED_SECRET_BYTES 32
#define KEYPAIR_COIN_BYTES 1432
#define ENC_COIN_BYTES 1400

#endif
