/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_NTRUHPS2048677_NEON_PARAMS_H
#define PQCLEAN_NTRUHPS2048677_NEON_PARAMS_H

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_NTRUHPS2048677_NEON_##name)

#define NTRU_N 677
#define NTRU_LOG_Q 11
#define NTRU_HRSS 0

#define PUBLIC_KEY_BYTES 930
#define SECRET_KEY_BYTES 1234
#define CIPHERTEXT_BYTES 930
#define SHARED_SECRET_BYTES 32
#define KEYPAIR_COIN_BYTES 3243
#define ENC_COIN_BYTES 3211

#endif
