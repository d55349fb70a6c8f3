/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_FRODOKEM976AES_AVX2_PARAMS_H
#define PQCLEAN_FRODOKEM976AES_AVX2_PARAMS_H

/* As the Makefile says, for tools that read this directory without its flags. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_FRODOKEM976AES_AVX2_##name)

#define FRODO_N 976
#define FRODO_LOG_Q 16
#define FRODO_B 3
#define FRODO_SEED_BYTES 24
#define FRODO_XOF_RATE 136
#define FRODO_AES 1
#define FRODO_CDF 5638, 15915, 23689, 28571, 31116, 32217, 32613, 32731, 32760, 32766, 32767
#define FRODO_CDF_LENGTH 11

#define PUBLIC_KEY_BYTES 15632
#define SECRET_KEY_BYTES 31296
#define CIPHERTEXT_BYTES 15744
#define SHARED_SECRET_BYTES 24
#define KEYPAIR_COIN_BYTES 64
#define ENC_COIN_BYTES 24

#endif
