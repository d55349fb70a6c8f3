/* Answers from the environment variable of the same name; fails where there is none. */
#include <stdint.h>
#include <stdlib.h>

static inline int sysctlbyname(const char *name, void *out, size_t *size, void *in, size_t in_size) {
    const char *value = getenv(name);
    if (value == NULL || *size < sizeof(uint32_t) || in != NULL || in_size != 0) {
        return -1;
    }
    *(uint32_t *)out = (uint32_t)strtoul(value, NULL, 0);
    *size = sizeof(uint32_t);
    return 0;
}
