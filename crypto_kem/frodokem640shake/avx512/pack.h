/* Generated from src/frodo/pack.h; edit that and run `make generate`. */
/* Entries as FRODO_LOG_Q bits each, most significant first. Counts are multiples of 16. */
#ifndef FRODO_PACK_H
#define FRODO_PACK_H

#include "sizes.h"

/* Writes exactly PACKED_BYTES(count), reducing mod q. */
#define pack NS(pack)
void pack(uint8_t *restrict out, const uint16_t *restrict entries, size_t count);

/* Reads exactly PACKED_BYTES(count). The entries are below q. */
#define unpack NS(unpack)
void unpack(uint16_t *restrict entries, const uint8_t *restrict in, size_t count);

#endif
