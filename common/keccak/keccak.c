#include "keccak/keccak.h"

#include "keccak/block.h"

void keccak_absorb(keccak_sponge *sponge, const uint8_t *in, size_t length) {
    size_t rate = sponge->rate, position = sponge->position;
    DEBUG_ASSERT(sponge->domain != 0);

    while (length > 0) {
        size_t taken;
        if (position == 0 && length >= rate) {
            taken = keccak_absorb_blocks(sponge->state, rate, in, length);
        } else {
            taken = block_min(length, rate - position);
            block_xor(sponge->state + position, in, taken);
            position += taken;
            if (position == rate) {
                keccak_permute(sponge->state, sponge->state);
                position = 0;
            }
        }
        in += taken;
        length -= taken;
    }
    sponge->position = position;
}

void keccak_squeeze(keccak_sponge *sponge, uint8_t *out, size_t length) {
    if (sponge->domain != 0) {
        keccak_pad(sponge);
    }
    size_t rate = sponge->rate, position = sponge->position;

    while (length > 0) {
        if (position == rate) {
            /* While a whole state fits the output, it travels there: each block overwrites the
             * capacity of the one before. */
            const uint8_t *state = sponge->state;
            for (; length >= KECCAK_STATE_BYTES; out += rate, length -= rate) {
                keccak_permute(out, state);
                state = out;
            }
            keccak_permute(sponge->state, state);
            position = 0;
        }
        size_t given = block_min(length, rate - position);
        block_copy(out, sponge->state + position, given);
        position += given;
        out += given;
        length -= given;
    }
    sponge->position = position;
}

void keccak_hash(keccak_sponge *sponge, keccak_function function, uint8_t *out, size_t out_length,
                 const uint8_t *in, size_t in_length) {
    keccak_init(sponge, function);
    keccak_absorb(sponge, in, in_length);
    keccak_squeeze(sponge, out, out_length);
}
