"""One scheme as a folder to keep in another project."""

from __future__ import annotations

import re
from pathlib import Path

from tools.export.flat import Flattener, template
from tools.export.plan import ExportError, Plan
from tools.generate import VERSION, api_h, params_h
from tools.sets import X86_FEATURES
from tools.tree import COMMON, Directory, text

GENERATOR = "PQCLEAN_randombytes"
WEAK = f"""\
/* Weak, as every folder vendored without a NAMESPACE carries this one function. */
__attribute__((weak)) int {GENERATOR}(uint8_t *out, size_t length);
"""
AMX_SETTINGS = """

/* 1: the real instructions. 0: a slow software model, for tests. */
#ifndef AMXKEM_AMX_NATIVE
    #if defined(__APPLE__) && defined(__aarch64__)
        #define AMXKEM_AMX_NATIVE 1
    #else
        #define AMXKEM_AMX_NATIVE 0
    #endif
#endif"""

ARM_NEEDS = "AArch64 with the AES instructions; it uses the SHA-3 ones if the compiler's target has them"
# For each implementation: what README.md says that it needs, and example.c's test of that.
NEEDS = {
    "clean": ("a C99 compiler, and nothing of the CPU", ""),
    "neon": (ARM_NEEDS, "cpu_can(CPU_NEON)"),
    "amx": (
        "an Apple M1 to M4 under macOS, not in a virtual machine. Built for any other system, it runs on a slow\n"
        "software model of AMX, fit only for tests (`-DAMXKEM_AMX_NATIVE=0` or `=1` decides)",
        "(!AMXKEM_AMX_NATIVE || cpu_amx_usable())",
    ),
    **{i: ("x86-64 with " + ", ".join(X86_FEATURES[i]), f"cpu_can(CPU_{i.upper()})") for i in X86_FEATURES},
}


def prefix_for(directory: Directory, namespace: str) -> str:
    if not namespace:
        return directory.prefix
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", namespace):
        raise ExportError(f"NAMESPACE must be a C identifier, not '{namespace}'")
    return namespace if namespace.endswith("_") else f"{namespace}_"


def for_cplusplus(api: str) -> str:
    body, _, end = api.rpartition("#endif")
    opening, closing = ("#ifdef __cplusplus\n" + line + "\n#endif\n" for line in ('extern "C" {', "}"))
    return body.replace("#include <stdint.h>\n", f"#include <stdint.h>\n\n{opening}", 1) + f"{closing}\n#endif{end}"


def folder_files(directory: Directory, namespace: str = "") -> dict[str, str]:
    prefix = prefix_for(directory, namespace)
    needs, test = NEEDS[directory.impl]
    settings = f"#define AMXKEM_PREFIX {prefix}" + (AMX_SETTINGS if directory.impl == "amx" else "")
    flattener = Flattener(directory, settings)
    files = {}
    files["api.h"] = for_cplusplus(flattener.generated(api_h(directory))).replace(directory.prefix, prefix)
    files["params.h"] = flattener.generated(params_h(directory)).replace(directory.prefix, prefix)
    files.update({name: text(COMMON / name) for name in ("randombytes.h", "randombytes.c")})

    generator = f"{prefix}randombytes" if namespace else GENERATOR
    if not namespace:
        include = '#include "randombytes.h"\n'
        files["randombytes.c"] = files["randombytes.c"].replace(include, f"{include}\n{WEAK}", 1)

    values = {"set": directory.set.name, "impl": directory.impl, "prefix": prefix, "version": VERSION}
    check = template("example_check.c.in", test=test, **values) if test else ""
    includes = '#include "common_cpu.h"\n' if test else ""
    files["example.c"] = template("example.c.in", check=check, includes=includes, **values)
    files["Makefile"] = template("Makefile.in", **values)
    advice = "\nCheck that before the first call, as `example.c` does." if test else ""
    files["README.md"] = template("README.md.in", needs=f"{needs}.{advice}", generator=generator, **values)
    files = flattener.files(files, with_cpu_check=bool(test))
    return {name: content.replace(GENERATOR, generator) for name, content in files.items()}


def plan(directory: Directory, dest: Path, namespace: str = "") -> Plan:
    return Plan(dest, folder_files(directory, namespace), optional=("randombytes.c", "example.c"))
