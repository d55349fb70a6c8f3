/* With its neighbours, a stand-in for what SUPERCOP puts around an implementation. */
#define crypto_kem_keypair CRYPTO_NAMESPACE(keypair)
#define crypto_kem_enc CRYPTO_NAMESPACE(enc)
#define crypto_kem_dec CRYPTO_NAMESPACE(dec)

int crypto_kem_keypair(unsigned char *pk, unsigned char *sk);
int crypto_kem_enc(unsigned char *ct, unsigned char *ss, const unsigned char *pk);
int crypto_kem_dec(unsigned char *ss, const unsigned char *ct, const unsigned char *sk);
