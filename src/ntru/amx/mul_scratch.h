/* What the AMX product needs beside its operands. */
#ifndef NTRU_MUL_SCRATCH_H
#define NTRU_MUL_SCRATCH_H

#include "params.h"

#include "amx/polymul.h"

#include <stdint.h>

#define MUL_SPILL_BYTES 1024

typedef struct {
    uint16_t words[AMX_POLYMUL_SCRATCH(NTRU_N)];
} mul_scratch;

#endif
