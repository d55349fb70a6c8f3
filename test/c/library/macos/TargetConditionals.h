/* With sys/sysctl.h, enough of macOS to run its branch of common/cpu/cpu.c under emulation. */
#define TARGET_OS_OSX 1
