# Generated from tools/generate.py; edit that and run `make generate`.
# Takes CC, AR, EXTRAFLAGS, and BUILD: the folder for the objects and the archive.

BUILD ?= .
COMMON = ../../../common
LIB = $(BUILD)/libfrodokem640aes_neon.a

SOURCES = expand.c kem.c multiply.c noise.c pack.c pke.c square.c tiles.c
HEADERS = expand.h multiply.h noise.h noise_neon.h pack.h pack_neon.h pke.h room.h rows_neon.h search.h \
    sizes.h square.h square_neon.h tile.h tiles_neon.h transpose_neon.h unit.h api.h params.h
COMMON_SOURCES = aes/aes.c ct/ct.c keccak/keccak.c keccak/permute.c keccak/queue.c
COMMON_HEADERS = aes/aes.h aes/rounds_arm.h aes/rounds_bitsliced.h aes/rounds_x86.h aes/sbox.h base/bytes.h \
    base/compiler.h base/names.h base/target.h ct/ct.h ct/dit.h ct/operation.h ct/scrub.h keccak/arm_sha3.h \
    keccak/avx2.h keccak/avx512.h keccak/block.h keccak/keccak.h keccak/neon.h keccak/permute.h keccak/quad.h \
    keccak/queue.h keccak/rounds.h keccak/scalar.h

# The compiler's macros name its target. Features that it lacks are added, never taken away.
MACROS := $(shell $(CC) $(EXTRAFLAGS) -dM -E -x c /dev/null)
AARCH64 = $(filter __aarch64__,$(MACROS))
ARM_FLAGS = $(if $(AARCH64),$(if $(filter __ARM_FEATURE_AES,$(MACROS)),,-march=armv8-a+crypto))
TARGET_FLAGS = $(ARM_FLAGS)

FLAGS = -O3 -std=c99 -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wundef -Wcast-align -Wpointer-arith -Wmissing-prototypes \
    -I$(COMMON) -DAMXKEM_IMPL=AMXKEM_IMPL_NEON -DAMXKEM_PREFIX=PQCLEAN_FRODOKEM640AES_NEON_ \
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

$(BUILD)/aes-%.o: $(COMMON)/aes/%.c $(DEPENDS)
	@mkdir -p $(BUILD)
	$(CC) $(FLAGS) -c -o $@ $<

$(BUILD)/ct-%.o: $(COMMON)/ct/%.c $(DEPENDS)
	@mkdir -p $(BUILD)
	$(CC) $(FLAGS) -c -o $@ $<

$(BUILD)/keccak-%.o: $(COMMON)/keccak/%.c $(DEPENDS)
	@mkdir -p $(BUILD)
	$(CC) $(FLAGS) -c -o $@ $<

clean:
	rm -f $(OBJECTS) $(LIB)
