/* Generated from src/frodo/aes/source.h; edit that and run `make generate`. */
/* expand_tile: the tile_source whose context is an expander. */
#include FORM(blocks)
