/* merge_run and split_run. The x86 layer replaces this file. */
#ifndef SNTRUP_RADIX_RUN_H
#define SNTRUP_RADIX_RUN_H

#include "poly.h"

#include FORM(radix_run)

#endif
