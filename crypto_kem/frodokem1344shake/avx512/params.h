/* Generated from tools/sets.py; edit that and run `make generate`. */
#ifndef PQCLEAN_FRODOKEM1344SHAKE_AVX512_PARAMS_H
#define PQCLEAN_FRODOKEM1344SHAKE_AVX512_PARAMS_H

/* As the Makefile says, for tools that read this directory without its flags. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512

#include "base/names.h"

#define NS(name) SCHEME_SYMBOL(PQCLEAN_FRODOKEM1344SHAKE_AVX512_##name)

#define FRODO_N 1344
#define FRODO_LOG_Q 16
#define FRODO_B 4
#define FRODO_SEED_BYTES 32
#define FRODO_XOF_RATE 136
#define FRODO_AES 0
#define FRODO_CDF 9142, 23462, 30338, 32361, 32725, 32765, 32767
#define FRODO_CDF_LENGTH 7

#define PUBLIC_KEY_BYTES 21520
#define SECRET_KEY_BYTES 43088
#define CIPHERTEXT_BYTES 21632
#define SHARED_SECRET_BYTES 32
#define KEYPAIR_COIN_BYTES 80
#define ENC_COIN_BYTES 32

#endif
