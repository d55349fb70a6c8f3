/* Generated from src/saber/neon/mul.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_NEON /* for tools that lack the Makefile's flags */
/*
 * The product over the integers, by a number-theoretic transform mod one prime in 32-bit lanes.
 * Six layers split x^256 + 1 into 64 leaves x^4 - root, which are multiplied by schoolbook and summed over
 * the row before one inverse transform. The prime is Q = 80^4 + 1 = 625 * 2^16 + 1:
 *
 *   - it exceeds twice the largest coefficient (mul.h), and leaves room to skip every reduction between layers;
 *   - the first layer's root is 80^2, so small that its products need no reduction at all;
 *   - Q = 1 mod 2^16, so the last reduction needs no multiplication by Q.
 */
#include "mul.h"

#include <arm_neon.h>

#define Q 40960001
#define FIRST_ROOT 6400
#define MINUS_Q_INVERSE 40959999 /* -1/Q mod 2^32 = Q - 2, as (Q - 1)^2 = 0 mod 2^32 */
#define SCALE ((1 << 26) - Q)    /* 2^32 / 64 mod Q: undoes Montgomery's reduction and the six layers */

/* A constant w in [0, Q), then round(2^31 w / Q). */
#define ROOT(w) {w, (int32_t)((((int64_t)(w) << 32) / Q + 1) / 2)}

/* Node k of the tree splits x^2n - roots[k]^2 into nodes 2k and 2k + 1. roots[k] = 1077029^(k's six bits reversed). */
static const int32_t roots[64][2] = {
    ROOT(1), ROOT(6400), ROOT(40959921), ROOT(40448001), ROOT(29445371), ROOT(34369800),
    ROOT(20050378), ROOT(35696068), ROOT(3828841), ROOT(10501802), ROOT(21372728), ROOT(20015861),
    ROOT(19232530), ROOT(3388995), ROOT(17877638), ROOT(15600407), ROOT(4238521), ROOT(11013738),
    ROOT(29558329), ROOT(20020982), ROOT(27969299), ROOT(8309230), ROOT(15256135), ROOT(31581617),
    ROOT(24827955), ROOT(15068121), ROOT(20803649), ROOT(23350350), ROOT(35177958), ROOT(22765704),
    ROOT(12003429), ROOT(21943725), ROOT(1077029), ROOT(11705432), ROOT(36717683), ROOT(5645463),
    ROOT(32908504), ROOT(39060459), ROOT(29719745), ROOT(29083357), ROOT(1812711), ROOT(9670117),
    ROOT(18823124), ROOT(4630659), ROOT(28527658), ROOT(18286743), ROOT(11547416), ROOT(11620596),
    ROOT(17922659), ROOT(17014800), ROOT(40747316), ROOT(31456034), ROOT(117228), ROOT(12979182),
    ROOT(31581761), ROOT(26625466), ROOT(18572853), ROOT(336298), ROOT(29691797), ROOT(14056161),
    ROOT(7681790), ROOT(11454800), ROOT(40816816), ROOT(25696023),
};

typedef struct {
    int32x4_t value, quotient;
} factor;

/* Two neighbours in the table. Compilers turn the duplications into multiplications by a lane. */
static ALWAYS_INLINE void load_factors(factor w[2], const int32_t table[][2]) {
    int32x4_t both = vld1q_s32((const void *)table);
    w[0] = (factor) {
        vdupq_laneq_s32(both, 0), vdupq_laneq_s32(both, 1)
    };
    w[1] = (factor) {
        vdupq_laneq_s32(both, 2), vdupq_laneq_s32(both, 3)
    };
}

/* w[1..7]: the roots of a node, of its children and of theirs. */
static ALWAYS_INLINE void load_subtree(factor w[8], size_t node) {
    load_factors(w, roots + node - 1);
    load_factors(w + 2, roots + 2 * node);
    load_factors(w + 4, roots + 4 * node);
    load_factors(w + 6, roots + 4 * node + 2);
}

/* Barrett: x w mod Q, at most Q/2 + |x| Q / 2^32 in size. That is below 22e6 for |x| < 150e6. */
static ALWAYS_INLINE int32x4_t multiply(int32x4_t x, factor w) {
    return vmlsq_n_s32(vmulq_s32(x, w.value), vqrdmulhq_s32(x, w.quotient), Q);
}

