/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_FRODOKEM640SHAKE_AVX2_PARAMS_H
#define PQCLEAN_FRODOKEM640SHAKE_AVX2_PARAMS_H

/* As the Makefile says, for tools that read this directory without its flags. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_FRODOKEM640SHAKE_AVX2_##name)

#define FRODO_N 640
#define FRODO_LOG_Q 15
#define FRODO_B 2
#define FRODO_SEED_BYTES 16
#define FRODO_XOF_RATE 168
#define FRODO_AES 0
#define FRODO_CDF 4643, 13363, 20579, 25843, 29227, 31145, 32103, 32525, 32689, 32745, 32762, 32766, 32767
#define FRODO_CDF_LENGTH 13

#define PUBLIC_KEY_BYTES 9616
#define SECRET_KEY_BYTES 19888
#define CIPHERTEXT_BYTES 9720
#define SHARED_SECRET_BYTES 16
#define KEYPAIR_COIN_BYTES 48
#define ENC_COIN_BYTES 16

#endif
