/*
 * The frame of every public operation:
 *
 *     workspace work;
 *     operation op = operation_begin();
 *     body(..., &work);                 NOINLINE, so that its frame lies below this one
 *     ct_wipe(&work, sizeof work);
 *     operation_end(op, SPILL_BYTES);
 *
 * The workspace holds every secret array. What C cannot name, the compiler's spills and the
 * scratch registers, operation_end wipes.
 */
#ifndef AMXKEM_CT_OPERATION_H
#define AMXKEM_CT_OPERATION_H

#include "base/compiler.h"
#include "ct/ct.h"
#include "ct/dit.h"
#include "ct/scrub.h"

/* Stack that frames may take beyond their -O3 size. Unoptimised, every intrinsic has its own slots. */
#if !defined(__OPTIMIZE__)
#define SPILL_MARGIN (96 * 1024)
#elif defined(__OPTIMIZE_SIZE__) || (AMXKEM_AMX && !AMXKEM_AMX_NATIVE)
#define SPILL_MARGIN 4096
#else
#define SPILL_MARGIN 0
#endif

typedef struct {
    int dit_was_off;
} operation;

static ALWAYS_INLINE operation operation_begin(void) {
    operation op;
    op.dit_was_off = dit_turn_on();
    return op;
}

/* `spill_bytes` bounds the stack that the body used. A macro, to run in the caller's frame at -O0 too. */
#define operation_end(op, spill_bytes) do { \
        scrub_registers(); \
        SCRUB_STACK((spill_bytes) + SPILL_MARGIN); \
        if ((op).dit_was_off) { \
            dit_turn_off(); \
        } \
    } while (0)

#endif
