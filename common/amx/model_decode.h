/* For the model's own files: reading and checking an operand, and the unit's registers. */
#ifndef AMXKEM_AMX_MODEL_DECODE_H
#define AMXKEM_AMX_MODEL_DECODE_H

#include <string.h>

#include "amx/model.h"

/* `unread` starts as the operand and loses each field that is read. What remains must be 0. */
typedef struct {
    unsigned opcode;
    uint64_t operand, unread;
} amx_instruction;

/* `reason` is a string. */
#define amx_model_refuse COMMON(amx_model_refuse)
NORETURN void amx_model_refuse(const amx_instruction *instruction, const void *reason);

#define REQUIRE(condition, reason) do { \
        if (!(condition)) { \
            amx_model_refuse(instruction, reason); \
        } \
    } while (0)

/* Bits high:low of the operand. */
static inline unsigned field(amx_instruction *instruction, unsigned high, unsigned low) {
    uint64_t mask = ((UINT64_C(2) << (high - low)) - 1) << low;
    instruction->unread &= ~mask;
    return (unsigned)((instruction->operand & mask) >> low);
}

static inline unsigned flag(amx_instruction *instruction, unsigned bit) {
    return field(instruction, bit, bit);
}

static inline uint64_t first_lanes(unsigned count) {
    if (count == 0) {
        return 0;
    }
    return ~UINT64_C(0) >> (64 - count);
}

/* One bit for each of `lanes` lanes that an amx_selection writes. */
static inline uint64_t selected_lanes(const amx_instruction *instruction, unsigned mode, unsigned n, unsigned lanes) {
    uint64_t all = first_lanes(lanes);
    if (mode == AMX_PATTERN) {
        REQUIRE(n <= AMX_Y_AS_ZERO, "unknown lane pattern");
        if (n == AMX_ODD || n == AMX_EVEN) {
            return all & UINT64_C(0x5555555555555555) << (n & 1);
        }
        return all;
    }
    REQUIRE(mode <= AMX_LAST_OR_NONE && n < lanes, "lane selection out of range");
    if (mode == AMX_ONLY) {
        return UINT64_C(1) << n;
    }
    if (n == 0 && mode <= AMX_LAST) {
        return all;
    }
    if (mode == AMX_FIRST || mode == AMX_FIRST_OR_NONE) {
        return first_lanes(n);
    }
    return all & ~first_lanes(lanes - n);
}

static inline amx_register read_ring(const amx_state *unit, unsigned file, unsigned offset) {
    amx_register value;
    if (offset <= AMX_RING_BYTES - AMX_REGISTER_BYTES) {
        memcpy(value.u8, &unit->ring[file][offset], AMX_REGISTER_BYTES);
    } else {
        size_t before_wrap = AMX_RING_BYTES - offset;
        memcpy(value.u8, &unit->ring[file][offset], before_wrap);
        memcpy(value.u8 + before_wrap, unit->ring[file], AMX_REGISTER_BYTES - before_wrap);
    }
    return value;
}

/* Lane k, of 8, 16 or 32 bits. */
static inline int64_t get_lane(const amx_register *r, unsigned bits, unsigned k, unsigned is_signed) {
    int64_t sign = (int64_t)is_signed << (bits - 1), value;
    if (bits == 8) {
        value = r->u8[k];
    } else if (bits == 16) {
        value = r->u16[k];
    } else {
        value = r->u32[k];
    }
    return (value ^ sign) - sign;
}

static inline void set_lane(amx_register *r, unsigned bits, unsigned k, int64_t value) {
    if (bits == 8) {
        r->u8[k] = (uint8_t)value;
    } else if (bits == 16) {
        r->u16[k] = (uint16_t)value;
    } else {
        r->u32[k] = (uint32_t)value;
    }
}

/* The lanes in a register, without a division. */
static inline unsigned lane_count(unsigned bits) {
    return 64U >> (bits >> 4);
}

/* All ones if a < b. */
static inline int64_t less_mask(int64_t a, int64_t b) {
    int64_t mask = a - b;
    OPAQUE(mask);
    mask >>= 63;
    OPAQUE(mask);
    return mask;
}

static inline int64_t clamp(int64_t value, unsigned bits, unsigned is_signed) {
    int64_t low = -((int64_t)is_signed << (bits - 1)), high = low + (INT64_C(1) << bits) - 1;
    value ^= (value ^ low) & less_mask(value, low);
    return value ^ ((value ^ high) & less_mask(high, value));
}

/* What the shift operation and the narrowing extractions do to a lane. */
typedef struct {
    unsigned z_signed, round, shift, clamp, clamp_signed;
} narrowing;

static inline int64_t narrow(const narrowing *how, int64_t value, unsigned target_bits) {
    value = (value + ((int64_t)how->round << how->shift >> 1)) >> how->shift;
    if (how->clamp) {
        return clamp(value, target_bits, how->clamp_signed);
    }
    return value;
}

/* Lane k is table[index k], the indices packed lowest first. Every entry is read: indices may be secret. */
static inline amx_register look_up(const amx_register *table, const amx_register *indices, unsigned index_bits, unsigned bits) {
    amx_register result;
    for (unsigned k = 0; k < lane_count(bits); k++) {
        unsigned start = k * index_bits, entries = 1U << index_bits;
        unsigned index = (unsigned)(indices->u8[start / 8] | indices->u8[start / 8 + 1] << 8) >> start % 8 & (entries - 1);
        int64_t value = 0;
        for (unsigned entry = 0; entry < entries; entry++) {
            value |= get_lane(table, bits, entry, 0) & less_mask(entry ^ index, 1);
        }
        set_lane(&result, bits, k, value);
    }
    return result;
}

#endif
