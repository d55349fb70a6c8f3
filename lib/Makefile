# Builds libamxkem from crypto_kem/ and common/. Run from the top of the tree, through mk/library.mk.
# It needs GNU make 3.81, a C compiler and POSIX tools: no Python, no git.

VERSION := $(shell sed -n 's/.*define AMXKEM_VERSION "\(.*\)"/\1/p' lib/amxkem.h)
ABI = 0

BUILD ?= build
CFLAGS ?= -O3
PREFIX ?= /usr/local
OUT = $(BUILD)/library

# Where to install. A shell may leave ~ unexpanded, and the installed files need absolute paths.
# The ^ anchors the ~ at the start: patsubst would split a path at its spaces.
from_home = $(if $(filter ~ ~/%,$(firstword $(1))),$(subst ^~,$(HOME),^$(1)),$(1))
from_here = $(if $(filter-out /%,$(firstword $(1))),$(CURDIR)/)$(1)
absolute = $(call from_here,$(call from_home,$(1)))
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
override PREFIX := $(call absolute,$(PREFIX))
override LIBDIR := $(call absolute,$(LIBDIR))
override INCLUDEDIR := $(call absolute,$(INCLUDEDIR))
override DESTDIR := $(call from_home,$(DESTDIR))

.SUFFIXES:
.DELETE_ON_ERROR:
.PHONY: library install uninstall dist FORCE

# ---- What this compiler's target can use ----

MACROS := $(shell $(CC) $(CPPFLAGS) $(CFLAGS) $(EXTRAFLAGS) -dM -E -x c /dev/null)
APPLE := $(filter __APPLE__,$(MACROS))
AARCH64 := $(filter __aarch64__,$(MACROS))

# The library never holds the model of AMX: without AMX=native it has no amx.
AMX ?= $(if $(and $(APPLE),$(AARCH64)),native,model)
ifeq ($(filter native model,$(AMX)),)
$(error AMX must be native or model, not '$(AMX)')
endif

