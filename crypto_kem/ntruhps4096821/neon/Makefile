# Generated from tools/generate.py; edit that and run `make generate`.
# Takes CC, AR, EXTRAFLAGS, and BUILD: the folder for the objects and the archive.

BUILD ?= .
COMMON = ../../../common
LIB = $(BUILD)/libntruhps4096821_neon.a

SOURCES = invert2.c invert3.c kem.c mul.c pack.c pke.c poly.c ternary.c variant.c
HEADERS = barrier_neon.h binary.h binary_neon.h bits.h blocks.h blocks_neon.h convolve.h fields.h invert.h \
    mul.h mul_plan.h mul_scratch.h pack.h pke.h poly.h scratch.h slice.h slice_neon.h tables.h ternary.h variant.h \
    api.h params.h
COMMON_SOURCES = ct/ct.c keccak/keccak.c keccak/permute.c sort/sort.c
COMMON_HEADERS = base/bytes.h base/compiler.h base/names.h base/target.h ct/ct.h ct/dit.h ct/operation.h \
    ct/scrub.h keccak/arm_sha3.h keccak/avx2.h keccak/avx512.h keccak/block.h keccak/keccak.h keccak/neon.h \
    keccak/permute.h keccak/quad.h keccak/rounds.h keccak/scalar.h polymul/cyclic.h polymul/hankel.h \
    polymul/lanes.h polymul/leaf_avx2.h polymul/leaf_avx512.h polymul/leaf_neon.h polymul/plan.h polymul/toom.h \
    sort/bitonic_x86.h sort/exchange_neon.h sort/lanes_x86.h sort/portable.h sort/sort.h x86/vec.h

# The compiler's macros name its target. Features that it lacks are added, never taken away.
MACROS := $(shell $(CC) $(EXTRAFLAGS) -dM -E -x c /dev/null)
AARCH64 = $(filter __aarch64__,$(MACROS))
ARM_FLAGS = $(if $(AARCH64),$(if $(filter __ARM_FEATURE_AES,$(MACROS)),,-march=armv8-a+crypto))
TARGET_FLAGS = $(ARM_FLAGS)

FLAGS = -O3 -std=c99 -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wundef -Wcast-align -Wpointer-arith -Wmissing-prototypes \
    -I$(COMMON) -DAMXKEM_IMPL=AMXKEM_IMPL_NEON -DAMXKEM_PREFIX=PQCLEAN_NTRUHPS4096821_NEON_ \
    $(TARGET_FLAGS) $(EXTRAFLAGS)
OBJECTS = $(addprefix $(BUILD)/,$(SOURCES:.c=.o) $(subst /,-,$(COMMON_SOURCES:.c=.o)))
DEPENDS = $(HEADERS) $(addprefix $(COMMON)/,$(COMMON_HEADERS))

.PHONY: all clean
all: $(LIB)

$(LIB): $(OBJECTS)
	rm -f $@
	$(AR) rcs $@ $(OBJECTS)

$(BUILD)/%.o: %.c $(DEPENDS)
	@mkdir -p $(BUILD)
	$(CC) $(FLAGS) -c -o $@ $<

$(BUILD)/ct-%.o: $(COMMON)/ct/%.c $(DEPENDS)
	@mkdir -p $(BUILD)
	$(CC) $(FLAGS) -c -o $@ $<

$(BUILD)/keccak-%.o: $(COMMON)/keccak/%.c $(DEPENDS)
	@mkdir -p $(BUILD)
	$(CC) $(FLAGS) -c -o $@ $<

$(BUILD)/sort-%.o: $(COMMON)/sort/%.c $(DEPENDS)
	@mkdir -p $(BUILD)
	$(CC) $(FLAGS) -c -o $@ $<

clean:
	rm -f $(OBJECTS) $(LIB)
