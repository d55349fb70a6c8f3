/*
 * system_generator LENGTH ANSWER...: runs common/randombytes.c on a scripted system call.
 *
 * An answer is the most bytes to give, or minus an errno. The bytes count up from 1.
 * Prints the result, the number of system calls and the buffer.
 */
#include <errno.h>
#include <string.h>
#include <sys/types.h>

#include <sys/random.h>

#include "harness/check.h"

static char **answers;
static unsigned calls;

static ssize_t scripted(uint8_t *out, size_t length) {
    static uint8_t next = 1;
    CHECK(answers[calls], "more system calls than answers");
    long answer = strtol(answers[calls++], NULL, 10);
    if (answer < 0) {
        errno = (int)(0 - answer);
        return -1;
    }
    errno = EINTR; /* stale, and no reason to try again */
    size_t count = (size_t)answer < length ? (size_t)answer : length;
    for (size_t i = 0; i < count; i++) {
        out[i] = next++;
    }
    return (ssize_t)count;
}

/* getentropy gives all or nothing, and refuses more than 256 bytes. */
#define getentropy(out, length) ((length) <= 256 && scripted(out, length) == (ssize_t)(length) ? 0 : -1)
#define getrandom(out, length, flags) scripted(out, length)

#undef __APPLE__
#ifdef AS_MACOS
#define __APPLE__ 1
#endif
#include "randombytes.c" /* NOLINT(bugprone-suspicious-include): the macros above must reach it */

int main(int argc, char **argv) {
    uint8_t buffer[1024];
    CHECK(argc >= 2, "usage: system_generator LENGTH ANSWER...");
    size_t length = strtoul(argv[1], NULL, 10);
    CHECK(length < sizeof buffer, "too long");
    answers = argv + 2;
    memset(buffer, 0xa5, sizeof buffer);
    int result = PQCLEAN_randombytes(buffer, length);
    CHECK(buffer[length] == 0xa5, "a write past the buffer");
    printf("%d %u ", result, calls);
    for (size_t i = 0; i < length; i++) {
        printf("%02x", buffer[i]);
    }
    return 0;
}