# A kind is an implementation as built for one class of CPU; neon makes two. lib/find.c ranks them.
ARM_KINDS = $(if $(filter native,$(AMX)),amx) neon-sha3 neon
OFFERED_KINDS := $(if $(AARCH64),$(ARM_KINDS)) $(if $(filter __x86_64__,$(MACROS)),avx512 avx2) clean
OFFERED_SETS := $(sort $(patsubst crypto_kem/%/META.yml,%,$(wildcard crypto_kem/*/META.yml)))

ifneq ($(filter-out $(OFFERED_SETS),$(SETS)),)
$(error SETS: there is no $(filter-out $(OFFERED_SETS),$(SETS)). The sets are: $(OFFERED_SETS))
endif
ifneq ($(filter-out $(OFFERED_KINDS),$(IMPLS)),)
$(error IMPLS: this target has no $(filter-out $(OFFERED_KINDS),$(IMPLS)). It has: $(strip $(OFFERED_KINDS)))
endif
KINDS := $(sort $(or $(IMPLS),$(OFFERED_KINDS)))
CHOSEN_SETS := $(sort $(or $(SETS),$(OFFERED_SETS)))

impl_of = $(patsubst neon-sha3,neon,$(1))
folder = crypto_kem/$(1)/$(call impl_of,$(2))
sets_with = $(foreach s,$(CHOSEN_SETS),$(if $(wildcard $(call folder,$(s),$(1))/Makefile),$(s)))
symbol = amxkem_$(subst -,_,$(1))

# $(call listed,VARIABLE,kind): the words that the kind's directories give that variable in their Makefiles.
listed = $(sort $(shell awk '$$1 == "$(1)" { more = 1; $$1 = $$2 = "" } more { more = sub(/\\$$/, ""); print }' \
    $(foreach s,$(call sets_with,$(2)),$(call folder,$(s),$(2))/Makefile) /dev/null))

# Compilers for macOS already assume all that an M1 has.
ARM_BASELINE = $(if $(APPLE),,-march=armv8-a+crypto)
ARM_WITH_SHA3 = $(if $(APPLE),,-march=armv8.2-a+crypto+sha3+dotprod)
FLAGS_clean = -DAMXKEM_IMPL=AMXKEM_IMPL_CLEAN
FLAGS_neon = -DAMXKEM_IMPL=AMXKEM_IMPL_NEON -DAMXKEM_ARM_SHA3=0 $(ARM_BASELINE)
FLAGS_neon-sha3 = -DAMXKEM_IMPL=AMXKEM_IMPL_NEON $(ARM_WITH_SHA3)
FLAGS_amx = -DAMXKEM_IMPL=AMXKEM_IMPL_AMX -DAMXKEM_AMX_NATIVE=1 $(ARM_WITH_SHA3)
FLAGS_avx2 := -DAMXKEM_IMPL=AMXKEM_IMPL_AVX2 $(call listed,TARGET_FLAGS,avx2)
FLAGS_avx512 := -DAMXKEM_IMPL=AMXKEM_IMPL_AVX512 $(call listed,TARGET_FLAGS,avx512)

ifneq ($(APPLE),)
SHARED = libamxkem.$(VERSION).dylib
SONAME = libamxkem.$(ABI).dylib
LINKNAME = libamxkem.dylib
SHARED_FLAGS = -dynamiclib -install_name "$(LIBDIR)/$(SONAME)" -current_version $(VERSION)
else
SHARED = libamxkem.so.$(VERSION)
SONAME = libamxkem.so.$(ABI)
LINKNAME = libamxkem.so
# Binding at load time keeps the dynamic linker from saving secret registers on the stack.
SHARED_FLAGS = -shared -Wl,-soname,$(SONAME),-z,defs,-z,now,-z,relro,-z,noexecstack
endif

library: $(OUT)/libamxkem.a $(OUT)/$(SHARED)

# ---- Objects. Every global symbol starts with amxkem_, and each object has a name of its own. ----

COMPILE = $(CC) -std=c99 -Wall -Wextra -fPIC -fvisibility=hidden -Icommon $(CPPFLAGS) $(CFLAGS) $(EXTRAFLAGS)
STAMP = $(OUT)/compile.stamp
SAY = $(if $(V),,@echo "  $(1) $(@F)";)
compile = $(call SAY,cc)$(COMPILE) $(1) -MMD -MP -c -o $@ $<
kind_flags = $(FLAGS_$(1)) -DAMXKEM_PREFIX=$(call symbol,$(1))_ -DAMXKEM_VARIANT=$(call symbol,$(1))_ \
    -DPQCLEAN_randombytes=amxkem_internal_randombytes

# (file of common/, kind): compiled once for all sets.
define common_rule
OBJECTS += $(OUT)/$(2)-$(subst /,-,$(1:.c=.o))
$(OUT)/$(2)-$(subst /,-,$(1:.c=.o)): common/$(1) $(STAMP)
	$$(call compile,$$(call kind_flags,$(2)))
endef

# (set, kind)
define directory_rules
ENTRIES += $(call symbol,$(1)_$(2))
OBJECTS += $(patsubst $(call folder,$(1),$(2))/%.c,$(OUT)/$(2)-$(1)-%.o,$(sort $(wildcard $(call folder,$(1),$(2))/*.c)))
OBJECTS += $(OUT)/entry-$(2)-$(1).o
$(OUT)/$(2)-$(1)-%.o: $(call folder,$(1),$(2))/%.c $(STAMP)
	$$(call compile,$$(call kind_flags,$(2)))
$(OUT)/entry-$(2)-$(1).o: lib/entry.c $(STAMP)
	$$(call compile,$$(call kind_flags,$(2)) -I$(call folder,$(1),$(2)) -DENTRY_SYMBOL=$(call symbol,$(1)_$(2)) \
	    -DENTRY_SET='"$(1)"' -DENTRY_IMPLEMENTATION='"$(2)"')
endef

ENTRIES :=
OBJECTS := $(addprefix $(OUT)/lib-,find.o generator.o info.o operations.o cpu.o randombytes.o)
common_sources = $(filter-out amx/model%,$(call listed,COMMON_SOURCES,$(1)))
$(foreach k,$(KINDS),$(foreach f,$(call common_sources,$(k)),$(eval $(call common_rule,$(f),$(k)))))
$(foreach s,$(CHOSEN_SETS),$(foreach k,$(KINDS),\
    $(if $(wildcard $(call folder,$(s),$(k))/Makefile),$(eval $(call directory_rules,$(s),$(k))))))

$(OUT)/lib-%.o: lib/%.c $(STAMP) $(OUT)/catalog.h
	$(call compile,-I$(OUT) -DAMXKEM_PREFIX=amxkem_internal_)
$(OUT)/lib-cpu.o: common/cpu/cpu.c $(STAMP)
	$(call compile,-DAMXKEM_PREFIX=amxkem_internal_)
$(OUT)/lib-randombytes.o: common/randombytes.c $(STAMP)
	$(call compile,-DPQCLEAN_randombytes=amxkem_internal_system_randombytes)

-include $(wildcard $(OBJECTS:.o=.d))

# Writes a command's output to the target only if that changes it, so that new settings rebuild what they touch.
update = @mkdir -p $(@D); $(1) | cmp -s - $@ || $(1) > $@
quote = '$(subst ','\'',$(1))'

$(STAMP): FORCE
	$(call update,echo $(call quote,$(COMPILE)))
$(OUT)/link.stamp: FORCE
	$(call update,echo $(call quote,$(SHARED_FLAGS) $(LDFLAGS)))
$(OUT)/catalog.h: FORCE
	$(call update,printf 'ENTRY(%s)\n' $(ENTRIES))

$(OUT)/libamxkem.a: $(OBJECTS)
	$(call SAY,ar)rm -f $@ && $(AR) rcs $@ $(OBJECTS)

$(OUT)/$(SHARED): $(OBJECTS) $(OUT)/link.stamp
	$(call SAY,ld)$(CC) $(CFLAGS) $(EXTRAFLAGS) $(SHARED_FLAGS) $(LDFLAGS) -o $@ $(OBJECTS)
	@ln -sf $(SHARED) $(OUT)/$(SONAME) && ln -sf $(SONAME) $(OUT)/$(LINKNAME)

# ---- Installing ----

TO_LIB = "$(DESTDIR)$(LIBDIR)"
TO_INCLUDE = "$(DESTDIR)$(INCLUDEDIR)"
PACKAGE_FILES = pkgconfig/amxkem.pc cmake/amxkem/amxkem-config.cmake cmake/amxkem/amxkem-config-version.cmake
FILL_IN = sed $(foreach name,PREFIX LIBDIR INCLUDEDIR VERSION SHARED SONAME,\
    -e $(call quote,s|@$(name)@|$(subst &,\&,$($(name)))|))

install: library
	umask 022 && mkdir -p $(TO_INCLUDE) $(TO_LIB)/pkgconfig $(TO_LIB)/cmake/amxkem
	install -m 644 lib/amxkem.h $(TO_INCLUDE)
	install -m 644 $(OUT)/libamxkem.a $(TO_LIB)
	install -m 755 $(OUT)/$(SHARED) $(TO_LIB)
	ln -sf $(SHARED) $(TO_LIB)/$(SONAME)
	ln -sf $(SONAME) $(TO_LIB)/$(LINKNAME)
	@for file in $(PACKAGE_FILES); do \
	    $(FILL_IN) lib/$$(basename $$file).in > $(TO_LIB)/$$file && chmod 644 $(TO_LIB)/$$file || exit 1; \
	done

uninstall:
	rm -f $(TO_INCLUDE)/amxkem.h $(foreach f,libamxkem.a $(SHARED) $(SONAME) $(LINKNAME) $(PACKAGE_FILES),$(TO_LIB)/$(f))
	@rmdir $(TO_LIB)/cmake/amxkem 2>/dev/null || true

# ---- The source tarball ----

DIST = amxkem-$(VERSION)
TARBALL ?= $(DIST).tar.gz
DIST_FOLDERS = .ci bench common crypto_kem docs examples lib mk requirements src test tools
DIST_FILES = .astylerc .clang-tidy .gitattributes .gitignore LICENSE Makefile *.md pyproject.toml

dist:
	rm -rf $(BUILD)/$(DIST) && mkdir -p $(BUILD)/$(DIST)
	find $(wildcard $(DIST_FOLDERS) $(DIST_FILES)) -name __pycache__ -prune -o -type f ! -name '*.[oa]' -print \
	    > $(BUILD)/$(DIST).list
	tar -cf $(BUILD)/$(DIST).tar -T $(BUILD)/$(DIST).list && tar -xf $(BUILD)/$(DIST).tar -C $(BUILD)/$(DIST)
	COPYFILE_DISABLE=1 tar -czf "$(TARBALL)" -C $(BUILD) $(DIST)
	rm -rf $(BUILD)/$(DIST) $(BUILD)/$(DIST).list $(BUILD)/$(DIST).tar