/* Layers `first` to 2 of a subtree, on eight vectors. Each adds 22e6 to the bound. */
static ALWAYS_INLINE void split(int32x4_t v[8], const factor w[8], size_t first) {
    UNROLL
    for (size_t layer = first; layer < 3; layer++) {
        const size_t distance = (size_t)4 >> layer;
        UNROLL
        for (size_t pair = 0; pair < 4; pair++) {
            size_t node = pair >> (2 - layer), i = pair + node * distance;
            int32x4_t t = multiply(v[i + distance], w[((size_t)1 << layer) + node]);
            v[i + distance] = vsubq_s32(v[i], t);
            v[i] = vaddq_s32(v[i], t);
        }
    }
}

/*
 * Undoes three layers, times 8, which is also the growth of the bound. The inverse of a root is minus that
 * of the node's mirror image in its layer, so w is the mirrored subtree.
 */
static ALWAYS_INLINE void merge(int32x4_t v[8], const factor w[8]) {
    UNROLL
    for (size_t height = 0; height < 3; height++) {
        const size_t distance = (size_t)1 << height;
        UNROLL
        for (size_t pair = 0; pair < 4; pair++) {
            size_t node = pair >> height, i = pair + node * distance;
            int32x4_t difference = vsubq_s32(v[i + distance], v[i]);
            v[i] = vaddq_s32(v[i], v[i + distance]);
            v[i + distance] = multiply(difference, w[((size_t)8 >> height) - 1 - node]);
        }
    }
}

/*
 * For |a| <= 4096, |out| < 26.3e6 + 5 * 22e6 < 137e6. The upper half comes out negated, which saves an
 * instruction and cancels in a product of two transforms.
 */
static NOINLINE void transform(int32_t out[SABER_N], const poly *a) {
    DEBUG_ASSERT(poly_is_within(a, 1U << (SABER_EQ - 1)));
    factor w[8];
    load_subtree(w, 1);
    UNROLL
    for (size_t i = 0; i < 32; i += 8) {
        int32x4_t low[8], high[8];
        UNROLL
        for (size_t k = 0; k < 4; k++) {
            int16x8_t x = vreinterpretq_s16_u16(vld1q_u16(a->coeffs + 32 * k + i));
            int16x8_t y = vreinterpretq_s16_u16(vld1q_u16(a->coeffs + 32 * k + i + 128));
            int32x4_t t = vmull_n_s16(vget_low_s16(y), FIRST_ROOT), u = vmull_high_n_s16(y, FIRST_ROOT);
            low[k] = vaddw_s16(t, vget_low_s16(x));
            low[k + 4] = vsubw_s16(t, vget_low_s16(x));
            high[k] = vaddw_high_s16(u, x);
            high[k + 4] = vsubw_high_s16(u, x);
        }
        split(low, w, 1);
        split(high, w, 1);
        UNROLL
        for (size_t k = 0; k < 8; k++) {
            vst1q_s32(out + 32 * k + i, low[k]);
            vst1q_s32(out + 32 * k + i + 4, high[k]);
        }
    }
    OBSERVE(out); /* 64 vectors cannot stay in registers: reload them rather than spill them */
    NO_UNROLL
    for (size_t node = 8; node < 16; node++, out += 32) {
        int32x4_t v[8];
        load_subtree(w, node);
        UNROLL
        for (size_t k = 0; k < 8; k++) {
            v[k] = vld1q_s32(out + 4 * k);
        }
        split(v, w, 0);
        UNROLL
        for (size_t k = 0; k < 8; k++) {
            vst1q_s32(out + 4 * k, v[k]);
        }
    }
}

void mul_begin(void) {
}

void mul_end(void) {
}

void mul_set_secret(mul_space *space, size_t index, const poly *s) {
    static const int32_t scale_table[2][2] = {ROOT(SCALE), ROOT(SCALE)}, signs[4] = {1, -1, 1, -1};
    mul_secret *vector = &space->secret.vector;
    factor scale[2];

    load_factors(scale, scale_table);
    DEBUG_ASSERT(poly_is_within(s, 1U << (SECRET_BITS - 1)));
    transform(vector->spectrum, s);
    for (size_t block = 0; block < LEAF_BLOCKS; block++) {
        /* The leaves of node k are x^4 - roots[k] and x^4 + roots[k]. */
        int32x4_t two = vld1q_s32((const void *)(roots + 32 + 2 * block));
        factor root = {vmulq_s32(vtrn1q_s32(two, two), vld1q_s32(signs)), vmulq_s32(vtrn2q_s32(two, two), vld1q_s32(signs))};
        int32x4x4_t leaves = vld4q_s32(vector->spectrum + 16 * block);
        UNROLL
        for (size_t d = 0; d < 4; d++) {
            int32x4_t scaled = multiply(leaves.val[d], scale[0]);
            vst1q_s32(vector->windows[index][block][3 + d], scaled);
            if (d > 0) {
                vst1q_s32(vector->windows[index][block][d - 1], multiply(scaled, root));
            }
        }
    }
}

