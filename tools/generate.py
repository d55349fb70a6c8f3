"""Assembles crypto_kem/ from src/ and the table of sets. With --check, lists what is stale instead."""

from __future__ import annotations

import argparse
import sys
import textwrap
from pathlib import Path

from tools.sets import ARM_BASELINE, ARM_WITH_SHA3, DESIGNERS, ROOT, SETS, X86_FEATURES, Set, cpuinfo_flags
from tools.tree import COMMON, DIRECTORIES, Directory, origins, text

VERSION = "0.1.0"
NOTICE = "Generated from {}; edit that and run `make generate`."
WARNINGS = "-Wall -Wextra -Wpedantic -Wshadow -Wvla -Wundef -Wcast-align -Wpointer-arith -Wmissing-prototypes"

KEM_FUNCTIONS = (
    ("Each returns 0, or -1 with its outputs zeroed. A forged ciphertext gives 0 and an unrelated secret.",
     "keypair(uint8_t *pk, uint8_t *sk)",
     "enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk)",
     "dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk)"),
    ("The same with the random bytes given: CRYPTO_KEYPAIRCOINBYTES and CRYPTO_ENCCOINBYTES of them.",
     "keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins)",
     "enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins)"),
)  # fmt: skip
BATCH_FUNCTIONS = {
    "frodo": ("Four calls under one key. ct, ss and coins each hold four items in a row.",
              "enc_4x(uint8_t *ct, uint8_t *ss, const uint8_t *pk)",
              "enc_4x_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins)",
              "dec_4x(uint8_t *ss, const uint8_t *ct, const uint8_t *sk)"),
    "sntrup": ("`count` key pairs in a row. The _derand forms return -1 in the rare case that a g is not invertible.",
               "keypair_batch(uint8_t *pk, uint8_t *sk, size_t count)",
               "keypair_batch_derand(uint8_t *pk, uint8_t *sk, size_t count, const uint8_t *coins)"),
}  # fmt: skip


def lengths(kem: Set) -> list[int]:
    return [*kem.sizes, sum(kem.keypair_requests), sum(kem.enc_requests)]


def header(directory: Directory, name: str, lines: list[str]) -> str:
    guard = f"{directory.prefix}{name}_H"
    notice = NOTICE.format("tools/sets.py")
    return "\n".join([f"/* {notice} */", f"#ifndef {guard}", f"#define {guard}", "", *lines, "", "#endif", ""])


def api_h(directory: Directory) -> str:
    prefix = directory.prefix
    names = ("PUBLICKEY", "SECRETKEY", "CIPHERTEXT", "", "KEYPAIRCOIN", "ENCCOIN")
    lines = [
        "#include <stddef.h>",
        "#include <stdint.h>",
        "",
        f'#define {prefix}CRYPTO_ALGNAME "{directory.set.title}"',
    ]
    lines += [f"#define {prefix}CRYPTO_{name}BYTES {value}" for name, value in zip(names, lengths(directory.set))]
    batch = [BATCH_FUNCTIONS[directory.family]] if directory.family in BATCH_FUNCTIONS else []
    for comment, *functions in (*KEM_FUNCTIONS, *batch):
        lines += ["", f"/* {comment} */", *(f"int {prefix}crypto_kem_{function};" for function in functions)]
    return header(directory, "API", lines)


def params_h(directory: Directory) -> str:
    names = ("PUBLIC_KEY", "SECRET_KEY", "CIPHERTEXT", "SHARED_SECRET", "KEYPAIR_COIN", "ENC_COIN")
    lines = ['#include "base/names.h"', "", f"#define NS(name) SCHEME_SYMBOL({directory.prefix}##name)", ""]
    lines += [f"#define {name} {value}" for name, value in directory.set.scheme.macros.items()] + [""]
    lines += [f"#define {name}_BYTES {value}" for name, value in zip(names, lengths(directory.set))]
    return header(directory, "PARAMS", lines)


def target_flags(impl: str) -> str:
    """The part of a Makefile that sets TARGET_FLAGS."""
    if impl in X86_FEATURES:
        return assignment("TARGET_FLAGS", [f"-m{feature}" for feature in X86_FEATURES[impl]])
    if impl == "clean":
        return "TARGET_FLAGS ="
    probe = f"""\
# The compiler's macros name its target. Features that it lacks are added, never taken away.
MACROS := $(shell $(CC) $(EXTRAFLAGS) -dM -E -x c /dev/null)
AARCH64 = $(filter __aarch64__,$(MACROS))
ARM_FLAGS = $(if $(AARCH64),$(if $(filter __ARM_FEATURE_AES,$(MACROS)),,{ARM_BASELINE}))
"""
    if impl == "neon":
        return probe + "TARGET_FLAGS = $(ARM_FLAGS)"
    return f"""{probe}
# AMX=native emits the real instructions; AMX=model runs them in software. Run `make clean` between the two.
AMX ?= $(if $(and $(AARCH64),$(filter __APPLE__,$(MACROS))),native,model)
ifeq ($(AMX),native)
TARGET_FLAGS = -DAMXKEM_AMX_NATIVE=1 $(if $(AARCH64),$(if $(filter __ARM_FEATURE_SHA3,$(MACROS)),,{ARM_WITH_SHA3}))
else ifeq ($(AMX),model)
TARGET_FLAGS = $(ARM_FLAGS)
else
$(error AMX must be native or model, not '$(AMX)')
endif"""


def assignment(name: str, words: list[str]) -> str:
    return " \\\n    ".join(textwrap.wrap(" ".join([name, "=", *words]), 110, break_on_hyphens=False))


