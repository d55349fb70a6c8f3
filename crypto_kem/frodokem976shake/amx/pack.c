/* Generated from src/frodo/pack.c; edit that and run `make generate`. */
#include "pack.h"

#include FORM(pack)
