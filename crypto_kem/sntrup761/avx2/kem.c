/* Generated from src/sntrup/kem.c; edit that and run `make generate`. */
#define AMXKEM_IMPL AMXKEM_IMPL_AVX2 /* for tools that lack the Makefile's flags */
/*
 * Streamlined NTRU Prime's encapsulation and decapsulation. For a short r, and t = H_input(r):
 *
 *     ct = Round(h r) | H_confirmation(t | H_public_key(pk))        ss = H_session(t | ct)
 */
#include "api.h"
#include "params.h"

#include "ct/operation.h"
#include "mul.h"
#include "scheme.h"

#define SPILL_BYTES (SHA512_SPILL_BYTES + 1024)

#define CONFIRMATION_INPUT (2 * HASH_BYTES)
#define SESSION_INPUT (HASH_BYTES + CIPHERTEXT_BYTES)

/* The messages, each with its domain byte first, once the polynomials are done with. */
typedef struct {
    sha512_state states[2];
    uint8_t input[HASH_ROOM(SMALL_BYTES)];
    uint8_t confirmation[HASH_ROOM(CONFIRMATION_INPUT)];
    uint8_t session[HASH_ROOM(SESSION_INPUT)];
    union {
        uint8_t public_key[HASH_ROOM(RQ_BYTES)]; /* enc */
        uint8_t rho[HASH_ROOM(SMALL_BYTES)];     /* dec */
    } other;
} hash_scratch;

typedef struct {
    struct {
        poly r;
        uint8_t ct[CIPHERTEXT_BYTES];
        union {
            sample_coins coins;
            struct {
                poly c;
                radix_scratch radix;
            } ring;
            hash_scratch hash;
        } step;
    } cpu UNIT_ALIGNED;
    mul_scratch mul UNIT_ALIGNED;
} workspace;

/* Writes Round(h r) at the start of the workspace's ciphertext. */
static void encrypt(const uint8_t *pk, workspace *w) {
    poly *c = &w->cpu.step.ring.c;
    rq_decode(c, pk, &w->cpu.step.ring.radix);
    rq_mul_small(c, c, &w->cpu.r, &w->mul);
    poly_round_to_thirds(c);
    thirds_encode(w->cpu.ct, c, &w->cpu.step.ring.radix);
}

/* Sets r = (3 f c mod q) / g mod 3, or a fixed short polynomial if that is not short. */
static void decrypt(const uint8_t *ct, const uint8_t *sk, workspace *w) {
    poly *c = &w->cpu.step.ring.c, *r = &w->cpu.r;
    thirds_decode(c, ct, &w->cpu.step.ring.radix);
    small_decode(r, sk + SK_F);
    rq_mul_small(c, c, r, &w->mul);
    poly_times9_mod3(c);
    small_decode(r, sk + SK_G_INVERSE);
    r3_mul(r, c, r, &w->mul);
    short_or_default(r);
}

/* Hashes r into t, and beside it as many blocks of the other message, into states[1]. */
static void hash_input(const poly *r, const uint8_t *other, hash_scratch *s) {
    small_encode(s->input + 1, r);
    hash_start(&s->states[0], s->input, HASH_INPUT, SMALL_BYTES);
    sha512_absorb_pair(&s->states[0], s->input, &s->states[1], other, HASH_BLOCKS(SMALL_BYTES));
    sha512_digest(s->confirmation + 1, HASH_BYTES, &s->states[0]);
    memcpy(s->session + 1, s->confirmation + 1, HASH_BYTES);
}

/* The confirmation's message must hold both its hashes. This uses states[1]. */
static void hash_confirmation(uint8_t *out, hash_scratch *s) {
    hash_start(&s->states[1], s->confirmation, HASH_CONFIRMATION, CONFIRMATION_INPUT);
    sha512_absorb(&s->states[1], s->confirmation, HASH_BLOCKS(CONFIRMATION_INPUT));
    sha512_digest(out, HASH_BYTES, &s->states[1]);
}

/* The confirmation falls in the session's last block, so the others can go beside the rest of the public key. */
#define EARLY_BLOCKS (HASH_BLOCKS(RQ_BYTES) - HASH_BLOCKS(SMALL_BYTES))
STATIC_ASSERT(EARLY_BLOCKS == (1 + HASH_BYTES + THIRDS_BYTES) / SHA512_BLOCK_BYTES, the_hashes_line_up);

