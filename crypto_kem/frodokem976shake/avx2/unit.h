/* Generated from src/frodo/cpu/unit.h; edit that and run `make generate`. */
/* What depends on whether a coprocessor multiplies. Here none does. */
#ifndef FRODO_UNIT_H
#define FRODO_UNIT_H

#include "noise.h"
#include "tile.h"

#define BAND_ROWS PANEL_ROWS
#define TILE_BUFFERS 1

static inline void unit_begin(void) {
}

static inline void unit_end(void) {
}

/* noise_sample on the 8n words of a secret matrix. */
static inline void unit_sample(matrix *s) {
    noise_sample(s->entry, LONG_ENTRIES);
}

#endif
