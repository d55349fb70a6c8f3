/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_MLKEM1024_AVX512_PARAMS_H
#define PQCLEAN_MLKEM1024_AVX512_PARAMS_H

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_MLKEM1024_AVX512_##name)

#define MLKEM_K 4
#define MLKEM_ETA1 2
#define MLKEM_ETA2 2
#define MLKEM_DU 11
#define MLKEM_DV 5

#define PUBLIC_KEY_BYTES 1568
#define SECRET_KEY_BYTES 3168
#define CIPHERTEXT_BYTES 1568
#define SHARED_SECRET_BYTES 32
#define KEYPAIR_COIN_BYTES 64
#define ENC_COIN_BYTES 32

#endif
