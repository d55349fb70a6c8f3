/* Generated from src/saber/x86/fields.h; edit that and run `make generate`. */
/*
 * The bit fields of pack.c on AVX2: eight fields, `bits` bytes, to a group, and a group to each half of a
 * vector. Shuffles and shifts fold to constants.
 */
#ifndef SABER_FIELDS_H
#define SABER_FIELDS_H

#include "base/bytes.h"
#include "poly.h"
#include "x86/vec.h"

#define GROUPS (SABER_N / 8)

/* A vector of f(lane, ...), for the 16-bit lanes of each half. */
#define EIGHT_LANES(f, ...) f(0, __VA_ARGS__), f(1, __VA_ARGS__), f(2, __VA_ARGS__), f(3, __VA_ARGS__), \
    f(4, __VA_ARGS__), f(5, __VA_ARGS__), f(6, __VA_ARGS__), f(7, __VA_ARGS__)
#define BY_LANE(f, ...) _mm256_setr_epi16(EIGHT_LANES(f, __VA_ARGS__), EIGHT_LANES(f, __VA_ARGS__))

/* Where a group's load starts: the last groups share one that ends with the array. */
static ALWAYS_INLINE size_t load_start(size_t group, size_t bits) {
    if (group * bits + 16 > PACKED_BYTES(bits)) {
        return PACKED_BYTES(bits) - 16;
    }
    return group * bits;
}

/* A lane takes the two bytes that end with its field's top bit, and shifts that bit up. */
static ALWAYS_INLINE int16_t top_bytes(size_t lane, size_t bits, size_t kept) {
    size_t top = (lane * bits + kept - 1) / 8;
    return (int16_t)(top << 8 | ((top - 1) & 0xff));
}

static ALWAYS_INLINE int16_t top_multiplier(size_t lane, size_t bits, size_t kept) {
    return (int16_t)(0x80 >> ((lane * bits + kept - 1) % 8));
}

/* The low `kept` bits of two groups' fields, each at the top of its lane, above arbitrary bits. */
static ALWAYS_INLINE __m256i load_groups(const uint8_t *in, size_t group, size_t bits, size_t kept) {
    size_t first = load_start(group, bits), second = load_start(group + 1, bits);
    __m256i bytes = load_halves256(in + first, in + second);
    __m256i skipped = _mm256_setr_m128i(_mm_set1_epi8((int8_t)(group * bits - first)),
                                        _mm_set1_epi8((int8_t)((group + 1) * bits - second)));
    __m256i index = _mm256_add_epi8(BY_LANE(top_bytes, bits, kept), skipped);
    __m256i multiplier = BY_LANE(top_multiplier, bits, kept);
    __m256i fields = _mm256_mullo_epi16(_mm256_shuffle_epi8(bytes, index), multiplier);
    if (kept <= 10) {
        return fields;
    }
    /* A wider field can reach into a third byte. */
    __m256i below = _mm256_shuffle_epi8(bytes, _mm256_sub_epi8(index, _mm256_set1_epi8(2)));
    return _mm256_or_si256(fields, _mm256_mulhi_epu16(below, multiplier));
}

static ALWAYS_INLINE void read_fields(poly *r, const uint8_t *in, size_t bits, size_t kept) {
    UNROLL
    for (size_t group = 0; group < GROUPS; group += 2) {
        __m256i fields = _mm256_srai_epi16(load_groups(in, group, bits, kept), 16 - (int)kept);
        _mm256_storeu_si256((void *)(r->coeffs + 8 * group), fields);
    }
}

/* A shuffle that moves a group's upper word down to byte bits / 2, and zeroes the bytes before it. */
static ALWAYS_INLINE size_t upper_source(size_t position, size_t bits) {
    if (position < bits / 2 || position >= bits) {
        return 0x80;
    }
    return position + 8 - bits / 2;
}

static ALWAYS_INLINE int16_t upper_bytes(size_t lane, size_t bits) {
    return (int16_t)(upper_source(2 * lane + 1, bits) << 8 | upper_source(2 * lane, bits));
}

/* In each half, the low bits of eight lanes, joined in the first `bits` bytes. */
static ALWAYS_INLINE __m256i join_groups(__m256i x, size_t bits) {
    x = _mm256_and_si256(x, _mm256_set1_epi16((int16_t)((1U << bits) - 1)));
    x = _mm256_madd_epi16(x, _mm256_set1_epi32((int32_t)(1U << (16 + bits) | 1)));
    /* Each word closes up around its middle; then the upper word moves to a byte's middle if bits is odd. */
    x = _mm256_sllv_epi32(x, _mm256_set1_epi64x(32 - 2 * (int64_t)bits));
    x = _mm256_srli_epi64(x, 32 - 2 * (int)bits);
    __m256i upper = _mm256_shuffle_epi8(_mm256_slli_epi64(x, 4 * (int)(bits % 2)), BY_LANE(upper_bytes, bits));
    return _mm256_or_si256(_mm256_blend_epi32(x, _mm256_setzero_si256(), 0xcc), upper);
}

static ALWAYS_INLINE void store_group(uint8_t *out, size_t group, size_t bits, __m128i bytes) {
    uint8_t *to = out + group * bits;
    /* A whole vector where later groups overwrite its surplus. */
    if (group * bits + 16 <= PACKED_BYTES(bits)) {
        _mm_storeu_si128((void *)to, bytes);
    } else if (bits <= 8) {
        store_le(to, (uint64_t)_mm_cvtsi128_si64(bytes), bits);
    } else {
        store64_le(to, (uint64_t)_mm_cvtsi128_si64(bytes));
        store_le(to + 8, (uint64_t)_mm_extract_epi64(bytes, 1), bits - 8);
    }
}

static ALWAYS_INLINE void write_fields(uint8_t *out, const poly *a, size_t bits) {
    UNROLL
    for (size_t group = 0; group < GROUPS; group += 2) {
        __m256i bytes = join_groups(_mm256_loadu_si256((const void *)(a->coeffs + 8 * group)), bits);
        store_group(out, group, bits, _mm256_castsi256_si128(bytes));
        store_group(out, group + 1, bits, _mm256_extracti128_si256(bytes, 1));
    }
}

static ALWAYS_INLINE void read_binomial(poly *r, const uint8_t *in, size_t bits) {
    const __m256i nibble_ones = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const int half = (int)(bits >> 1);
    UNROLL
    for (size_t group = 0; group < GROUPS; group += 2) {
        /* Each half of a field gets a byte, whose low four bits index the table. */
        __m256i halves = _mm256_srli_epi16(load_groups(in, group, bits, bits), 16 - (int)bits);
        halves = _mm256_or_si256(_mm256_and_si256(halves, _mm256_set1_epi16((int16_t)((1 << half) - 1))),
                                 _mm256_slli_epi16(_mm256_srli_epi16(halves, half), 8));
        __m256i ones = _mm256_shuffle_epi8(nibble_ones, halves);
        if (half == 5) {
            ones = _mm256_sub_epi8(ones, _mm256_cmpgt_epi8(halves, _mm256_set1_epi8(15)));
        }
        /* The bytes +1 and -1 */
        _mm256_storeu_si256((void *)(r->coeffs + 8 * group), _mm256_maddubs_epi16(ones, _mm256_set1_epi16(1 - 256)));
    }
}

#endif
