"""PQClean's rules for an implementation's directory. Each function returns what breaks its rule."""

import re
import sys
import tempfile
from functools import cache
from pathlib import Path

import yaml
from pycparser import CParser, c_ast
from pycparser.c_parser import ParseError

from tools import build
from tools.tree import COMMON

ASTYLE = Path(sys.executable).with_name("astyle")
ASTYLE_OPTIONS = """--style=google --indent=spaces --indent-preproc-define --indent-preproc-cond --pad-oper --pad-comma
    --pad-header --align-pointer=name --add-braces --convert-tabs --mode=c"""
WARNINGS = "-std=c99 -Wall -Wextra -Wpedantic -Wvla -Wundef -Wshadow -Wcast-align -Wpointer-arith -Wmissing-prototypes"
AS_CLANG_TIDY = ("-fsyntax-only", "-D__clang_analyzer__")
SIZES = {"public-key": "PUBLICKEY", "secret-key": "SECRETKEY", "ciphertext": "CIPHERTEXT", "shared-secret": ""}


def code_files(folder):
    return sorted(folder.glob("*.[chS]"))


def missing_or_forbidden_files(folder):
    missing = [f"no {name}" for name in ("api.h", "LICENSE", "Makefile") if not (folder / name).is_file()]
    links = [f"{path.name} is a link" for path in folder.iterdir() if path.is_symlink()]
    return missing + links + [path.name for path in folder.glob("*nmake")]


def conditionals(folder):
    """A header's first directive may be its guard."""
    found = []
    for path in code_files(folder):
        directives = re.findall(r"^[ \t]*#[ \t]*(\w+.*)", path.read_text(), re.MULTILINE)
        guarded = path.suffix == ".h" and directives and directives[0].startswith("ifndef")
        found += [f"{path.name}: #{line}" for line in directives[bool(guarded) :] if line.startswith("if")]
    return found


def unformatted(folder):
    output = build.call([ASTYLE, "--options=none", "--dry-run", *ASTYLE_OPTIONS.split(), *code_files(folder)]).stdout
    return [line for line in output.decode().splitlines() if line.startswith("Formatted")]


def api_faults(folder, prefix):
    """api.h stands alone, compiles under the harness's warnings, and agrees with META.yml."""
    meta = yaml.safe_load((folder.parent / "META.yml").read_text())
    facts = [f"{prefix}CRYPTO_{macro}BYTES == {meta[f'length-{key}']}" for key, macro in SIZES.items()]
    facts += [f"sizeof &{prefix}crypto_kem_{name}" for name in ("keypair", "enc", "dec")]
    source = '#include "api.h"\n' + "".join(f"extern int fact{i}[{f} ? 1 : -1];\n" for i, f in enumerate(facts))
    command = [*build.HOST.cc, *WARNINGS.split(), "-Werror", f"-I{folder}", "-fsyntax-only", "-x", "c", "-"]
    done = build.call(command, check=False, input=source.encode())
    api = (folder / "api.h").read_text()
    faults = re.findall(r'#\s*include\s*".*', api) + ([done.stderr.decode()] if done.returncode else [])
    return faults + ([] if f'#define {prefix}CRYPTO_ALGNAME "{meta["name"]}"' in api else ["another name"])


def one_of(*values):
    return lambda value: value in values


def list_of(check):
    return lambda value: isinstance(value, list) and all(map(check, value))


def record(required, optional=()):
    every = {**required, **dict(optional)}
    return lambda value: set(required) <= set(value) <= set(every) and all(every[k](v) for k, v in value.items())


def is_text(value):
    return isinstance(value, str)


PLATFORM = record({
    "architecture": one_of("x86", "x86_64", "arm_8"),
    "operating_systems": list_of(one_of("Linux", "Darwin")),  # Windows would need an nmake file
    "required_flags": list_of(is_text),
})  # fmt: skip
META_FIELDS = {
    "name": is_text,
    "type": one_of("kem"),
    "claimed-nist-level": one_of(1, 2, 3, 4, 5),
    "claimed-security": one_of("IND-CCA2"),
    **{f"length-{key}": lambda value: isinstance(value, int) and value > 0 for key in SIZES},
    "nistkat-sha256": lambda value: re.fullmatch("[0-9a-f]{64}", str(value)),
    "principal-submitters": list_of(is_text),
    "auxiliary-submitters": list_of(is_text),
    "implementations": list_of(record({"name": is_text, "version": is_text, "supported_platforms": list_of(PLATFORM)})),
}


