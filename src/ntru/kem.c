/* The NTRU KEM of NIST's third round: the shared secret is a hash of the plaintext, with implicit rejection. */
#include "api.h"

#include "ct/operation.h"
#include "pke.h"
#include "randombytes.h"
#include "variant.h"

/* The stack below an operation that its callees may leave secrets in. */
#define SPILL_BYTES (MUL_SPILL_BYTES + 2048)

/* What an operation writes to. In amx, sizeof would add the padding up to a whole page. */
#define EXCHANGE_WORKSPACE_BYTES offsetof(workspace, keypair_only)
#define KEYPAIR_WORKSPACE_BYTES (EXCHANGE_WORKSPACE_BYTES + 3 * sizeof(poly))

STATIC_ASSERT(KEYPAIR_COIN_BYTES == ENC_COIN_BYTES + REJECTION_KEY_BYTES, coins_end_with_the_rejection_key);

static NOINLINE int keypair(uint8_t *pk, uint8_t *sk, const uint8_t *coins, workspace *w) {
    memcpy(sk + SK_REJECTION_KEY, coins + ENC_COIN_BYTES, REJECTION_KEY_BYTES);
    pke_keypair(pk, sk, coins, w);
    return 0;
}

static NOINLINE int random_keypair(uint8_t *pk, uint8_t *sk, workspace *w) {
    uint8_t *coins = w->scratch.sampling.coins;
    if (PQCLEAN_randombytes(coins, ENC_COIN_BYTES) != 0 ||
            PQCLEAN_randombytes(coins + ENC_COIN_BYTES, REJECTION_KEY_BYTES) != 0) {
        memset(pk, 0, PUBLIC_KEY_BYTES);
        memset(sk, 0, SECRET_KEY_BYTES);
        return -1;
    }
    return keypair(pk, sk, coins, w);
}

static void pack_plaintext(uint8_t out[PLAINTEXT_BYTES], const workspace *w) {
    pack_trits(out, &w->r);
    pack_trits(out + PACKED_TRIT_BYTES, &w->m);
}

static NOINLINE int enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins, workspace *w) {
    hash_scratch *hash = &w->scratch.hash;
    sample_plaintext(&w->r, &w->m, coins, &w->scratch.sampling.keys);
    pack_plaintext(hash->accepted, w);
    sha3_256(&hash->sponge, ss, hash->accepted, PLAINTEXT_BYTES);
    pke_encrypt(ct, pk, w);
    return 0;
}

static NOINLINE int random_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk, workspace *w) {
    uint8_t *coins = w->scratch.sampling.coins;
    if (PQCLEAN_randombytes(coins, ENC_COIN_BYTES) != 0) {
        memset(ct, 0, CIPHERTEXT_BYTES);
        memset(ss, 0, SHARED_SECRET_BYTES);
        return -1;
    }
    return enc(ct, ss, pk, coins, w);
}

/*
 * Decapsulation returns SHA3-256(r | m) or SHA3-256(s | ct), and only one is ever wanted, so one sponge
 * serves both. It absorbs s | ct until as many blocks are left as r | m has. A valid ciphertext then
 * resets the state to zero and puts r | m in place of those blocks, both by masks.
 */
#define TAIL_BYTES PADDED_BYTES(PLAINTEXT_BYTES)
#define CT_HEAD_BYTES (PADDED_BYTES(REJECTION_KEY_BYTES + CIPHERTEXT_BYTES) - TAIL_BYTES - REJECTION_KEY_BYTES)

/* SHA-3's domain bits and padding, which the two inputs need in different places. */
static ALWAYS_INLINE void pad_tail(uint8_t tail[TAIL_BYTES], size_t length) {
    memset(tail + length, 0, TAIL_BYTES - length);
    tail[length] = 0x06;
    tail[TAIL_BYTES - 1] |= 0x80;
}

static NOINLINE void dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk, workspace *w) {
    static const uint8_t empty_state[KECCAK_STATE_BYTES] = {0};
    const uint32_t valid = ~pke_decrypt(ct, sk, w);
    hash_scratch *hash = &w->scratch.hash;

    pack_plaintext(hash->accepted, w);
    pad_tail(hash->accepted, PLAINTEXT_BYTES);
    memcpy(hash->tail, ct + CT_HEAD_BYTES, CIPHERTEXT_BYTES - CT_HEAD_BYTES);
    pad_tail(hash->tail, CIPHERTEXT_BYTES - CT_HEAD_BYTES);
    ct_copy_if(hash->tail, hash->accepted, TAIL_BYTES, valid);

    keccak_init(&hash->sponge, KECCAK_SHA3_256);
    keccak_prefix(&hash->sponge, sk + SK_REJECTION_KEY, REJECTION_KEY_BYTES);
    keccak_absorb(&hash->sponge, ct, CT_HEAD_BYTES);
    ct_copy_if(hash->sponge.state, empty_state, KECCAK_STATE_BYTES, valid);
    keccak_absorb(&hash->sponge, hash->tail, TAIL_BYTES);
    DEBUG_ASSERT(hash->sponge.position == 0); /* a full block is permuted at once */
    memcpy(ss, hash->sponge.state, SHARED_SECRET_BYTES);
}

int NS(crypto_kem_keypair_derand)(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    workspace w;
    const operation op = operation_begin();
    const int result = keypair(pk, sk, coins, &w);
    ct_wipe(&w, KEYPAIR_WORKSPACE_BYTES);
    operation_end(op, SPILL_BYTES);
    return result;
}

int NS(crypto_kem_keypair)(uint8_t *pk, uint8_t *sk) {
    workspace w;
    const operation op = operation_begin();
    const int result = random_keypair(pk, sk, &w);
    ct_wipe(&w, KEYPAIR_WORKSPACE_BYTES);
    operation_end(op, SPILL_BYTES);
    return result;
}

int NS(crypto_kem_enc_derand)(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    workspace w;
    const operation op = operation_begin();
    const int result = enc(ct, ss, pk, coins, &w);
    ct_wipe(&w, EXCHANGE_WORKSPACE_BYTES);
    operation_end(op, SPILL_BYTES);
    return result;
}

int NS(crypto_kem_enc)(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    workspace w;
    const operation op = operation_begin();
    const int result = random_enc(ct, ss, pk, &w);
    ct_wipe(&w, EXCHANGE_WORKSPACE_BYTES);
    operation_end(op, SPILL_BYTES);
    return result;
}

int NS(crypto_kem_dec)(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    workspace w;
    const operation op = operation_begin();
    dec(ss, ct, sk, &w);
    ct_wipe(&w, EXCHANGE_WORKSPACE_BYTES);
    operation_end(op, SPILL_BYTES);
    return 0;
}
