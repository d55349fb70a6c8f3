/* Generated from src/ntru/invert3.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512 /* for tools that lack the Makefile's flags */
/*
 * Inversion mod (3, Phi), through the subfield of half the degree.
 *
 * With the conjugate a'(x) = a(1/x), the inverse of a is a'/(a a'). The norm a a' is symmetric, so it
 * is a polynomial in y = x + 1/x, modulo Psi(y) = Phi(x)/x^m of degree m = (n - 1)/2. Bernstein and
 * Yang's division steps then take half as many rounds, on operands of half the length.
 */
#include "invert.h"
#include "slice.h"

#define M ((NTRU_N - 1) / 2)

/*
 * A symmetric polynomial is given in the basis 1, D(1), D(2), ..., where D(j) = x^j + x^-j. For a power
 * of three k, D(k) = y^k mod 3. So with Y = y^k and 0 < j < k,
 *
 *     D(k + j) = Y D(j) - D(k - j),   D(2k) = Y^2 + 1,   D(2k + j) = Y^2 D(j) - Y D(k - j) - D(j),
 *
 * which splits 3k coefficients into three lots of k, the cofactors of 1, Y and Y^2. Going down from
 * k = 243 to 1 leaves powers of y. Without any reduction, trits grow to at most 2 * 4^5.
 */
#define BASIS_LENGTH 486 /* 2 * 243 */
STATIC_ASSERT(243 <= M && M < BASIS_LENGTH && BASIS_LENGTH <= POLY_LENGTH, six_levels_fit);

enum direction { TO_POWERS, FROM_POWERS };

static ALWAYS_INLINE void split(uint16_t *restrict low, uint16_t *restrict middle, const uint16_t *restrict high,
                                size_t k, enum direction direction) {
    for (size_t j = 1; j < k; j++) {
        if (direction == TO_POWERS) {
            low[j] -= (uint16_t)(middle[k - j] + high[j]);
            middle[k - j] -= high[j];
        } else {
            middle[k - j] += high[j];
            low[j] += (uint16_t)(middle[k - j] + high[j]);
        }
    }
    if (direction == TO_POWERS) {
        low[0] += high[0];
    } else {
        low[0] -= high[0];
    }
}

/* Splits the blocks of 3k coefficients that start below `end`. */
static ALWAYS_INLINE void split_level(uint16_t *c, size_t end, size_t k, enum direction direction) {
    for (size_t i = 0; i < end; i += 3 * k) {
        split(c + i, c + i + k, c + i + 2 * k, k, direction);
    }
}

/* c has degree at most m, and is zero from there to BASIS_LENGTH. The top level has no third lot. */
static void to_powers(uint16_t *c) {
    for (size_t j = 1; j <= M - 243; j++) {
        c[243 - j] -= c[243 + j];
    }
    split_level(c, M + 1 - 81, 81, TO_POWERS);
    split_level(c, M + 1 - 27, 27, TO_POWERS);
    split_level(c, M + 1 - 9, 9, TO_POWERS);
    split_level(c, M + 1 - 3, 3, TO_POWERS);
    split_level(c, M + 1 - 1, 1, TO_POWERS);
}

static void from_powers(uint16_t *c) {
    split_level(c, M + 1 - 1, 1, FROM_POWERS);
    split_level(c, M + 1 - 3, 3, FROM_POWERS);
    split_level(c, M + 1 - 9, 9, FROM_POWERS);
    split_level(c, M + 1 - 27, 27, FROM_POWERS);
    split_level(c, M + 1 - 81, 81, FROM_POWERS);
    for (size_t j = 1; j <= M - 243; j++) {
        c[243 - j] += c[243 + j];
    }
}

/*
 * The division steps work on registers of 2m trits, in two planes of SLICES slices each. Trit i is in
 * word i mod WORDS, at bit 15 - i/WORDS, and word w is lane w/SLICES of slice w mod SLICES. Dividing by
 * the variable then renames the slices and rotates just one. The sign of a zero is arbitrary.
 */