def meta_faults(set_folder):
    meta = yaml.safe_load((set_folder / "META.yml").read_text())
    faults = [f"field {key}" for key in sorted(set(meta) ^ set(META_FIELDS))]
    faults += [f"value of {key}" for key, check in META_FIELDS.items() if key in meta and not check(meta[key])]
    listed = sorted(item["name"] for item in meta["implementations"])
    present = sorted(path.name for path in set_folder.iterdir() if path.is_dir())
    return faults + ([f"lists {listed}, has {present}"] if listed != present else [])


# PQClean parses on a stand-in libc, which has these headers and types of the kinds that we use, and no __mmask types.
STAND_IN_HEADERS = "assert limits stddef stdint stdio stdlib string emmintrin smmintrin immintrin"
STAND_IN_TYPES = [f"{sign}int{bits}_t" for sign in ("", "u") for bits in (8, 16, 32, 64, "ptr")] + [
    "size_t",
    "ptrdiff_t",
]
STAND_IN_TYPES += [f"__m{bits}{kind}" for bits in (128, 256, 512) for kind in ("", "i", "d")]
TRUTH_OPERATORS = {"<", "<=", ">", ">=", "==", "!=", "&&", "||", "!"}
VALUE_CHILD = {c_ast.Assignment: "rvalue", c_ast.Decl: "init", c_ast.FuncCall: "args"}


@cache
def stand_in_libc():
    folder = tempfile.TemporaryDirectory()
    types = "".join(f"typedef int {name};\n" for name in STAND_IN_TYPES)
    for name in STAND_IN_HEADERS.split():
        Path(folder.name, f"{name}.h").write_text(f"#ifndef _FAKE_DEFINES_H\n#define _FAKE_DEFINES_H\n{types}#endif\n")
    return folder


def _syntax_faults(node, in_value):
    if isinstance(node, c_ast.IdentifierType) and node.names == ["char"]:
        yield f"{node.coord}: plain char"
    operator = "?:" if isinstance(node, c_ast.TernaryOp) else getattr(node, "op", None)
    if in_value and operator in {"?:", *TRUTH_OPERATORS}:
        yield f"{node.coord}: {operator} in an assignment, initialiser or argument"
    for name, child in node.children():
        yield from _syntax_faults(child, in_value or name == VALUE_CHILD.get(type(node)))


def syntax_faults(source):
    """Of a .c file with all that it includes, preprocessed with none of the Makefile's flags."""
    command = [*build.HOST.cc, "-E", "-std=c99", "-nostdinc", f"-I{COMMON}", f"-I{stand_in_libc().name}", source]
    done = build.call(command, check=False)
    if done.returncode:
        return [done.stderr.decode()]
    try:
        return sorted(set(_syntax_faults(CParser().parse(done.stdout.decode(), str(source)), False)))
    except ParseError as error:
        return [f"not plain C99: {error}"]


def errors_without_flags(folder):
    """PQClean runs clang-tidy with none of the Makefile's flags, so params.h must precede x86/vec.h."""
    done = build.call([build.CLANG, *AS_CLANG_TIDY, f"-I{COMMON}", *sorted(folder.glob("*.c"))], check=False)
    return [line for line in done.stderr.decode().splitlines() if "error:" in line]


def symbol_faults(symbols, prefix, other_prefixes=()):
    """`symbols` is a pair of sets: those defined and those needed."""
    defined, needed = symbols
    faults = [f"{name} lacks the prefix" for name in defined if not name.startswith((prefix, *other_prefixes))]
    faults += [f"no {name}" for name in ("keypair", "enc", "dec") if f"{prefix}crypto_kem_{name}" not in defined]
    return sorted(faults + [f"calls {name}" for name in needed & {"malloc", "calloc", "realloc", "free"}])


def dependency_faults(folder, scratch):
    """Asks make alone: `-t` stands for a build, and `-W` for touching a file."""
    make = ["make", "-C", folder, f"BUILD={scratch}", "CC=true"]
    build.call([*make, "-t"])

    def is_stale(*flags):
        return build.call([*make, "-q", *flags], check=False).returncode != 0

    faults = ["stale though nothing changed"] if is_stale("-W", "LICENSE") else []
    return faults + [f"does not depend on {p.name}" for p in code_files(folder) if not is_stale("-W", p.name)]
