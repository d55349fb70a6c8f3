/* Generated from src/frodo/pack.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
#include "pack.h"

#include FORM(pack)
