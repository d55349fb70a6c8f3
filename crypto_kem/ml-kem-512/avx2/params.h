/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_MLKEM512_AVX2_PARAMS_H
#define PQCLEAN_MLKEM512_AVX2_PARAMS_H

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_MLKEM512_AVX2_##name)

#define MLKEM_K 2
#define MLKEM_ETA1 3
#define MLKEM_ETA2 2
#define MLKEM_DU 10
#define MLKEM_DV 4

#define PUBLIC_KEY_BYTES 800
#define SECRET_KEY_BYTES 1632
#define CIPHERTEXT_BYTES 768
#define SHARED_SECRET_BYTES 32
#define KEYPAIR_COIN_BYTES 64
#define ENC_COIN_BYTES 32

#endif
