void crypto_declassify(const void *data, unsigned long long length);
