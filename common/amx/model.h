/*
 * A strict software model of AMX: a test bench, never a fast path. It aborts with a message on any
 * operand outside the subset of operands.h, and where the chip would fault. It reaches memory in plain C,
 * so sanitizers see AMX's loads and stores, and neither branches on data nor indexes by it.
 */
#ifndef AMXKEM_AMX_MODEL_H
#define AMXKEM_AMX_MODEL_H

#include "amx/operands.h"

typedef union {
    uint8_t u8[64];
    uint16_t u16[32];
    uint32_t u32[16];
} amx_register;

typedef struct {
    uint8_t ring[2][AMX_RING_BYTES]; /* by amx_file */
    amx_register z[AMX_ROWS];
    int on;
    uint64_t quarter_cycles;         /* the model cost of all that this thread has issued */
} amx_state;

/* This thread's unit. */
#define amx_model_state COMMON(amx_model_state)
amx_state *amx_model_state(void);

/* For AMX_SET_CLR the operand is the immediate: 0 for set, 1 for clr. */
#define amx_model_execute COMMON(amx_model_execute)
void amx_model_execute(unsigned opcode, uint64_t operand);

#endif
