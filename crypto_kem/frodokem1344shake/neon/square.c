/* Generated from src/frodo/square.c; edit that and run `make generate`. */
#include "square.h"

#include FORM(square)
