/* The model's arithmetic instructions. */
#ifndef AMXKEM_AMX_MODEL_MULTIPLY_H
#define AMXKEM_AMX_MODEL_MULTIPLY_H

#include "amx/model_decode.h"

#define amx_model_mac16 COMMON(amx_model_mac16)
void amx_model_mac16(amx_state *unit, amx_instruction *instruction);

/* vecint and matint. */
#define amx_model_integer COMMON(amx_model_integer)
void amx_model_integer(amx_state *unit, amx_instruction *instruction);

#endif
