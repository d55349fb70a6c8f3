/*
 * Every product is a convolution of a with an extension of b: by zeros, by b or by -b. The scratch:
 *
 *     32 zeros | a | 96 zeros | strips | margin | b[-n] ... b[-1] | b[0] ... | 192 zeros
 *
 * The sums are stored from the margin on, over the part of b that later tiles no longer read.
 */
#include "amx/polymul.h"

#include <string.h>

#include "amx/polymul_tile.h"

#if AMXKEM_NEON
#include <arm_neon.h>
#endif

enum { A_BEFORE = 32, A_AFTER = 96, STRIPS_EXTRA = 608, B_BEFORE = 96, B_AFTER = 192 };
STATIC_ASSERT(A_BEFORE + A_AFTER + STRIPS_EXTRA + B_BEFORE + B_AFTER == AMX_POLYMUL_SCRATCH(0), the_scratch_fits);

typedef struct {
    uint16_t *a, *strips, *sums, *b;
} layout;

/* memcpy in words, between arrays apart. On NEON, two instructions move a whole register of AMX. */
static ALWAYS_INLINE void copy(uint16_t *out, const uint16_t *in, size_t n) {
    #if AMXKEM_NEON
    if (n >= 2 * AMX_LANES) {
        uint16_t *last = out + n - 2 * AMX_LANES;
        const uint16_t *last_in = in + n - 2 * AMX_LANES;

        for (; out < last; out += 2 * AMX_LANES, in += 2 * AMX_LANES) {
            vst1q_u16_x4(out, vld1q_u16_x4(in));
            vst1q_u16_x4(out + AMX_LANES, vld1q_u16_x4(in + AMX_LANES));
        }
        vst1q_u16_x4(last, vld1q_u16_x4(last_in));
        vst1q_u16_x4(last + AMX_LANES, vld1q_u16_x4(last_in + AMX_LANES));
        return;
    }
    #endif
    memcpy(out, in, n * sizeof * out);
}

/* Pads a, and the room for an extension of b from index -n to `end`, which the caller then fills. */
static ALWAYS_INLINE layout lay_out(uint16_t *scratch, const uint16_t *a, size_t n, size_t end) {
    layout at;

    at.a = scratch + A_BEFORE;
    at.strips = at.a + n + A_AFTER;
    at.sums = at.strips + n + STRIPS_EXTRA;
    at.b = at.sums + B_BEFORE + n;

    memset(scratch, 0, A_BEFORE * sizeof * a);
    copy(at.a, a, n);
    memset(at.a + n, 0, A_AFTER * sizeof * a);
    memset(at.sums, 0, B_BEFORE * sizeof * a);
    memset(at.b + end, 0, B_AFTER * sizeof * a);
    return at;
}

static const tile_run word_runs_4[] = {TILE_8_PHASES(TILE_WORDS, 4, 0)};
static const tile_run word_runs_8[] = {TILE_4_PHASES(TILE_WORDS, 8, 0)};
static const tile_run word_runs_16[] = {TILE_2_PHASES(TILE_WORDS, 16, 0)};
static const tile_run byte_runs_4[] = {TILE_8_PHASES(TILE_BYTES, 4, 0)};
static const tile_run byte_runs_8[] = {TILE_4_PHASES(TILE_BYTES, 8, 0)};
static const tile_run byte_runs_16[] = {TILE_2_PHASES(TILE_BYTES, 16, 0)};

/*
 * Computes the next tile of the `wanted` sums, and returns its width. A tile is chosen once the
 * narrower ones together would fall short: they take nearly as many steps, and each has its own sum.
 */
static NOINLINE size_t next_word_tile(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n, uint16_t *strips,
                                      size_t wanted) {
    const tile_shape widest = {4, 8, 2, word_runs_4}, wide = {4, 8, 1, word_runs_4};
    const tile_shape narrow = {8, 4, 1, word_runs_8}, narrowest = {16, 2, 1, word_runs_16};

    if (wanted > TILE_WIDTH(4, 1) + TILE_WIDTH(8, 1) + TILE_WIDTH(16, 1)) {
        tile_convolve(widest, r, a, b, n, strips);
        return TILE_WIDTH(4, 2);
    }
    if (wanted > TILE_WIDTH(8, 1) + TILE_WIDTH(16, 1)) {
        tile_convolve(wide, r, a, b, n, strips);
        return TILE_WIDTH(4, 1);
    }
    if (wanted > TILE_WIDTH(16, 1)) {
        tile_convolve(narrow, r, a, b, n, strips);
        return TILE_WIDTH(8, 1);
    }
    tile_convolve(narrowest, r, a, b, n, strips);
    return TILE_WIDTH(16, 1);
}

