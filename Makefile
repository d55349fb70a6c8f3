# `make help` lists the targets. Works with GNU make 3.81.

PYTHON ?= python3
VENV ?= .venv
BUILD ?= build
PYTEST = $(VENV)/bin/python -m pytest -n auto --dist worksteal

# The compiler's macros name its target, and so the implementations that it can build.
TARGET_MACROS := $(shell $(CC) -dM -E -x c /dev/null)
BUILDABLE = clean amx $(if $(filter __aarch64__,$(TARGET_MACROS)),neon) \
    $(if $(filter __x86_64__,$(TARGET_MACROS)),avx2 avx512)
DIRECTORIES = $(wildcard $(addprefix crypto_kem/*/,$(BUILDABLE)))

.PHONY: all directories $(DIRECTORIES) help demo generate test test-all lint format bench cost clean

all: library directories ## build everything that this host can: the library, and each directory's archive

directories: $(DIRECTORIES) ## build each directory's archive, under build/crypto_kem

$(DIRECTORIES):
	@$(MAKE) --no-print-directory -C $@ BUILD=$(if $(filter /%,$(BUILD)),,../../../)$(BUILD)/$@

help: ## show this list
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' $(MAKEFILE_LIST) | awk -F'|' '{ printf "  %-12s %s\n", $$1, $$2 }'

demo: ## run a key exchange (SET=ntruhps2048677, IMPL=amx)
	@$(PYTHON) -m tools.demo --set="$(SET)" --impl="$(IMPL)"

generate: ## rebuild crypto_kem/ from src/
	$(PYTHON) -m tools.generate

test: $(VENV)/test.installed ## run the quick tests (TIER=ci for CI's; ARGS go to pytest)
	AMXKEM_JOBS=1 $(PYTEST) --tier=$(or $(TIER),quick) $(ARGS)

test-all: ## run every check on every set and compiler setting (an hour or more)
	$(MAKE) test TIER=all

lint: $(VENV)/lint.installed ## run astyle, ruff, mypy and clang-tidy
	$(VENV)/bin/python -m tools.lint --tidy

format: $(VENV)/lint.installed ## reformat the hand-written code
	$(VENV)/bin/python -m tools.lint --fix
	$(PYTHON) -m tools.generate

bench: ## time what runs on this CPU (SET=, IMPL=, PEERS=folder)
	@$(PYTHON) -m tools.bench $(SET) $(IMPL) $(if $(PEERS),--peers="$(PEERS)") $(ARGS)

cost: $(VENV)/plots.installed ## count the modelled cost of amx and neon (SET=, IMPL=); with neither, redraw the docs
	@$(VENV)/bin/python -m $(if $(SET)$(IMPL),tools.cost $(SET) $(IMPL) $(ARGS),tools.report)

clean: ## remove build/
	rm -rf build

$(VENV)/bin/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/%.installed: requirements/%.txt | $(VENV)/bin/python
	$(VENV)/bin/python -m pip install --quiet --disable-pip-version-check -r $<
	@touch $@

include $(wildcard mk/*.mk)
