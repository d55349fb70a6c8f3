void randombytes(unsigned char *out, unsigned long long length);
