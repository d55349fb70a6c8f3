/* Forced in front of each file of a build that tools/wiping.py times against the real one. It leaves secrets behind. */
#ifndef AMXKEM_BENCH_UNWIPED_H
#define AMXKEM_BENCH_UNWIPED_H

#include "ct/operation.h"

#undef ct_wipe
#undef SCRUB_STACK
#define ct_wipe(data, length) ((void)(data), (void)(length))
#define SCRUB_STACK(bytes) ((void)(bytes))
#define scrub_registers() ((void)0)

#endif
