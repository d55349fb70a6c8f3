#include "noise.h"

#include FORM(noise)
