/* The model's instructions that move data inside the unit. */
#ifndef AMXKEM_AMX_MODEL_MOVE_H
#define AMXKEM_AMX_MODEL_MOVE_H

#include "amx/model_decode.h"

/* extrh and extrv. */
#define amx_model_extract COMMON(amx_model_extract)
void amx_model_extract(amx_state *unit, amx_instruction *instruction);

#define amx_model_genlut COMMON(amx_model_genlut)
void amx_model_genlut(amx_state *unit, amx_instruction *instruction);

#endif
