#include "randombytes.h"

#include <errno.h>
#include <string.h>
#include <sys/types.h>

#include <sys/random.h> /* after sys/types.h, which macOS needs first */

/* Returns how many bytes it wrote, at most `length`, or -1 with errno set. */
static ssize_t read_system_generator(uint8_t *out, size_t length) {
    #if defined(__APPLE__)
    size_t count = length < 256 ? length : 256; /* getentropy's limit */
    return getentropy(out, count) == 0 ? (ssize_t)count : -1;
    #else
    return getrandom(out, length, 0);
    #endif
}

int PQCLEAN_randombytes(uint8_t *out, size_t length) {
    size_t done = 0;
    while (done < length) {
        ssize_t count = read_system_generator(out + done, length - done);
        if (count > 0) {
            done += (size_t)count;
        } else if (count == 0 || errno != EINTR) {
            memset(out, 0, length);
            return -1;
        }
    }
    return 0;
}
