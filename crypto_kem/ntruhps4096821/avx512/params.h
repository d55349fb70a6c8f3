/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_NTRUHPS4096821_AVX512_PARAMS_H
#define PQCLEAN_NTRUHPS4096821_AVX512_PARAMS_H

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_NTRUHPS4096821_AVX512_##name)

#define NTRU_N 821
#define NTRU_LOG_Q 12
#define NTRU_HRSS 0

#define PUBLIC_KEY_BYTES 1230
#define SECRET_KEY_BYTES 1590
#define CIPHERTEXT_BYTES 1230
#define SHARED_SECRET_BYTES 32
#define KEYPAIR_COIN_BYTES 3927
#define ENC_COIN_BYTES 3895

#endif
