/* expand_tile: the tile_source whose context is an expander. */
#include FORM(blocks)
