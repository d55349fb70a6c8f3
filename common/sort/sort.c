#include "sort/sort.h"

#include "sort/portable.h"
