/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_NTRUHPS2048509_CLEAN_PARAMS_H
#define PQCLEAN_NTRUHPS2048509_CLEAN_PARAMS_H

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_NTRUHPS2048509_CLEAN_##name)

#define NTRU_N 509
#define NTRU_LOG_Q 11
#define NTRU_HRSS 0

#define PUBLIC_KEY_BYTES 699
#define SECRET_KEY_BYTES 935
#define CIPHERTEXT_BYTES 699
#define SHARED_SECRET_BYTES 32
#define KEYPAIR_COIN_BYTES 2445
#define ENC_COIN_BYTES 2413

#endif
