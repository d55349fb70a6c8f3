"""Builds and runs programs for the tests and tools, through a cache keyed by content.

program(HOST, ["test/c/x/check.c"], directory)    sees and links a directory's internals
program(HOST, ["test/c/x/check.c"], "avx2")       only common/, as that implementation has it
kem_program(ARM_GCC, ["test/c/kat.c"], [d, ...])  reaches directories through harness/kem.h
run(config, path, *arguments)                     under QEMU where the configuration needs it
"""

from __future__ import annotations

import fcntl
import hashlib
import importlib.util
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from tools import host
from tools.generate import WARNINGS
from tools.sets import ARM_BASELINE, ARM_WITH_SHA3, ROOT, X86_FEATURES
from tools.tree import COMMON, Directory, reach, text

BUILD = ROOT / "build"
CACHE = Path(os.environ.get("AMXKEM_CACHE") or BUILD / "cache")
HARNESS = ROOT / "test/c/harness"
HOOK = "-DAMXKEM_DECLASSIFY_HOOK"
CLANG = next((name for name in ("clang-19", "clang") if shutil.which(name)), "clang-19")
QEMU_CPU = "max,sve=off,pauth=off"
MACH_O_ARM64 = bytes.fromhex("cffaedfe0c000001")  # how such a file starts
PACKAGES = {"aarch64-linux-gnu-gcc": "gcc-aarch64-linux-gnu libc6-dev-arm64-cross", "qemu-aarch64": "qemu-user",
            "qemu-x86_64": "qemu-user", "llvm-objdump-19": "llvm-19", "llvm-nm-19": "llvm-19"}  # fmt: skip

T = TypeVar("T")
R = TypeVar("R")


class CommandFailed(RuntimeError):
    """Its message holds the command and what it printed."""


@dataclass(frozen=True)
class Config:
    name: str
    cc: tuple[str, ...]
    flags: tuple[str, ...] = ("-O3", HOOK)
    arch: str = host.ARCH
    emulated: bool = False  # an AArch64 Linux binary, run by QEMU with its AMX words trapped
    amx_native: bool = False

    def __str__(self) -> str:
        return self.name

    def plus(self, *flags: str) -> Config:
        """With more flags; a later -O replaces an earlier one."""
        return replace(self, name=self.name + "".join(flags), flags=(*self.flags, *flags))

    def as_shipped(self) -> Config:
        """Without the declassification hook."""
        return replace(self, flags=tuple(flag for flag in self.flags if flag != HOOK))

    def builds(self, impl: str) -> bool:
        return {"neon": "aarch64", "avx2": "x86_64", "avx512": "x86_64"}.get(impl, self.arch) == self.arch

    def missing(self) -> list[str]:
        """Programs that it needs and this machine lacks."""
        if "ziglang" in self.cc:
            return [] if importlib.util.find_spec("ziglang") else ["ziglang"]
        needed = [self.cc[0], *(["aarch64-linux-gnu-gcc", "qemu-aarch64"] if self.emulated else [])]
        return [name for name in dict.fromkeys(needed) if not shutil.which(name)]


def _emulated(name: str, cc: tuple[str, ...], cpu: str, amx_native: bool = True) -> Config:
    return Config(name, cc, ("-O3", HOOK, cpu), "aarch64", True, amx_native)


def on_model(config: Config) -> Config:
    """The same compiler with AMX in software, also on a Mac."""
    return replace(config, amx_native=False)


HOST = Config("host", host.CC, amx_native=host.amx_usable())
HOST_CLANG = Config("clang", (CLANG,))
SANITIZED = Config("asan+ubsan", (CLANG,), ("-O1", HOOK, "-DAMXKEM_DEBUG", "-gline-tables-only",
                                           "-fsanitize=address,undefined", "-fno-sanitize-recover=all"))  # fmt: skip
ARM_GCC = _emulated("arm-gcc", ("aarch64-linux-gnu-gcc",), ARM_WITH_SHA3)
ARM_CLANG = _emulated("arm-clang", (CLANG, "--target=aarch64-linux-gnu"), "-mcpu=apple-m1")
ARM_WITHOUT_SHA3 = _emulated("armv8.0", ARM_GCC.cc, ARM_BASELINE, amx_native=False)
# NEON around the model, called directly: what amx is by default on Arm Linux, and far quicker than trapping.
ARM_MODEL = replace(on_model(ARM_CLANG), name="arm-model")
# Links only; nothing here can run it.
MACOS = Config("macos", (sys.executable, "-m", "ziglang", "cc", "-target", "aarch64-macos"),
               ("-O1", "-g0", "-mcpu=apple_m1"), "aarch64", amx_native=True)  # fmt: skip


