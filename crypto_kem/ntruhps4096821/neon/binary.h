/* Generated from src/ntru/binary.h; edit that and run `make generate`. */
/* The kernels of the inversion mod 2. The portable form states what each must do. */
#ifndef NTRU_BINARY_H
#define NTRU_BINARY_H

#include "base/target.h"

#include FORM(binary)

#endif
