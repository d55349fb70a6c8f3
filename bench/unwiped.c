/* The subjects of tools/wiping.py: a directory, and its build with unwiped.h, whose symbols start with unwiped_. */
#include "api.h"
#include "params.h"
#include "subject.h"

#define UNWIPED(name) AMXKEM_JOIN(unwiped_, NS(crypto_kem_##name))

__typeof__(NS(crypto_kem_keypair)) UNWIPED(keypair);
__typeof__(NS(crypto_kem_enc)) UNWIPED(enc);
__typeof__(NS(crypto_kem_dec)) UNWIPED(dec);

extern const struct kem NS(kem);
static const struct kem unwiped_kem = {.set = NS(CRYPTO_ALGNAME), .impl = "unwiped", .ss_bytes = SHARED_SECRET_BYTES,
    .keypair = UNWIPED(keypair), .enc = UNWIPED(enc), .dec = UNWIPED(dec)
};

static const struct subject shipped = {.kem = &NS(kem)}, unwiped = {.kem = &unwiped_kem};
const struct subject *const subjects[] = {&shipped, &unwiped, NULL};
