/* Generated from src/frodo/cpu/room.h; edit that and run `make generate`. */
/* These products read the secret where it is, and need no room for a copy. */
#ifndef FRODO_ROOM_H
#define FRODO_ROOM_H

#define ROOM_ENTRIES(count) (count) /* an array cannot be empty */

#endif
