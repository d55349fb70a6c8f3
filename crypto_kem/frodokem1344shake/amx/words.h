/* Generated from src/frodo/shake/words.h; edit that and run `make generate`. */
/* copy_words(out, order, words, count): `count` words of each of KECCAK_WAYS interleaved states
 * into as many rows of a tile. */
#include FORM(words)
