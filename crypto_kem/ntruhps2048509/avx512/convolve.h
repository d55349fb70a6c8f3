/* Generated from src/ntru/x86/convolve.h; edit that and run `make generate`. */
/* The ternary product's kernel on x86: 18 products of coefficients to a lane of a dot product. See ternary.c. */
#ifndef NTRU_CONVOLVE_H
#define NTRU_CONVOLVE_H

#include "base/bytes.h"
#include "ternary.h"
#include "x86/vec.h"

/* A dot product moves a field by at most 6, and 5 * 6 is less than the bias of 32. */
#define CHUNK 5
#define BIASES 0x20820820      /* 32 in each of five fields */
#define EVEN_FIELDS 0x3f03f03f /* 63 in fields 0, 2 and 4 */

/* A pass takes pairs of columns that lie a vector apart, as many as the registers hold. */
#define SPAN (COLUMNS / VEC_LANES32)
#define PASS (CHUNK * (VEC_BYTES / 32))
#define CHUNKS ((SPAN + CHUNK - 1) / CHUNK * VEC_LANES32 / 2)

/* Vector v of outputs meets factor j in vector v + count - 1 - j of the pairs, so each is loaded once. */
static ALWAYS_INLINE void add_pass(ternary_scratch *s, size_t outputs, size_t column, size_t count) {
    const uint16_t *pairs = s->spare + 2 * (COLUMNS - 2 - column - (count - 1) * VEC_LANES32);
    vec factors[PASS], window[PASS];

    UNROLL
    for (size_t j = 0; j < count; j++) {
        factors[j] = vec_set32(load32_le((const uint8_t *)(s->factors + column + j * VEC_LANES32)));
        if (j > 0) {
            window[j] = vec_load(pairs + (j - 1) * VEC_LANES16);
        }
    }
    UNROLL
    for (size_t o = 0; o < outputs; o += VEC_LANES32) {
        vec evens = vec_load(s->evens + o), shifted = vec_load(s->shifted + o), sum = vec_set32(BIASES);
        UNROLL
        for (size_t j = 1; j < count; j++) {
            window[j - 1] = window[j];
        }
        window[count - 1] = vec_load(pairs + 2 * o + (count - 1) * VEC_LANES16);
        VEC_OPAQUE(window[count - 1]);
        UNROLL
        for (size_t j = 0; j < count; j++) {
            sum = vec_dot16(sum, window[j], factors[count - 1 - j]);
            if (j + 1 == CHUNK || j + 1 == count) {
                evens = vec_add32(evens, vec_and(sum, vec_set32(EVEN_FIELDS)));
                shifted = vec_add32(shifted, vec_shr32(sum, FIELD_BITS));
                sum = vec_set32(BIASES);
            }
        }
        vec_store(s->evens + o, evens);
        vec_store(s->shifted + o, shifted);
    }
}

STATIC_ASSERT(2 * WINDOW_WORDS <= POLY_LENGTH + WINDOW_WORDS && CHUNKS << FIELD_BITS <= 1 << (2 * FIELD_BITS), sums_fit);

static ALWAYS_INLINE void pair_up(uint16_t *restrict pairs, const int16_t *restrict words, size_t count) {
    for (size_t u = 0; u < count; u++) {
        pairs[2 * u] = (uint16_t)words[u + 1];
        pairs[2 * u + 1] = (uint16_t)words[u];
    }
}

static ALWAYS_INLINE void convolve(ternary_scratch *s, size_t outputs) {
    pair_up(s->spare, s->windows, COLUMNS + outputs);
    for (size_t o = 0; o < outputs; o += VEC_LANES32) {
        vec zero = vec_zero();
        VEC_OPAQUE(zero); /* as a memset, gcc makes this a slow `rep stos` */
        vec_store(s->evens + o, zero);
        vec_store(s->shifted + o, zero);
    }
    NO_UNROLL
    for (size_t column = 0; column < VEC_LANES32; column += 2) {
        NO_UNROLL
        for (size_t j = 0; j + PASS <= SPAN; j += PASS) {
            add_pass(s, outputs, column + j * VEC_LANES32, PASS);
        }
        if (SPAN % PASS != 0) {
            add_pass(s, outputs, column + SPAN / PASS * PASS * VEC_LANES32, SPAN % PASS);
        }
    }
}

#endif
