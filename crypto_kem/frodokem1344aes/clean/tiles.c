/* Generated from src/frodo/aes/tiles.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
#include "expand.h"

#include FORM(tiles)
