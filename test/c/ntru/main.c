/* Checks one NTRU directory against reference.h. The argument names the part. */
#include "reference.h"

int main(int argc, char **argv) {
    CHECK(argc == 2, "usage: %s formats|arithmetic|kem", argv[0]);
    if (strcmp(argv[1], "formats") == 0) {
        check_formats();
    } else if (strcmp(argv[1], "arithmetic") == 0) {
        check_arithmetic();
    } else {
        CHECK(strcmp(argv[1], "kem") == 0, "unknown part %s", argv[1]);
        check_kem();
    }
    puts("ok");
    return 0;
}
