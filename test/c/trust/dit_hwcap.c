/* QEMU 7 has the DIT register but does not announce it. Link with -Wl,--wrap=getauxval. */
#include <sys/auxv.h>

unsigned long __real_getauxval(unsigned long type);

unsigned long __wrap_getauxval(unsigned long type) {
    return __real_getauxval(type) | (type == AT_HWCAP ? 1UL << 24 : 0);
}