def makefile(directory: Directory) -> str:
    common = [path.relative_to(COMMON).as_posix() for path in directory.common_files]
    own = [*origins(directory), "api.h", "params.h"]
    modules = sorted({name.split("/")[0] for name in common if name.endswith(".c")})
    compile_it = "\t@mkdir -p $(BUILD)\n\t$(CC) $(FLAGS) -c -o $@ $<\n"
    rules = "\n".join(f"$(BUILD)/{m}-%.o: $(COMMON)/{m}/%.c $(DEPENDS)\n{compile_it}" for m in modules)
    return f"""\
# {NOTICE.format("tools/generate.py")}
# Takes CC, AR, EXTRAFLAGS, and BUILD: the folder for the objects and the archive.

BUILD ?= .
COMMON = ../../../common
LIB = $(BUILD)/lib{directory}.a

{assignment("SOURCES", [name for name in own if name.endswith(".c")])}
{assignment("HEADERS", [name for name in own if name.endswith(".h")])}
{assignment("COMMON_SOURCES", [name for name in common if name.endswith(".c")])}
{assignment("COMMON_HEADERS", [name for name in common if name.endswith(".h")])}

{target_flags(directory.impl)}

FLAGS = -O3 -std=c99 {WARNINGS} \\
    -I$(COMMON) -DAMXKEM_IMPL=AMXKEM_IMPL_{directory.impl.upper()} -DAMXKEM_PREFIX={directory.prefix} \\
    $(TARGET_FLAGS) $(EXTRAFLAGS)
OBJECTS = $(addprefix $(BUILD)/,$(SOURCES:.c=.o) $(subst /,-,$(COMMON_SOURCES:.c=.o)))
DEPENDS = $(HEADERS) $(addprefix $(COMMON)/,$(COMMON_HEADERS))

.PHONY: all clean
all: $(LIB)

$(LIB): $(OBJECTS)
\trm -f $@
\t$(AR) rcs $@ $(OBJECTS)

$(BUILD)/%.o: %.c $(DEPENDS)
{compile_it}
{rules}
clean:
\trm -f $(OBJECTS) $(LIB)
"""


def platforms(impl: str) -> list[tuple[str, list[str]]]:
    """Architectures and the flags that each needs."""
    if impl in X86_FEATURES:
        return [("x86_64", cpuinfo_flags(impl))]
    return [("arm_8", ["asimd"])] if impl == "neon" else [("x86_64", []), ("arm_8", [])]


def meta_yml(kem: Set) -> str:
    principal, *others = DESIGNERS[kem.family].split(", ")
    keys = ("public-key", "secret-key", "ciphertext", "shared-secret")
    lines = [f"# {NOTICE.format('tools/sets.py')}", f"name: {kem.title}", "type: kem"]
    lines += [f"claimed-nist-level: {kem.level}", "claimed-security: IND-CCA2"]
    lines += [f"length-{key}: {value}" for key, value in zip(keys, kem.sizes)]
    lines += [f"nistkat-sha256: {kem.answers['nistkat-sha256']}", "principal-submitters:", f"  - {principal}"]
    lines += ["auxiliary-submitters:", *(f"  - {name}" for name in others), "implementations:"]
    for impl in (d.impl for d in DIRECTORIES if d.set == kem):
        lines += [f"  - name: {impl}", f"    version: amxkem {VERSION}", "    supported_platforms:"]
        for architecture, flags in platforms(impl):
            lines += [f"      - architecture: {architecture}"]
            lines += ["        operating_systems: [Linux, Darwin]", f"        required_flags: [{', '.join(flags)}]"]
    return "\n".join(lines) + "\n"


def copy_of(origin: Path, directory: Directory) -> str:
    lines = [f"/* {NOTICE.format(origin.relative_to(ROOT).as_posix())} */"]
    if origin.suffix == ".c":
        lines += [
            f"#define AMXKEM_IMPL AMXKEM_IMPL_{directory.impl.upper()} /* for tools that lack the Makefile's flags */"
        ]
    return "\n".join([*lines, text(origin)])


def expected_files() -> dict[Path, str]:
    """The text of each file, by its path below crypto_kem/."""
    files = {Path(s.name, "META.yml"): meta_yml(s) for s in SETS if any(d.set == s for d in DIRECTORIES)}
    for directory in DIRECTORIES:
        folder = Path(directory.set.name, directory.impl)
        for name, origin in origins(directory).items():
            files[folder / name] = copy_of(origin, directory)
        files[folder / "api.h"] = api_h(directory)
        files[folder / "params.h"] = params_h(directory)
        files[folder / "Makefile"] = makefile(directory)
        files[folder / "LICENSE"] = f"{NOTICE.format('LICENSE')}\n\n{text(ROOT / 'LICENSE')}"
    return files


def is_generated(path: Path) -> bool:
    """By its first line, so that build products and a user's own files are left alone."""
    with path.open("rb") as file:
        return b"run `make generate`" in file.readline(400)


def stale_files(top: Path) -> dict[Path, str | None]:
    """The files below `top` to write, with their text, and those to delete."""
    expected = {top / path: content for path, content in expected_files().items()}
    stale: dict[Path, str | None] = {
        path: content
        for path, content in expected.items()
        if not path.exists() or path.read_bytes() != content.encode()
    }
    stale.update({p: None for p in top.rglob("*") if p not in expected and p.is_file() and is_generated(p)})
    return stale


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    stale = stale_files(ROOT / "crypto_kem")
    if check and stale:
        sys.exit("stale, run `make generate`:\n" + "\n".join(f"  {path.relative_to(ROOT)}" for path in stale))
    for path, content in stale.items():
        if content is None:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode())


if __name__ == "__main__":
    main()
