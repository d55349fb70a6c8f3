/* Generated from src/frodo/square.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_CLEAN /* for tools that lack the Makefile's flags */
#include "square.h"

#include FORM(square)
