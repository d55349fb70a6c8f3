#include "pack.h"

#include FORM(pack)
