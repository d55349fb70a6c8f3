/*
 * Each level of the code merges neighbouring digits in pairs, and an odd one out moves on as it is.
 * All digits of a level share one radix, but for the last. A pair with radices m and n writes one
 * byte if m n < 2^22 and two otherwise, and leaves a digit of radix ceil(m n / 256^bytes).
 */
#include "radix.h"

#include "radix_run.h"

#define LEVELS 10

/* The digits at a level: ceil(p / 2^level). */
#define DIGITS(level) ((size_t)((SNTRUP_P - 1) >> (level)) + 1)

/* The levels that go to merge_run and split_run. These may round a run up to a multiple of 8 pairs. */
#define LONG_LEVELS 5

typedef struct {
    radix_pair pair;
    radix_pair last; /* used if the number of digits is even */
} radix_level;

typedef struct {
    radix_level levels[LEVELS];
    radix_pair top; /* the one digit that remains, which takes two bytes */
    size_t bytes;
} radix_code;

/* 1 below 2^22, and 2 from there to 2^27. */
#define PAIR_BYTES(m, n) (((m) * (n) + (1 << 28) - (1 << 22)) >> 27)
#define LEVEL(radix, last, bias) \
    {RADIX_PAIR(radix, radix, PAIR_BYTES(radix, radix), bias), RADIX_PAIR(radix, last, PAIR_BYTES(radix, last), bias)}

/* Level by level, the common radix and the last one, as the rule above gives them. */
static const radix_code rq_code = {
    {
        LEVEL(SNTRUP_Q, SNTRUP_Q, HALF_Q), LEVEL(322, 4591, 0), LEVEL(406, 4591, 0), LEVEL(644, 4591, 0),
        LEVEL(1621, 11550, 0), LEVEL(10265, 286, 0), LEVEL(1608, 11468, 0), LEVEL(10101, 282, 0),
        LEVEL(1557, 11127, 0), LEVEL(9470, 11127, 0)
    },
    RADIX_PAIR(1608, 1, 2, 0), RQ_BYTES
};

static const radix_code thirds_code = {
    {
        LEVEL(1531, 1531, HALF_Q / 3), LEVEL(9157, 1531, 0), LEVEL(1280, 1531, 0), LEVEL(6400, 1531, 0),
        LEVEL(625, 150, 0), LEVEL(1526, 367, 0), LEVEL(9097, 2188, 0), LEVEL(1263, 304, 0),
        LEVEL(6232, 1500, 0), LEVEL(593, 1500, 0)
    },
    RADIX_PAIR(3475, 1, 2, 0), THIRDS_BYTES
};

static ALWAYS_INLINE void encode(uint8_t *out, const poly *a, const radix_code *code, radix_scratch *scratch) {
    const uint16_t *digits = (const uint16_t *)a->coeffs;
    UNROLL
    for (size_t level = 0; level < LEVELS; level++) {
        const radix_pair *pair = &code->levels[level].pair, *last = &code->levels[level].last;
        uint16_t *rests = scratch->lists[level & 1];
        size_t run = (DIGITS(level) - 1) / 2;

        if (level < LONG_LEVELS) {
            merge_run(out, rests, digits, run, pair);
        } else {
            for (size_t i = 0; i < run; i++) {
                rests[i] = merge_pair(out + pair->bytes * i, digits + 2 * i, pair);
            }
        }
        out += pair->bytes * run;
        if (DIGITS(level) & 1) {
            rests[run] = (uint16_t)(digits[2 * run] + pair->bias);
        } else {
            rests[run] = merge_pair(out, digits + 2 * run, last);
            out += last->bytes;
        }
        digits = rests;
    }
    out[0] = (uint8_t)digits[0];
    out[1] = (uint8_t)(digits[0] >> 8);
}

static ALWAYS_INLINE void decode(poly *out, const uint8_t *in, const radix_code *code, radix_scratch *scratch) {
    uint16_t *rests = scratch->lists[(LEVELS - 1) & 1];
    in += code->bytes - 2;
    split_pair(rests, in, 0, &code->top);
    UNROLL
    for (size_t done = 0; done < LEVELS; done++) {
        size_t level = LEVELS - 1 - done, run = (DIGITS(level) - 1) / 2;
        const radix_pair *pair = &code->levels[level].pair, *last = &code->levels[level].last;
        const uint8_t *last_in = in - (~DIGITS(level) & 1) * last->bytes;
        uint16_t *digits = (uint16_t *)out->coeffs;
        if (level > 0) {
            digits = scratch->lists[(level - 1) & 1];
        }

        in = last_in - pair->bytes * run;
        if (level < LONG_LEVELS) {
            split_run(digits, in, rests, run, pair);
        } else {
            for (size_t i = 0; i < run; i++) {
                split_pair(digits + 2 * i, in + pair->bytes * i, rests[i], pair);
            }
        }
        if (DIGITS(level) & 1) {
            digits[2 * run] = (uint16_t)(rests[run] - pair->bias);
        } else {
            split_pair(digits + 2 * run, last_in, rests[run], last);
        }
        rests = digits;
    }
    poly_clear_padding(out);
}

void rq_encode(uint8_t out[RQ_BYTES], const poly *a, radix_scratch *scratch) {
    encode(out, a, &rq_code, scratch);
}

void rq_decode(poly *out, const uint8_t in[RQ_BYTES], radix_scratch *scratch) {
    decode(out, in, &rq_code, scratch);
}

void thirds_encode(uint8_t out[THIRDS_BYTES], const poly *a, radix_scratch *scratch) {
    encode(out, a, &thirds_code, scratch);
}

void thirds_decode(poly *out, const uint8_t in[THIRDS_BYTES], radix_scratch *scratch) {
    decode(out, in, &thirds_code, scratch);
}
