/* Generated from src/frodo/amx/unit.h; edit that and run `make generate`. */
/* What depends on whether a coprocessor multiplies. Here AMX does. */
#ifndef FRODO_UNIT_H
#define FRODO_UNIT_H

#include "tile.h"

#include "amx/frodo.h"

/* Z holds a part of the result down a whole band, and goes to memory after each. AES can make
 * any block of A at any time; SHAKE needs 200 bytes of state for each row of the band. */
#define BAND_ROWS (256 + FRODO_AES * FRODO_N)

/* The CPU fills one page while AMX reads the other. */
#define TILE_BUFFERS 2

static inline void unit_begin(void) {
    amx_begin();
}

static inline void unit_end(void) {
    amx_end();
}

/* noise_sample on the 8n words of a secret matrix. */
static inline void unit_sample(matrix *s) {
    static const uint16_t cdf[FRODO_CDF_LENGTH] = {FRODO_CDF};
    amx_frodo_sample(s->entry, LONG_ENTRIES, cdf, FRODO_CDF_LENGTH);
}

#endif
