/* Generated from src/saber/x86/mul.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX512 /* for tools that lack the Makefile's flags */
/*
 * The product over the integers, by number-theoretic transforms mod two primes in 16-bit lanes.
 * Six layers split x^256 + 1 into 64 leaves x^4 - root, which are multiplied by 16-bit dot products and
 * summed over the row before one inverse transform. The Chinese remainder theorem then gives the low bits.
 *
 * `pass` is the first prime in a vector. Bounds are for Q1, the larger; those for Q0 follow in brackets.
 */
#include "mul.h"

#include "halves.h"
#include "roots.h"

static ALWAYS_INLINE vec get(const residues *from, size_t pass) {
    return vec_load(from->mod[pass]);
}

static ALWAYS_INLINE void put(residues *to, size_t pass, vec x) {
    vec_store(to->mod[pass], x);
}

/* Montgomery: x w mod the prime, at most 3265 + 0.05 |x| [2241 + 0.035 |x|] in size. */
static ALWAYS_INLINE vec multiply(vec x, const factor *w, size_t pass) {
    vec multiple = vec_mulhi16(vec_mullo16(x, get(&w->twisted, pass)), get(&primes, pass));
    return vec_sub16(vec_mulhi16(x, get(&w->value, pass)), multiple);
}

/* Barrett: at most 3265 + 0.004 |x| [2241 + 0.043 |x|] in size. */
static ALWAYS_INLINE vec reduce(vec x, size_t pass) {
    return vec_sub16(x, vec_mullo16(vec_mulhrs16(x, get(&prime_reciprocals, pass)), get(&primes, pass)));
}

static ALWAYS_INLINE void split(vec *x, vec *y, size_t root, size_t pass) {
    vec t = multiply(*y, &roots[root], pass);
    *y = vec_sub16(*x, t);
    *x = vec_add16(*x, t);
}

static ALWAYS_INLINE void merge(vec *x, vec *y, size_t root, size_t pass) {
    vec difference = vec_sub16(*x, *y);
    *x = vec_add16(*x, *y);
    *y = multiply(difference, &inverse_roots[root], pass);
}

static ALWAYS_INLINE void exchange_quarters(vec *x, vec *y) {
    vec lower = vec_unpacklo64(*x, *y);
    *y = vec_unpackhi64(*x, *y);
    *x = lower;
}

/* From whole leaves in x and y, to coefficients 0 and 1 of each in x, and 2 and 3 in y. */
static ALWAYS_INLINE void separate_pairs(vec *x, vec *y) {
    vec lower = VEC_WHOLE(castps)(VEC(shuffle_ps)(AS_FLOATS(*x), AS_FLOATS(*y), 0x88));
    *y = VEC_WHOLE(castps)(VEC(shuffle_ps)(AS_FLOATS(*x), AS_FLOATS(*y), 0xdd));
    *x = lower;
}

/* Layers 2 to 6, on the eight slices of one half. The two leaves of a node come out in neighbouring vectors. */
static ALWAYS_INLINE void split_half(vec v[8], size_t half, size_t pass) {
    UNROLL
    for (size_t layer = 0; layer < 3; layer++) {
        const size_t distance = (size_t)4 >> layer;
        UNROLL
        for (size_t pair = 0; pair < 4; pair++) {
            size_t node = pair >> (2 - layer), i = pair + node * distance;
            split(&v[i], &v[i + distance], ((2 + half) << layer) + node, pass);
        }
    }
    UNROLL
    for (size_t pair = 0; pair < 4; pair++) {
        exchange_halves(&v[2 * pair], &v[2 * pair + 1]);
        split(&v[2 * pair], &v[2 * pair + 1], ROOTS_IN_TWOS + 4 * half + pair, pass);
    }
    UNROLL
    for (size_t pair = 0; pair < 4; pair++) {
        exchange_quarters(&v[2 * pair], &v[2 * pair + 1]);
        split(&v[2 * pair], &v[2 * pair + 1], ROOTS_IN_FOURS + 4 * half + pair, pass);
    }
}