def install_hint(names: Iterable[str]) -> str:
    return "apt-get install " + " ".join(dict.fromkeys(PACKAGES.get(name, name) for name in names))


def call(command: Sequence[object], check: bool = True, **options: Any) -> subprocess.CompletedProcess[bytes]:
    """Runs a command from the root, capturing its output."""
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, check=False, **{"cwd": ROOT, **options})
    if check and done.returncode:
        output = (done.stdout[-2000:] + done.stderr[-6000:]).decode(errors="replace")
        raise CommandFailed(f"{shlex.join(words)[:1500]}\nexit status {done.returncode}\n{output}")
    return done


def run(config: Config, path: Path, *arguments: object, **options: Any) -> subprocess.CompletedProcess[bytes]:
    emulator = ["qemu-aarch64", "-cpu", QEMU_CPU] if config.emulated else []
    return call([*emulator, path, *arguments], **options)


def in_parallel(function: Callable[[T], R], items: Iterable[T]) -> list[R]:
    with ThreadPoolExecutor(host.JOBS) as pool:
        return list(pool.map(function, items))


def cached(name: str, key: object, make: Callable[[Path], object]) -> Path:
    """The file that `make` writes, made once for each key even by concurrent processes."""
    path = CACHE / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:20]}-{name}"
    if not path.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with open(f"{path}.lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not path.exists():
                partial = path.with_name(f"partial-{path.name}")
                make(partial)
                partial.rename(path)
    return path


def written(name: str, content: str) -> Path:
    """A source file with this text."""
    return cached(name, content, lambda path: path.write_text(content))


@cache
def compiler_version(cc: tuple[str, ...]) -> str:
    return call([*cc, "--version"]).stdout.decode().splitlines()[0]


def impl_flags(config: Config, impl: str) -> list[str]:
    """As a directory's Makefile has them, except that all sets share one build of common/."""
    flags = [f"-DAMXKEM_IMPL=AMXKEM_IMPL_{impl.upper()}", f"-DAMXKEM_PREFIX=AMXKEM_{impl.upper()}_"]
    flags += [f"-m{feature}" for feature in X86_FEATURES.get(impl, ())]
    if config.arch == "aarch64" and impl != "clean" and not host.IS_MAC:
        flags += [] if any(flag.startswith(("-march", "-mcpu")) for flag in config.flags) else [ARM_BASELINE]
    return flags + (["-DAMXKEM_AMX_NATIVE=1"] if impl == "amx" and config.amx_native else [])


def _relative(path: Path) -> str:
    return str(path.relative_to(ROOT)) if ROOT in path.parents else str(path)


def _precompiled(config: Config, flags: list[str], header: str) -> list[str]:
    """Flags that load an intrinsics header precompiled: parsing it takes longer than most files do."""
    flags = [flag for flag in flags if flag != HOOK]
    key = (compiler_version(config.cc), config.cc[1:], flags)
    stub = written("intrinsics.h", f"/* {key} */\n#include <{header}>\n")
    image = cached("intrinsics.pch", key, lambda out: call([*config.cc, *flags, "-x", "c-header", stub, "-o", out]))
    if "clang" in compiler_version(config.cc):
        return ["-include-pch", str(image)]
    if not os.path.lexists(f"{stub}.gch"):
        call(["ln", "-s", image, f"{stub}.gch"], check=False)  # another process may have won
    return ["-include", str(stub)]


def compile_file(
    config: Config, source: Path, impl: str, folders: Sequence[Path] = (), extra: Sequence[str] = ()
) -> Path:
    """One object. Tests and benchmarks may use POSIX and GNU C; the product is strict C99."""
    is_product = source.parent.parent == COMMON or ROOT / "crypto_kem" in source.parents
    folders = [*folders, *([] if is_product else [ROOT / "test/c", ROOT / "bench"])]
    texts = [text(path) for path in sorted(reach([source], impl, folders=folders, linked=False), key=_relative)]
    warnings = WARNINGS.split() if is_product else ["-Wall", "-Wextra", "-Wshadow", "-Wvla"]
    flags = ["-std=c99" if is_product else "-std=gnu11", *warnings, "-Werror", *config.flags, *impl_flags(config, impl)]
    if sum("ct_declassify" in content for content in texts) < 2 and is_product:
        flags = [flag for flag in flags if flag != HOOK]  # only ct.h names it: share the object with shipped builds
    paths = [*(f"-I{_relative(folder)}" for folder in (*folders, COMMON)), *extra, _relative(source)]
    header = "immintrin.h" if impl in X86_FEATURES else "arm_neon.h" if config.emulated and impl != "clean" else ""

    def make(out: Path) -> None:
        heavy = is_product and header and any(f"<{header}>" in content for content in texts)
        call([*config.cc, *flags, *(_precompiled(config, flags, header) if heavy else []), *paths, "-c", "-o", out])

    return cached(f"{source.stem}.o", (compiler_version(config.cc), config.cc[1:], flags, paths, texts), make)


def objects(config: Config, directory: Directory) -> list[Path]:
    """A directory's own objects, then those of common/ that it needs."""
    sources = [*directory.sources, *directory.common_sources]
    return in_parallel(lambda source: compile_file(config, source, directory.impl), sources)


def source_objects(
    config: Config, sources: Iterable[str | Path], impl: str, folders: Sequence[Path] = (), flags: Sequence[str] = ()
) -> list[Path]:
    """The objects of a program's sources, and of the parts of common/ that they include."""
    paths = [ROOT / source for source in sources]
    included = reach(paths, impl, folders=[*folders, ROOT / "test/c", ROOT / "bench"])
    common = sorted(path for path in included if path.suffix == ".c" and path.parent.parent == COMMON)
    own = [compile_file(config, path, impl, folders, flags) for path in paths if path not in common]
    return own + [compile_file(config, path, impl) for path in common]


def trap_objects() -> list[Path]:
    """The SIGILL handler, with a model of its own."""
    sources = sorted(path for path in reach([HARNESS / "amx_trap.c"], "clean", folders=[ROOT / "test/c"]))
    renamed = ["-UAMXKEM_PREFIX", "-DAMXKEM_PREFIX=AMXKEM_TRAP_"]
    return [compile_file(ARM_GCC, path, "clean", extra=renamed) for path in sources if path.suffix == ".c"]


def link(config: Config, name: str, inputs: Iterable[Path], flags: Sequence[str] = (), traps: bool = False) -> Path:
    """Adds weak defaults for the generator and the hook, and the AMX handler if `traps`."""
    every = [*inputs, compile_file(config, HARNESS / "defaults.c", "clean"), *(trap_objects() if traps else [])]
    options = [*config.flags, *(["-static"] if config.emulated else []), *dict.fromkeys(map(str, every)), *flags]
    key = (compiler_version(config.cc), config.cc[1:], options)
    return cached(name, key, lambda out: call([*config.cc, *options, "-o", out]))


def program(
    config: Config, sources: Sequence[str | Path], target: Directory | str = "clean", flags: Sequence[str] = (),
    link_flags: Sequence[str] = (),
) -> Path:  # fmt: skip
    """Sources, from the root, compiled inside a directory or as an implementation. `flags` apply to them alone."""
    impl, folders = (target, []) if isinstance(target, str) else (target.impl, [target.path])
    inputs = source_objects(config, sources, impl, folders, flags)
    inputs += [] if isinstance(target, str) else objects(config, target)
    return link(
        config, Path(sources[0]).stem, inputs, link_flags, config.emulated and config.amx_native and impl == "amx"
    )


def table_source(struct: str, array: str, directories: Sequence[Directory]) -> Path:
    """Defines `array`: pointers to each directory's NS(struct), then a null pointer."""
    names = [d.prefix + struct for d in directories]
    rows = "".join(f"&{name}, " for name in names)
    declarations = f"struct {struct};\nextern const struct {struct} {', '.join(names)};\n"
    return written(f"{array}.c", f"{declarations}const struct {struct} *const {array}[] = {{{rows}0}};\n")


def name_flags(directory: Directory) -> list[str]:
    return [f'-DSET_NAME="{directory.set.name}"', f'-DIMPL_NAME="{directory.impl}"']


def entry_object(config: Config, directory: Directory) -> Path:
    """A directory's `struct kem`."""
    defines = [f"-DFAMILY_{directory.family.upper()}", *name_flags(directory)]
    return compile_file(config, HARNESS / "kem_entry.c", directory.impl, [directory.path], defines)


def entry_objects(config: Config, directory: Directory) -> list[Path]:
    return [entry_object(config, directory), *objects(config, directory)]


def kem_program(
    config: Config, sources: Sequence[str | Path], directories: Sequence[Directory], flags: Sequence[str] = (),
    link_flags: Sequence[str] = (), impl: str = "clean",
) -> Path:  # fmt: skip
    """Sources, compiled as `impl`, that find the directories in `kems` (harness/kem.h)."""
    inputs = source_objects(config, [*sources, table_source("kem", "kems", directories)], impl, [], flags)
    inputs += [path for directory in directories for path in entry_objects(config, directory)]
    traps = config.emulated and config.amx_native and any(d.impl == "amx" for d in directories)
    return link(config, Path(sources[0]).stem, inputs, link_flags, traps)
