/* amxkem: lattice KEMs for Apple's AMX, NEON, AVX2, AVX-512 and portable C.
 *
 *     const amxkem *kem;
 *     int error = amxkem_find(&kem, "ml-kem-768", NULL);
 *
 * Every function may be called from any thread at any time. Nothing is
 * allocated, so nothing has to be initialised or freed.
 *
 * Buffers may have any alignment. Each comes with its length, which must be
 * exactly what amxkem_size() gives. Outputs must not overlap each other or the
 * inputs, except in amxkem_dec(). On any error every output that is not NULL
 * is zeroed, over the length that was passed with it.
 */
#ifndef AMXKEM_H
#define AMXKEM_H

#include <stddef.h>
#include <stdint.h>

#define AMXKEM_VERSION "0.1.0"

#if defined(__GNUC__)
#define AMXKEM_API __attribute__((visibility("default")))
#else
#define AMXKEM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Results. Later releases may add errors; all are negative. */
enum {
    AMXKEM_OK = 0,
    AMXKEM_ERROR_NULL = -1,           /* a required pointer is NULL */
    AMXKEM_ERROR_LENGTH = -2,         /* a length is not the one that the set requires */
    AMXKEM_ERROR_GENERATOR = -3,      /* the random generator failed */
    AMXKEM_ERROR_KEY = -4,            /* ML-KEM: the key fails the input checks of FIPS 203 */
    AMXKEM_ERROR_COINS = -5,          /* sntrup761: these coins give no key; draw others */
    AMXKEM_ERROR_SET = -6,            /* no set has that name */
    AMXKEM_ERROR_IMPLEMENTATION = -7  /* that implementation is absent or cannot run here */
};

/* A sentence for a result. Never NULL. */
AMXKEM_API const char *amxkem_strerror(int result);

/* The AMXKEM_VERSION of the library that is running. */
AMXKEM_API const char *amxkem_version(void);

/* ---- Sets and implementations ---- */

/* One implementation of one parameter set. Constant, and valid for ever. */
typedef struct amxkem amxkem;

/* The name of set number `index`, counting from 0; NULL after the last. */
AMXKEM_API const char *amxkem_list(size_t index);

/* Stores in *kem the set of that name, or NULL on an error. Letter case and
 * hyphens in names do not matter. This asks the CPU and the OS what they can
 * run, which takes microseconds: keep the result.
 *
 * `implementation` is "amx", "neon-sha3", "neon", "avx512", "avx2", "clean", or
 * NULL for the fastest that can run here. All give the same bytes. With NULL,
 * the environment variable AMXKEM_IMPLEMENTATION may name another; it must be
 * one that can run here, and a set that lacks it keeps its fastest.
 *
 * "amx" is picked on M1 to M4 under macOS on bare metal. On a later Mac it is
 * granted only by name, and may then fault. */
AMXKEM_API int amxkem_find(const amxkem **kem, const char *set, const char *implementation);

/* The names of what was found; NULL if `kem` is NULL. */
AMXKEM_API const char *amxkem_name(const amxkem *kem);
AMXKEM_API const char *amxkem_implementation(const amxkem *kem);

typedef enum {
    AMXKEM_PUBLIC_KEY = 0,
    AMXKEM_SECRET_KEY = 1,
    AMXKEM_CIPHERTEXT = 2,
    AMXKEM_SHARED_SECRET = 3,
    AMXKEM_KEYPAIR_COINS = 4,
    AMXKEM_ENC_COINS = 5
} amxkem_item;

/* The bytes in one item; 0 if `kem` is NULL or the item is unknown. */
AMXKEM_API size_t amxkem_size(const amxkem *kem, amxkem_item item);

/* ---- Operations ---- */

/* A source of secret random bytes. `fill` writes `length` of them and returns
 * 0, or returns anything else to fail the operation. It runs on the caller's
 * thread, and must return. Pass NULL in place of a generator for the system's. */
typedef struct {
    int (*fill)(void *context, uint8_t *out, size_t length);
    void *context;
} amxkem_generator;

/* Makes a public key and its secret key. */
AMXKEM_API int amxkem_keypair(const amxkem *kem, uint8_t *pk, size_t pk_length,
                              uint8_t *sk, size_t sk_length, const amxkem_generator *generator);

/* Makes a shared secret, and the ciphertext that carries it to the owner of pk. */
AMXKEM_API int amxkem_enc(const amxkem *kem, uint8_t *ct, size_t ct_length, uint8_t *ss, size_t ss_length,
                          const uint8_t *pk, size_t pk_length, const amxkem_generator *generator);

/* Recovers the shared secret. A forged ciphertext is no error: it gives a secret
 * that its sender cannot know. ss may overlap ct or sk. */
AMXKEM_API int amxkem_dec(const amxkem *kem, uint8_t *ss, size_t ss_length,
                          const uint8_t *ct, size_t ct_length, const uint8_t *sk, size_t sk_length);

/* The same, given the bytes that the generator would have supplied. The coins
 * must be uniform and secret, and used once. */
AMXKEM_API int amxkem_keypair_derand(const amxkem *kem, uint8_t *pk, size_t pk_length,
                                     uint8_t *sk, size_t sk_length, const uint8_t *coins, size_t coins_length);
AMXKEM_API int amxkem_enc_derand(const amxkem *kem, uint8_t *ct, size_t ct_length, uint8_t *ss, size_t ss_length,
                                 const uint8_t *pk, size_t pk_length, const uint8_t *coins, size_t coins_length);

/* ---- Batches ----
 *
 * The results of `count` single calls, for any set and any count. Items lie one
 * after another, so their lengths are `count` times amxkem_size(); enc and dec
 * take one key for the whole batch. No output may overlap an input. If one item
 * fails, all do. A buffer of no items may be NULL.
 *
 * sntrup761's key generation and FrodoKEM's enc and dec are much faster this
 * way, and need up to 448 KiB of stack. */
AMXKEM_API int amxkem_keypair_batch(const amxkem *kem, size_t count, uint8_t *pk, size_t pk_length,
                                    uint8_t *sk, size_t sk_length, const amxkem_generator *generator);
AMXKEM_API int amxkem_enc_batch(const amxkem *kem, size_t count, uint8_t *ct, size_t ct_length,
                                uint8_t *ss, size_t ss_length, const uint8_t *pk, size_t pk_length,
                                const amxkem_generator *generator);
AMXKEM_API int amxkem_dec_batch(const amxkem *kem, size_t count, uint8_t *ss, size_t ss_length,
                                const uint8_t *ct, size_t ct_length, const uint8_t *sk, size_t sk_length);

#ifdef __cplusplus
}
#endif

#endif