/* For |a| <= 4096, |out| <= 27800 [19800]; for |a| <= 8, 22300 [14700]. */
static NOINLINE void transform(residues out[SLICES], const poly *a) {
    DEBUG_ASSERT(poly_is_within(a, 1U << (SABER_EQ - 1)));
    for (size_t pass = 0; pass < PASSES; pass++) {
        UNROLL
        for (size_t i = 0; i < 8; i++) {
            vec x = load_slice(a->coeffs + 16 * i), y = load_slice(a->coeffs + 16 * (i + 8));
            split(&x, &y, 1, pass);
            put(&out[i], pass, x);
            put(&out[i + 8], pass, y);
        }
    }
    for (size_t pass = 0; pass < PASSES; pass++) {
        NO_UNROLL
        for (size_t half = 0; half < 2; half++) {
            vec v[8];
            UNROLL
            for (size_t i = 0; i < 8; i++) {
                v[i] = get(&out[8 * half + i], pass);
            }
            split_half(v, half, pass);
            UNROLL
            for (size_t i = 0; i < 8; i += 2) {
                separate_pairs(&v[i], &v[i + 1]);
                put(&out[8 * half + i], pass, v[i]);
                put(&out[8 * half + i + 1], pass, v[i + 1]);
            }
        }
    }
}

void mul_begin(void) {
}

void mul_end(void) {
}

static ALWAYS_INLINE vec swap_neighbours(vec x) {
    return vec_shuffle8(x, vec_repeat128(_mm_setr_epi8(2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13)));
}

/* Every window is at most 3440 [2880] in size. */
void mul_set_secret(mul_space *space, size_t index, const poly *s) {
    mul_secret *vector = &space->secret.vector;
    DEBUG_ASSERT(poly_is_within(s, 1U << (SECRET_BITS - 1)));
    transform(vector->spectrum, s);
    for (size_t pass = 0; pass < PASSES; pass++) {
        for (size_t block = 0; block < SLICES / 2; block++) {
            residues *windows = vector->windows[index][block];
            vec s01 = reduce(get(&vector->spectrum[2 * block], pass), pass);
            vec s23 = reduce(get(&vector->spectrum[2 * block + 1], pass), pass);
            /* The leaves of a node are x^4 - root and x^4 + root. */
            const factor *root = &roots[ROOTS_IN_FOURS + block];
            vec wrapped01 = multiply(vec_unpacklo32(s01, s23), root, pass);
            vec wrapped23 = vec_sub16(vec_zero(), multiply(vec_unpackhi32(s01, s23), root, pass));
            separate_pairs(&wrapped01, &wrapped23);

            put(&windows[0], pass, blend_odd(wrapped23, wrapped01));
            put(&windows[1], pass, swap_neighbours(wrapped23));
            put(&windows[2], pass, blend_odd(s01, wrapped23));
            put(&windows[3], pass, swap_neighbours(s01));
            put(&windows[4], pass, blend_odd(s23, s01));
            put(&windows[5], pass, swap_neighbours(s23));
        }
    }
}

/* Two vectors of 32-bit sums, over 2^16 mod the prime, in the even and the odd lanes. */
static ALWAYS_INLINE vec narrow(vec even, vec odd, size_t pass) {
    vec low = blend_odd(even, vec_shl32(odd, 16)), high = blend_odd(vec_shr32(even, 16), odd);
    return vec_sub16(high, vec_mulhi16(vec_mullo16(low, get(&prime_inverses, pass)), get(&primes, pass)));
}

/* A sum has 4l <= 16 products, so it narrows to 26700 [16200], and reduces to 3380 [2940]. */
static ALWAYS_INLINE void multiply_leaves(mul_secret *vector, const mul_public_scratch *row, size_t pass) {
    NO_UNROLL
    for (size_t block = 0; block < SLICES / 2; block++) {
        vec sums[4];
        UNROLL
        for (size_t j = 0; j < SABER_L; j++) {
            const residues *windows = vector->windows[j][block];
            vec a01 = get(&row->spectra[j][2 * block], pass), a23 = get(&row->spectra[j][2 * block + 1], pass);
            UNROLL
            for (size_t k = 0; k < 4; k++) {
                if (j == 0) {
                    sums[k] = vec_madd16(a01, get(&windows[2 + k], pass));
                } else {
                    sums[k] = vec_dot16(sums[k], a01, get(&windows[2 + k], pass));
                }
                sums[k] = vec_dot16(sums[k], a23, get(&windows[k], pass));
            }
        }
        vec c01 = reduce(narrow(sums[0], sums[1], pass), pass), c23 = reduce(narrow(sums[2], sums[3], pass), pass);
        put(&vector->spectrum[2 * block], pass, vec_unpacklo32(c01, c23));
        put(&vector->spectrum[2 * block + 1], pass, vec_unpackhi32(c01, c23));
    }
}