/* Byte products reach their double rate only when they alternate between the accumulators. */
static NOINLINE size_t next_byte_tile(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n, uint16_t *strips,
                                      size_t wanted) {
    const tile_shape widest = {4, 8, 2, byte_runs_4}, wide = {8, 4, 2, byte_runs_8}, narrow = {16, 2, 2, byte_runs_16};

    if (wanted > TILE_WIDTH(8, 2) + TILE_WIDTH(16, 2)) {
        tile_convolve(widest, r, a, b, n, strips);
        return TILE_WIDTH(4, 2);
    }
    if (wanted > TILE_WIDTH(16, 2)) {
        tile_convolve(wide, r, a, b, n, strips);
        return TILE_WIDTH(8, 2);
    }
    tile_convolve(narrow, r, a, b, n, strips);
    return TILE_WIDTH(16, 2);
}

typedef size_t tile_function(uint16_t *, const uint16_t *, const uint16_t *, size_t, uint16_t *, size_t);

static ALWAYS_INLINE void convolve(tile_function *next_tile, uint16_t *r, layout at, size_t n) {
    for (size_t done = 0; done < n;) {
        done += next_tile(at.sums + done, at.a, at.b + done, n, at.strips, n - done);
    }
    copy(r, at.sums, n);
}

static ALWAYS_INLINE void cyclic(tile_function *next_tile, uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n,
                                 uint16_t *scratch) {
    if (n > 0) {
        const layout at = lay_out(scratch, a, n, n);

        copy(at.b - n, b, n);
        copy(at.b, b, n);
        convolve(next_tile, r, at, n);
    }
}

void amx_polymul_cyclic(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n, uint16_t *scratch) {
    cyclic(next_word_tile, r, a, b, n, scratch);
}

void amx_polymul_cyclic_bytes(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n, uint16_t *scratch) {
    cyclic(next_byte_tile, r, a, b, n, scratch);
}

void amx_polymul_negacyclic(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n, uint16_t *scratch) {
    if (n > 0) {
        const layout at = lay_out(scratch, a, n, n);
        uint16_t *previous = at.b - n;

        for (size_t i = 0; i < n; i++) {
            previous[i] = (uint16_t)(0U - b[i]);
        }
        copy(at.b, b, n);
        convolve(next_word_tile, r, at, n);
    }
}

void amx_polymul_toeplitz(uint16_t *r, const uint16_t *a, const uint16_t *t, size_t n, uint16_t *scratch) {
    if (n > 0) {
        const layout at = lay_out(scratch, a, n, n);

        *(at.b - n) = 0;
        memcpy(at.b - (n - 1), t, (2 * n - 1) * sizeof * t);
        convolve(next_word_tile, r, at, n);
    }
}

void amx_polymul_full(uint16_t *r, const uint16_t *a, const uint16_t *b, size_t n, uint16_t *scratch) {
    if (n > 0) {
        const size_t length = 2 * n - 1;
        const layout at = lay_out(scratch, a, n, 2 * n);

        memset(at.b - n, 0, n * sizeof * b);
        copy(at.b, b, n);
        memset(at.b + n, 0, n * sizeof * b);

        /* A tile skips the coefficients of a that would meet only b's zeros. */
        for (size_t done = 0; done < length;) {
            size_t first = 0, end = n;

            if (done >= n) {
                first = done - (n - 1);
            }
            if (done + TILE_WIDTH(4, 2) < n) {
                end = done + TILE_WIDTH(4, 2);
            }
            done += next_word_tile(at.sums + done, at.a + first, at.b + done - first, end - first, at.strips, length - done);
        }
        memcpy(r, at.sums, length * sizeof * r);
    }
}
