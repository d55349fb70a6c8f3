/* Generated from src/frodo/noise.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AMX /* for tools that lack the Makefile's flags */
#include "noise.h"

#include FORM(noise)