#define SLICES ((2 * M + 16 * SLICE_LANES - 1) / (16 * SLICE_LANES))
#define WORDS (SLICES * SLICE_LANES)
#define ROWS (M / WORDS + 1) /* the bits of a word that trits 0 to m use */
#define SLOT(w) ((w) % SLICES * SLICE_LANES + (w) / SLICES)
STATIC_ASSERT(WORDS <= 64 && ROWS * WORDS <= POLY_LENGTH, planes_fit);

/* Loads the register whose trit i is c[degree - i] mod 3. */
static ALWAYS_INLINE void load_reversed(trit_planes *restrict planes, const uint16_t *restrict c, size_t degree,
                                        uint16_t *restrict trits, trit_planes *restrict in_order) {
    memset(trits + degree, 0, sizeof(uint16_t) * (ROWS * WORDS - degree));
    reverse_words(trits, c, degree + 1);
    for (size_t i = 0; i < ROWS * WORDS; i++) {
        trits[i] = trit(trits[i]);
    }
    for (size_t w = 0; w < WORDS; w++) {
        uint16_t nonzero = 0, negative = 0;
        UNROLL
        for (size_t row = 0; row < ROWS; row++) {
            nonzero |= (uint16_t)((trits[row * WORDS + w] & 1) << (15 - row));
            negative |= trits[row * WORDS + w] & (0x8000 >> row);
        }
        in_order->nonzero[w] = nonzero;
        in_order->negative[w] = negative;
    }
    for (size_t k = 0; k < SLICES; k++) {
        for (size_t lane = 0; lane < SLICE_LANES; lane++) {
            planes->nonzero[k * SLICE_LANES + lane] = in_order->nonzero[lane * SLICES + k];
            planes->negative[k * SLICE_LANES + lane] = in_order->negative[lane * SLICES + k];
        }
    }
}

/* Sets c[j] to trit m - j of the register for j < m, and zeroes the rest of c. */
static void store_reversed(poly *restrict c, const trit_planes *restrict planes,
                           uint16_t *restrict trits, trit_planes *restrict in_order) {
    for (size_t k = 0; k < SLICES; k++) {
        for (size_t lane = 0; lane < SLICE_LANES; lane++) {
            in_order->nonzero[lane * SLICES + k] = planes->nonzero[k * SLICE_LANES + lane];
            in_order->negative[lane * SLICES + k] = planes->negative[k * SLICE_LANES + lane];
        }
    }
    UNROLL
    for (size_t row = 0; row < ROWS; row++) {
        for (size_t w = 0; w < WORDS; w++) {
            const uint16_t nonzero = in_order->nonzero[w] >> (15 - row) & 1;
            const uint16_t negative = in_order->negative[w] >> (15 - row) & nonzero;
            trits[row * WORDS + w] = (uint16_t)(nonzero - 2 * negative);
        }
    }
    memset(c, 0, sizeof * c);
    reverse_words(c->coeffs, trits + 1, M);
}

typedef struct {
    slice nonzero, negative;
} trit_slice;

/* g + c f, where c is the same in every position. */
static ALWAYS_INLINE trit_slice multiply_add(trit_slice g, trit_slice c, trit_slice f) {
    const slice adding = f.nonzero & c.nonzero;
    const slice sign = slice_xor3(f.negative, c.negative, g.nonzero); /* of c f if g = 0, else of 2 c f = -c f */
    const slice doubling = (sign ^ g.negative) & g.nonzero;
    trit_slice sum;
    sum.nonzero = g.nonzero ^ (adding & ~doubling);
    sum.negative = slice_select(adding, sign, g.negative);
    return sum;
}

