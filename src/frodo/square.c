#include "square.h"

#include FORM(square)
