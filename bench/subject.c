/* Compiled inside each directory: its row of `subjects`. */
#include "params.h"

#include "amx/amx.h"
#include "subject.h"

extern const struct kem NS(kem);

#ifdef HAS_OWN_KERNELS
extern KERNELS(own);
#else
static KERNELS(own) = {{0}};
#endif
#ifdef HAS_PAPER_KERNELS
extern KERNELS(paper);
#else
static KERNELS(paper) = {{0}};
#endif

static void unit_on(void) {
    #if AMXKEM_AMX
    amx_begin();
    #endif
}

static void unit_off(void) {
    #if AMXKEM_AMX
    amx_end();
    #endif
}

const struct subject NS(subject) = {&NS(kem), NS(own_kernels), NS(paper_kernels), unit_on, unit_off};
