/* Generated from src/frodo/arm/room.h; edit that and run `make generate`. */
/* Room for the secrets with their short side contiguous, and for AMX to read a little before them. */
#ifndef FRODO_ROOM_H
#define FRODO_ROOM_H

#include "sizes.h"

#define ROOM_LEAD 64
#define ROOM_ENTRIES(count) (ROOM_LEAD + (count) * LONG_ENTRIES)

#endif
