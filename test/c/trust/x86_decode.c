#include "x86_decode.h"

#include <stddef.h>

/* What follows an opcode: `.` nothing, `m` ModRM, `b` one byte, `z` two or four, `v` two, four or eight,
 * `B` and `Z` ModRM and then `b` or `z`; `x` is refused. Intel SDM volume 2, appendix A. */
static const char ONE_BYTE_OPCODES[] =
    "mmmmbzxxmmmmbzxx" "mmmmbzxxmmmmbzxx" "mmmmbzxxmmmmbzxx" "mmmmbzxxmmmmbzxx"
    "xxxxxxxxxxxxxxxx" "................" "xxxmxxxxzZbBxxxx" "bbbbbbbbbbbbbbbb"
    "BZxBmmmmmmmmmmmm" "..........x....." "xxxx..xxbz..xxxx" "bbbbbbbbvvvvvvvv"
    "BBx.xxBZx.xxxxxx" "mmmmxxxxxxxxxxxx" "xxxxxxxxzzxbxxxx" "xxxxx.BZ..xx..mm";

static const char TWO_BYTE_OPCODES[] =
    "xxxxxxxxxxxxxmxx" "mmmmmmmmmmmmmmmm" "xxxxxxxxmmmmmmmm" "xxxxxxxxxxxxxxxx"
    "mmmmmmmmmmmmmmmm" "mmmmmmmmmmmmmmmm" "mmmmmmmmmmmmmmmm" "BBBBmmm.mmmmmmmm"
    "zzzzzzzzzzzzzzzz" "mmmmmmmmmmmmmmmm" "xxxmBmxxxxxmBmmm" "mmxmxxmmmxBmmmmm"
    "mmBmBBBm........" "mmmmmmmmmmmmmmmm" "mmmmmmmmmmmmmmmm" "mmmmmmmxmmmmmmmx";

BETWEEN_STEPS static int is_prefix(unsigned byte) {
    return byte == 0x66 || byte == 0xf2 || byte == 0xf3 || byte == 0x2e || byte == 0x3e || byte == 0x64;
}

/* Reads a REX, VEX or EVEX prefix and the escape bytes. Returns the address of the opcode. */
BETWEEN_STEPS static const uint8_t *decode_encoding(x86_instruction *out, const uint8_t *p) {
    out->encoding = X86_LEGACY;
    out->map = out->w = out->x = out->b = out->vvvv = out->v_high = out->vector_bytes = out->mask = 0;
    if (p[0] == 0xc5) {
        out->encoding = X86_VEX;
        out->map = 1;
        return p + 2;
    }
    if (p[0] == 0xc4 || p[0] == 0x62) {
        out->x = ~p[1] >> 6 & 1;
        out->b = ~p[1] >> 5 & 1;
        out->map = p[1] & 7;
        out->w = p[2] >> 7;
        out->vvvv = ~p[2] >> 3 & 15;
        if (p[0] == 0xc4) {
            out->encoding = X86_VEX;
            out->vector_bytes = 16U << (p[2] >> 2 & 1);
            return p + 3;
        }
        out->encoding = X86_EVEX;
        out->vector_bytes = 16U << (p[3] >> 5 & 3);
        out->v_high = ~p[3] >> 3 & 1;
        out->mask = p[3] & 7;
        return p + 4;
    }
    if (p[0] >> 4 == 4) {
        out->w = p[0] >> 3 & 1;
        out->x = p[0] >> 1 & 1;
        out->b = p[0] & 1;
        p++;
    }
    if (p[0] != 0x0f) {
        return p;
    }
    out->map = p[1] == 0x38 ? 2 : p[1] == 0x3a ? 3 : 1;
    return out->map == 1 ? p + 1 : p + 2;
}

/* Reads the ModRM, SIB and displacement bytes. Returns the address after them. */
BETWEEN_STEPS static const uint8_t *decode_operand(x86_instruction *out, const uint8_t *p) {
    unsigned mod = p[0] >> 6, rm = p[0] & 7;
    out->modrm = p++;
    if (mod == 3) {
        return p;
    }
    out->in_memory = 1;
    out->rip_relative = mod == 0 && rm == 5;
    unsigned base = rm == 4 ? *p++ & 7 : rm;
    return p + (mod == 1 ? 1 : mod == 2 || base == 5 ? 4 : 0);
}

BETWEEN_STEPS int x86_decode(x86_instruction *out, const uint8_t *bytes) {
    const uint8_t *p = bytes;
    unsigned word_bytes = 4;
    out->bytes = bytes;
    out->modrm = NULL;
    out->repeated = out->in_memory = out->rip_relative = 0;
    for (; is_prefix(*p); p++) {
        word_bytes = *p == 0x66 ? 2 : word_bytes;
        out->repeated |= *p == 0xf3;
    }
    p = decode_encoding(out, p);
    out->opcode = *p++;
    word_bytes = out->w ? 4 : word_bytes;

    int form = out->map == 0 ? ONE_BYTE_OPCODES[out->opcode] : out->map == 1 ? TWO_BYTE_OPCODES[out->opcode] : out->map == 3 ? 'B' : 'm';
    if (form == 'm' || form == 'B' || form == 'Z') {
        p = decode_operand(out, p);
    }
    if (out->map == 0 && (out->opcode | 1) == 0xf7 && (*out->modrm >> 3 & 7) > 1) {
        form = 'm'; /* of this group, only `test` has an immediate */
    }
    out->immediate = p;
    if (form == 'b' || form == 'B') {
        p += 1;
    } else if (form == 'z' || form == 'Z' || form == 'v') {
        p += form == 'v' && out->w ? 8 : word_bytes;
    }
    out->length = (unsigned)(p - bytes);
    return form != 'x';
}
