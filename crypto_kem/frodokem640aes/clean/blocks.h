/* Generated from src/frodo/aes/blocks.h; edit that and run `make generate`. */
/* encrypt_tile(out, expander, tile): the last eight rounds of every block of a tile. */
#include FORM(blocks)
