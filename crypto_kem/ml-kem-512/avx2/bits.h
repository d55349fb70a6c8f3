/* Generated from src/mlkem/avx2/bits.h; edit that and run `make generate`. */
/* Fields of d bits in a little-endian string of 256 of them, sixteen at a time. */
#ifndef MLKEM_BITS_H
#define MLKEM_BITS_H

#include "join.h"

/* Each field's last two bytes, or its third from last, shifted up by its slack. */
static ALWAYS_INLINE vec field_bytes(vec bytes, size_t i, int d, int third) {
    uint8_t index[32];
    int16_t power[16];
    field_indices(index, 2 * i, d, third);
    field_indices(index + 16, 2 * i + 1, d, third);
    UNROLL
    for (int j = 0; j < 16; j++) {
        power[j] = (int16_t)(1 << field_slack(j, d));
    }
    return vec_mullo16(vec_shuffle8(bytes, vec_load(index)), vec_load(power));
}

/* Step i, each field times 2^at. */
static ALWAYS_INLINE vec bits_load(const uint8_t *in, size_t i, int d, int at) {
    vec bytes = load_halves(in + octet_address(2 * i, d), in + octet_address(2 * i + 1, d));
    vec top = field_bytes(bytes, i, d, 0);
    if (d == 11) {
        top = vec_or(top, vec_shr16(field_bytes(bytes, i, d, 1), 8));
    }
    vec fields = vec_shr16(top, (uint8_t)(16 - d - at));
    if (at == 0) {
        return fields;
    }
    return vec_and(fields, vec_set16(((1 << d) - 1) << at));
}

static ALWAYS_INLINE void octet_store(uint8_t *out, size_t i, int d, __m128i bytes) {
    if (octet_address(i, d) == i * (size_t)d) {
        _mm_storeu_si128((void *)(out + i * (size_t)d), bytes);
    } else {
        octet_store_exact(out + i * (size_t)d, d, (uint64_t)_mm_cvtsi128_si64(bytes), (uint64_t)_mm_extract_epi64(bytes, 1));
    }
}

/* Sets step i to the low bits of each lane. Steps must be stored in order. */
static ALWAYS_INLINE void bits_store(uint8_t *out, size_t i, int d, vec x) {
    if (d == 1) {
        __m128i signs = _mm_packs_epi16(_mm256_castsi256_si128(vec_shl16(x, 15)), _mm256_extracti128_si256(vec_shl16(x, 15), 1));
        store16_le(out + 2 * i, (uint16_t)_mm_movemask_epi8(signs));
        return;
    }
    vec bytes = join_fields(x, d);
    octet_store(out, 2 * i, d, _mm256_castsi256_si128(bytes));
    octet_store(out, 2 * i + 1, d, _mm256_extracti128_si256(bytes, 1));
}

#endif
