/* Generated from src/frodo/noise.c; edit that and run `make generate`. */
#include "noise.h"

#include FORM(noise)
