/* Generated from src/ntru/slice.h; edit that and run `make generate`. */
/* The vectors of the bitsliced inversion mod 3. The portable form states what each must do. */
#ifndef NTRU_SLICE_H
#define NTRU_SLICE_H

#include "base/target.h"

#include FORM(slice)

#endif
