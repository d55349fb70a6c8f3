# Generated from tools/generate.py; edit that and run `make generate`.
# Takes CC, AR, EXTRAFLAGS, and BUILD: the folder for the objects and the archive.

BUILD ?= .
COMMON = ../../../common
LIB = $(BUILD)/libsntrup761_avx512.a

SOURCES = invert_3.c invert_q.c kem.c keypair.c leaf.c mul.c poly.c radix.c small.c transform.c
HEADERS = bits.h cofactors.h invert.h invert_3_scratch.h invert_scratch.h leaf.h mul.h mul_scratch.h poly.h \
    radix.h radix_pair.h radix_run.h reduce.h scheme.h shuffles.h simd.h simd_reduce.h small.h tables.h \
    transform.h api.h params.h
COMMON_SOURCES = ct/ct.c sha2/sha512.c sort/sort.c
COMMON_HEADERS = base/bytes.h base/compiler.h base/names.h base/target.h ct/ct.h ct/dit.h ct/operation.h \
    ct/scrub.h sha2/arm.h sha2/avx2.h sha2/avx512.h sha2/constants.h sha2/portable.h sha2/round.h sha2/sha512.h \
    sha2/x86_schedule.h sort/bitonic_x86.h sort/exchange_neon.h sort/lanes_x86.h sort/portable.h sort/sort.h \
    x86/vec.h

TARGET_FLAGS = -mavx2 -mbmi -mbmi2 -mpopcnt -maes -mpclmul -mavx512f -mavx512bw -mavx512dq -mavx512vl \
    -mavx512vbmi -mavx512vbmi2 -mavx512vnni -mvaes -mvpclmulqdq -mgfni

FLAGS = -O3 -std=c99 -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wundef -Wcast-align -Wpointer-arith -Wmissing-prototypes \
    -I$(COMMON) -DAMXKEM_IMPL=AMXKEM_IMPL_AVX512 -DAMXKEM_PREFIX=PQCLEAN_SNTRUP761_AVX512_ \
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

$(BUILD)/sha2-%.o: $(COMMON)/sha2/%.c $(DEPENDS)
	@mkdir -p $(BUILD)
	$(CC) $(FLAGS) -c -o $@ $<

$(BUILD)/sort-%.o: $(COMMON)/sort/%.c $(DEPENDS)
	@mkdir -p $(BUILD)
	$(CC) $(FLAGS) -c -o $@ $<

clean:
	rm -f $(OBJECTS) $(LIB)
