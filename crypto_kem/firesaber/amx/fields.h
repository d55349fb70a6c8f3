/* Generated from src/saber/fields.h; edit that and run `make generate`. */
/* The bit fields of pack.c: NEON where the build has it, else portable. The x86 layer replaces this file. */
#ifndef SABER_FIELDS_H
#define SABER_FIELDS_H

#include "base/target.h"

#include FORM(fields)

#endif
