#include "expand.h"

#include FORM(tiles)