/* Undoes layers 6 to 2. Each doubles the bound; after three, a reduction brings it back to 3380 [3260]. */
static ALWAYS_INLINE void merge_half(residues slices[8], size_t half, size_t pass) {
    vec v[8];
    UNROLL
    for (size_t pair = 0; pair < 4; pair++) {
        v[2 * pair] = get(&slices[2 * pair], pass);
        v[2 * pair + 1] = get(&slices[2 * pair + 1], pass);
        merge(&v[2 * pair], &v[2 * pair + 1], ROOTS_IN_FOURS + 4 * half + pair, pass);
        exchange_quarters(&v[2 * pair], &v[2 * pair + 1]);
    }
    UNROLL
    for (size_t pair = 0; pair < 4; pair++) {
        merge(&v[2 * pair], &v[2 * pair + 1], ROOTS_IN_TWOS + 4 * half + pair, pass);
        exchange_halves(&v[2 * pair], &v[2 * pair + 1]);
    }
    UNROLL
    for (size_t height = 0; height < 3; height++) {
        const size_t distance = (size_t)1 << height;
        UNROLL
        for (size_t pair = 0; pair < 4; pair++) {
            size_t node = pair >> height, i = pair + node * distance;
            merge(&v[i], &v[i + distance], ((2 + half) << (2 - height)) + node, pass);
            if (height == 0) {
                v[i] = reduce(v[i], pass);
                v[i + distance] = reduce(v[i + distance], pass);
            }
        }
    }
    UNROLL
    for (size_t i = 0; i < 8; i++) {
        put(&slices[i], pass, v[i]);
    }
}

/* Undoes layer 1, and scales. Results are at most 4620 [3160] in size. */
static ALWAYS_INLINE void merge_halves(residues slices[SLICES], size_t pass) {
    for (size_t i = 0; i < 8; i++) {
        vec x = get(&slices[i], pass), y = get(&slices[i + 8], pass);
        put(&slices[i], pass, multiply(vec_add16(x, y), &scales[0], pass));
        put(&slices[i + 8], pass, multiply(vec_sub16(x, y), &scales[1], pass));
    }
}

/*
 * A coefficient is x0 + Q0 t, with |t| <= 2809 (mul.h) and t = (x1 - x0) / Q0 mod Q1. Montgomery's product
 * gives a t of size at most 3655; as 2809 + 3655 < Q1, it is that one.
 */
static ALWAYS_INLINE void combine(poly *r, const residues slices[SLICES], unsigned shift) {
    const __m256i half = _mm256_set1_epi16((int16_t)((1U << shift) / 2));
    for (size_t i = 0; i < SLICES; i++) {
        __m256i x0 = _mm256_loadu_si256((const void *)slices[i].mod[0]);
        __m256i d = _mm256_sub_epi16(_mm256_loadu_si256((const void *)slices[i].mod[1]), x0);
        __m256i m = _mm256_mullo_epi16(d, _mm256_set1_epi16((int16_t)(Q0_INVERSE_MOD_Q1 * Q1_INVERSE)));
        __m256i t = _mm256_sub_epi16(_mm256_mulhi_epi16(d, _mm256_set1_epi16(Q0_INVERSE_MOD_Q1)),
                                     _mm256_mulhi_epi16(m, _mm256_set1_epi16(Q1)));
        __m256i x = _mm256_add_epi16(_mm256_add_epi16(x0, half), _mm256_mullo_epi16(t, _mm256_set1_epi16(Q0)));
        _mm256_storeu_si256((void *)(r->coeffs + 16 * i), _mm256_srl_epi16(x, _mm_cvtsi32_si128((int)shift)));
    }
}

void mul_inner(mul_space *space, unsigned shift) {
    mul_secret *vector = &space->secret.vector;
    for (size_t j = 0; j < SABER_L; j++) {
        transform(space->scratch.spectra[j], &space->row[j]);
    }
    for (size_t pass = 0; pass < PASSES; pass++) {
        multiply_leaves(vector, &space->scratch, pass);
    }
    for (size_t pass = 0; pass < PASSES; pass++) {
        NO_UNROLL
        for (size_t half = 0; half < 2; half++) {
            merge_half(vector->spectrum + 8 * half, half, pass);
        }
    }
    for (size_t pass = 0; pass < PASSES; pass++) {
        merge_halves(vector->spectrum, pass);
    }
    combine(&space->secret.result, vector->spectrum, shift);
}
