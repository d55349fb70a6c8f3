/* Generated from src/ntru/blocks.h; edit that and run `make generate`. */
/* Kernels that convert one block of a polynomial. The portable form states what each must do. */
#ifndef NTRU_BLOCKS_H
#define NTRU_BLOCKS_H

#include "base/target.h"

#include FORM(blocks)

#endif