/*
 * Runs 2m - 1 division steps, and scales f so that its trit 0 is 1.
 *
 * A step cancels the constant term of g with f, and divides g by the variable; f takes g's old value if
 * delta > 0 and that term was nonzero. The cofactors need no registers of their own. They undergo the
 * same operations, so g's starts as a 1 at trit 2m - 1, just too high to steer any step, and the
 * inverse ends in trits 1 to m of f.
 */
static NOINLINE void division_steps(trit_planes *f_planes, const trit_planes *g_planes) {
    trit_slice f[SLICES], g[SLICES];
    slice minus_delta = slice_ones(), f_negative;

    UNROLL
    for (size_t k = 0; k < SLICES; k++) {
        f[k].nonzero = slice_load(f_planes->nonzero + k * SLICE_LANES);
        f[k].negative = slice_load(f_planes->negative + k * SLICE_LANES);
        g[k].nonzero = slice_load(g_planes->nonzero + k * SLICE_LANES);
        g[k].negative = slice_load(g_planes->negative + k * SLICE_LANES);
    }
    for (size_t step = 0; step < 2 * M - 1; step++) {
        trit_slice c, lowest;
        slice swap;

        /* f's constant term is never 0, so c is -1 if the signs agree. */
        c.nonzero = slice_first_mask(g[0].nonzero);
        c.negative = ~slice_first_mask(g[0].negative ^ f[0].negative);
        swap = c.nonzero & counter_negative_mask(minus_delta);
        minus_delta = counter_add(minus_delta ^ swap, ~swap); /* delta becomes 1 - delta, or else 1 + delta */

        lowest = multiply_add(g[0], c, f[0]);
        UNROLL
        for (size_t k = 0; k < SLICES; k++) {
            const trit_slice old_f = f[k];
            f[k].nonzero = slice_select(swap, g[k].nonzero, old_f.nonzero);
            f[k].negative = slice_select(swap, g[k].negative, old_f.negative);
            if (k > 0) {
                g[k - 1] = multiply_add(g[k], c, old_f);
            }
        }
        g[SLICES - 1].nonzero = slice_rotate(lowest.nonzero);
        g[SLICES - 1].negative = slice_rotate(lowest.negative);
    }
    f_negative = slice_first_mask(f[0].negative);
    UNROLL
    for (size_t k = 0; k < SLICES; k++) {
        slice_store(f_planes->nonzero + k * SLICE_LANES, f[k].nonzero);
        slice_store(f_planes->negative + k * SLICE_LANES, f[k].negative ^ f_negative);
    }
}

/* Inverts a symmetric polynomial, given mod q. The result is ternary. */
static void invert_symmetric(poly *restrict a, poly *restrict spare, mod3_scratch *s) {
    uint16_t *c = a->coeffs;

    poly_reduce_mod3(a, M);
    memset(c + M, 0, sizeof(uint16_t) * (BASIS_LENGTH - M));
    to_powers(c);
    load_reversed(&s->g, c, M - 1, spare->coeffs, &s->in_order);
    s->g.nonzero[SLOT((2 * M - 1) % WORDS)] |= 0x8000 >> ((2 * M - 1) / WORDS);

    /* Psi = 1 + D(1) + ... + D(m). */
    for (size_t j = 0; j <= M; j++) {
        c[j] = 1;
    }
    to_powers(c);
    load_reversed(&s->f, c, M, spare->coeffs, &s->in_order);

    division_steps(&s->f, &s->g);

    store_reversed(a, &s->f, spare->coeffs, &s->in_order);
    from_powers(c);
    for (size_t j = 0; j < (M + 31) / 32 * 32; j++) {
        c[j] = trit(c[j]);
    }
    reverse_words(c + M + 1, c + 1, M);
}

void poly_invert_mod3(poly *restrict r, const poly *conjugate, const poly *norm, poly *restrict spare, scratch_space *scratch) {
    *r = *norm;
    invert_symmetric(r, spare, &scratch->mod3);
    ternary_product(r, r, conjugate, &scratch->ternary);
    poly_reduce_mod3(r, NTRU_DEGREE);
}
