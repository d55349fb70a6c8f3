/* Generated from src/frodo/aes/tiles.c; edit that and run `make generate`. */
#include "expand.h"

#include FORM(tiles)