/* Montgomery: x / 2^32 mod Q, at most Q/2 + |x| / 2^32 in size. */
static ALWAYS_INLINE int32x4_t reduce(int64x2_t low, int64x2_t high) {
    int32x4_t m = vmulq_n_s32(vuzp1q_s32(vreinterpretq_s32_s64(low), vreinterpretq_s32_s64(high)), MINUS_Q_INVERSE);
    return vuzp2q_s32(vreinterpretq_s32_s64(vmlal_n_s32(low, vget_low_s32(m), Q)),
                      vreinterpretq_s32_s64(vmlal_high_n_s32(high, m, Q)));
}

/* A coefficient sums 4l <= 16 products below 137e6 * 22e6, so it reduces to below 31.8e6 < 2^31 / 64. */
static ALWAYS_INLINE void multiply_leaves(mul_secret *vector, const mul_public_scratch *row) {
    NO_UNROLL
    for (size_t block = 0; block < LEAF_BLOCKS; block++) {
        int64x2_t low[4] = {0}, high[4] = {0};
        int32x4x4_t sums;
        UNROLL
        for (size_t j = 0; j < SABER_L; j++) {
            int32x4x4_t a = vld4q_s32(row->spectra[j] + 16 * block);
            UNROLL
            for (size_t i = 0; i < 4; i++) {
                UNROLL
                for (size_t k = 0; k < 4; k++) {
                    int32x4_t s = vld1q_s32(vector->windows[j][block][3 + k - i]);
                    low[k] = vmlal_s32(low[k], vget_low_s32(a.val[i]), vget_low_s32(s));
                    high[k] = vmlal_high_s32(high[k], a.val[i], s);
                }
            }
        }
        UNROLL
        for (size_t k = 0; k < 4; k++) {
            sums.val[k] = reduce(low[k], high[k]);
        }
        vst4q_s32(vector->spectrum + 16 * block, sums);
    }
}

/* x - round(x / Q): in its low 16 bits, the centred residue mod Q. */
static ALWAYS_INLINE uint16x8_t centre(int32x4_t x) {
    return vreinterpretq_u16_s32(vrsraq_n_s32(x, vqdmulhq_n_s32(x, (int32_t)(-(INT64_C(1) << 55) / Q)), 24));
}

static ALWAYS_INLINE void transform_back(poly *r, int32_t spectrum[SABER_N], unsigned shift) {
    factor w[8];
    NO_UNROLL
    for (size_t node = 0; node < 8; node++) {
        int32x4_t v[8];
        load_subtree(w, 15 - node);
        UNROLL
        for (size_t k = 0; k < 8; k++) {
            v[k] = vld1q_s32(spectrum + 32 * node + 4 * k);
        }
        merge(v, w);
        UNROLL
        for (size_t k = 0; k < 8; k++) {
            vst1q_s32(spectrum + 32 * node + 4 * k, v[k]);
        }
    }
    load_subtree(w, 1);
    NO_UNROLL
    for (size_t i = 0; i < 32; i += 8) {
        int32x4_t low[8], high[8];
        UNROLL
        for (size_t k = 0; k < 8; k++) {
            low[k] = vld1q_s32(spectrum + 32 * k + i);
            high[k] = vld1q_s32(spectrum + 32 * k + i + 4);
        }
        merge(low, w);
        merge(high, w);
        UNROLL
        for (size_t k = 0; k < 8; k++) {
            uint16x8_t coeffs = vuzp1q_u16(centre(low[k]), centre(high[k]));
            vst1q_u16(r->coeffs + 32 * k + i, vrshlq_u16(coeffs, vdupq_n_s16((int16_t)(0 - shift))));
        }
    }
}

void mul_inner(mul_space *space, unsigned shift) {
    for (size_t j = 0; j < SABER_L; j++) {
        transform(space->scratch.spectra[j], &space->row[j]);
    }
    multiply_leaves(&space->secret.vector, &space->scratch);
    transform_back(&space->secret.result, space->secret.vector.spectrum, shift);
}