static NOINLINE int encapsulate(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins, workspace *w) {
    hash_scratch *s = &w->cpu.step.hash;
    uint8_t *session_ct = s->session + 1 + HASH_BYTES;

    if (draw(w->cpu.step.coins.bytes, SAMPLE_BYTES, &coins) != 0) {
        memset(ct, 0, CIPHERTEXT_BYTES);
        memset(ss, 0, SHARED_SECRET_BYTES);
        return -1;
    }
    short_sample(&w->cpu.r, &w->cpu.step.coins);
    mul_begin();
    encrypt(pk, w);
    mul_end();

    memcpy(s->other.public_key + 1, pk, RQ_BYTES);
    hash_start(&s->states[1], s->other.public_key, HASH_PUBLIC_KEY, RQ_BYTES);
    hash_input(&w->cpu.r, s->other.public_key, s);

    memcpy(session_ct, w->cpu.ct, THIRDS_BYTES);
    hash_start(&s->states[0], s->session, HASH_SESSION, SESSION_INPUT);
    sha512_absorb_pair(&s->states[0], s->session, &s->states[1], s->other.public_key + sizeof s->input, EARLY_BLOCKS);
    sha512_digest(s->confirmation + 1 + HASH_BYTES, HASH_BYTES, &s->states[1]);
    hash_confirmation(session_ct + THIRDS_BYTES, s);
    sha512_absorb(&s->states[0], s->session + (size_t)EARLY_BLOCKS * SHA512_BLOCK_BYTES,
                  HASH_BLOCKS(SESSION_INPUT) - EARLY_BLOCKS);

    memcpy(ct, session_ct, CIPHERTEXT_BYTES);
    sha512_digest(ss, SHARED_SECRET_BYTES, &s->states[0]);
    return 0;
}

static NOINLINE void decapsulate(uint8_t *ss, const uint8_t *ct, const uint8_t *sk, workspace *w) {
    hash_scratch *s = &w->cpu.step.hash;

    mul_begin();
    decrypt(ct, sk, w);
    encrypt(sk + SK_PUBLIC_KEY, w);
    mul_end();

    memcpy(s->other.rho + 1, sk + SK_RHO, SMALL_BYTES);
    hash_start(&s->states[1], s->other.rho, HASH_INPUT, SMALL_BYTES);
    hash_input(&w->cpu.r, s->other.rho, s);
    sha512_digest(s->other.rho, HASH_BYTES, &s->states[1]);
    memcpy(s->confirmation + 1 + HASH_BYTES, sk + SK_KEY_HASH, HASH_BYTES);
    hash_confirmation(w->cpu.ct + THIRDS_BYTES, s);

    /* Implicit rejection: unless encrypting r gives ct again, ss = H_rejection(H_input(rho) | ct). */
    uint32_t rejected = ct_differ_mask(ct, w->cpu.ct, CIPHERTEXT_BYTES);
    ct_copy_if(s->session + 1, s->other.rho, HASH_BYTES, rejected);
    memcpy(s->session + 1 + HASH_BYTES, ct, CIPHERTEXT_BYTES);
    hash_start(&s->states[0], s->session, (enum hash_domain)ct_select32(rejected, HASH_REJECTION, HASH_SESSION),
               SESSION_INPUT);
    sha512_absorb(&s->states[0], s->session, HASH_BLOCKS(SESSION_INPUT));
    sha512_digest(ss, SHARED_SECRET_BYTES, &s->states[0]);
}

int NS(crypto_kem_enc_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    workspace w;
    operation op = operation_begin();
    int result = encapsulate(ct, ss, pk, coins, &w);
    ct_wipe(&w.cpu, sizeof w.cpu);
    ct_wipe(&w.mul, sizeof w.mul);
    operation_end(op, SPILL_BYTES);
    return result;
}

int NS(crypto_kem_enc)(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    return NS(crypto_kem_enc_derand)(ct, ss, pk, NULL);
}

int NS(crypto_kem_dec)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    workspace w;
    operation op = operation_begin();
    decapsulate(ss, ct, sk, &w);
    ct_wipe(&w.cpu, sizeof w.cpu);
    ct_wipe(&w.mul, sizeof w.mul);
    operation_end(op, SPILL_BYTES);
    return 0;
}
