"""Builds and runs the checkers of test/c/trust/, for the tests and for the tools that tabulate their figures."""

from __future__ import annotations

import os
import re
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from tools import build, host
from tools.build import Config
from tools.sets import ROOT, X86_FEATURES
from tools.tree import Directory, reach

SOURCES = ROOT / "test/c/trust"
DERANDOMISED = ("keypair_derand", "enc_derand", "enc_4x_derand", "keypair_batch_derand")
KIB = 1024
WITH_DIT = "-Wl,--wrap=getauxval"  # for dit_hwcap.c


class Toy(NamedTuple):
    """The KEM of planted.c, built as an implementation, with one of its faults or none."""

    impl: str
    fault: str = ""


@dataclass
class Report:
    """What a checker printed. It is clean if it has no findings; a crash is one."""

    command: str
    errors: str  # its standard error
    findings: list[str] = field(default_factory=list)
    values: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # by label, then by function

    def numbers(self, label: str) -> dict[str, int]:
        return {function: int(values[0]) for function, values in self.values.get(label, {}).items()}

    def __str__(self) -> str:
        return "\n".join([*self.findings, self.command])


def llvm_tool(name: str) -> str:
    return next((tool for tool in (f"llvm-{name}-19", f"llvm-{name}") if shutil.which(tool)), f"llvm-{name}-19")


def _harness_config(config: Config) -> Config:
    """The checkers' own code is compiled once for each architecture, unless a tool instruments the whole program."""
    if config.emulated:
        return build.ARM_GCC
    instrumented = any(flag.startswith(("-fsanitize", "--coverage")) for flag in config.flags)
    plain = not instrumented and config is not build.MACOS
    return replace(build.HOST, amx_native=config.amx_native) if plain else config


def compile_source(config: Config, name: str, impl: str = "clean", flags: Sequence[str] = ()) -> Path:
    return build.compile_file(_harness_config(config), SOURCES / name, impl, extra=flags)


def _subject_objects(config: Config, subjects: Sequence[Directory] | Toy) -> list[Path]:
    if isinstance(subjects, Toy):
        sources = sorted(path for path in reach([SOURCES / "planted.c"], subjects.impl) if path.suffix == ".c")
        return [build.compile_file(config, source, subjects.impl) for source in sources]
    harness = _harness_config(config)
    units = [build.compile_file(harness, build.table_source("kem", "kems", subjects), "clean")]
    for d in subjects:
        units += [build.entry_object(harness, d), *build.objects(config, d)]
    return units


def program(config: Config, units: Sequence[Path], subjects: Sequence[Directory] | Toy, *flags: str) -> Path:
    """A checker's own objects, linked with directories or with the toy."""
    inputs = [*units, *(compile_source(config, name) for name in ("calls.c", "support.c"))]
    impls = [subjects.impl] if isinstance(subjects, Toy) else [directory.impl for directory in subjects]
    traps = config.emulated and config.amx_native and "amx" in impls
    # Fixed addresses can be named. Lazy binding would save registers deep in the stack, in the first run alone.
    binding = ["-no-pie", "-Wl,-z,now"] if _harness_config(config) == build.HOST and not host.IS_MAC else []
    inputs += _subject_objects(config, subjects)
    return build.link(
        _harness_config(config),
        "checker",
        inputs,
        [*binding, *flags, *(f for f in config.flags if f == "--coverage")],
        traps,
    )


def check_program(config: Config, subject: Directory | Toy, stepped: bool = False) -> Path:
    units = [compile_source(config, name) for name in ("check.c", "secrets.c", "misuse.c")]
    units.append(compile_source(config, "registers.c", subject.impl if subject.impl in X86_FEATURES else "clean"))
    tracer = ["-DTRUST_STEPPER"] if stepped else ["-DTRUST_QEMU"] if config.emulated else []
    tracer += ["-DTRUST_TRAPS"] if config.emulated and config.amx_native else []
    units += [compile_source(config, "divisions.c")] if config.emulated else []
    units.append(compile_source(config, "observe.c", "amx" if subject.impl == "amx" else "clean", tracer))
    units += [compile_source(config, name) for name in ("stepper.c", "x86_decode.c") if stepped]
    return program(config, units, subject if isinstance(subject, Toy) else [subject], *["-static"] * stepped)


def trace_plugin() -> Path:
    unit = build.compile_file(build.HOST, SOURCES / "trace_plugin.c", "clean", extra=["-fPIC"])
    return build.cached("trace.so", unit, lambda out: build.call([*build.HOST.cc, "-shared", unit, "-o", out]))


def _name_addresses(path: Path, text: str) -> str:
    def named(address: re.Match[str]) -> str:
        place = build.call([llvm_tool("symbolizer"), "--obj", path, address[1]]).stdout.decode().split()
        return " ".join([address[0], "in", *(word for word in place if not word.endswith(":0:0"))])

    return re.sub(r"\bat (0x\w+)", named, text, count=8) if shutil.which(llvm_tool("symbolizer")) else text


def run(
    config: Config, path: Path, *arguments: object, under: Sequence[object] = (), fault: str = "", given: str = ""
) -> Report:
    """Runs a checker `under` a tool, or under QEMU with those options."""
    emulator = ["qemu-aarch64", "-cpu", build.QEMU_CPU] if config.emulated else []
    command = [str(word) for word in (*emulator, *under, path, *arguments)]
    environment = {name: value for name, value in os.environ.items() if name != "PLANT"}
    done = build.call(command, check=False, input=given.encode(), env={**environment, "PLANT": fault})
    report, function = Report(shlex.join(command), done.stderr.decode(errors="replace")), ""
    for line in done.stdout.decode().splitlines():
        label, _, value = line.partition(" ")
        if label == "call":
            function = value
        elif label == "finding":
            report.findings.append(f"{function}: {value}")
        else:
            report.values.setdefault(label, {}).setdefault(function, []).append(value)
    if done.returncode:
        report.findings.append(f"{function}: exit status {done.returncode}\n{report.errors[:4000]}")
    report.findings = [_name_addresses(path, finding) for finding in report.findings[:20]]
    return report


def check(
    config: Config, subject: Directory | Toy, command: str, number: int, without: Sequence[str] = (), given: str = "",
    traced: bool = False,
) -> Report:  # fmt: skip
    """A command of check.c. A trace comes from QEMU's plugin or from the stepper; `taint` runs under valgrind."""
    path = check_program(config, subject, stepped=traced and not config.emulated)
    under: list[object] = ["-plugin", trace_plugin()] if traced and config.emulated else []
    if command == "taint":
        under = ["valgrind", "-q", "--error-exitcode=3", "--leak-check=no", "--read-inline-info=no", "--num-callers=2"]
    fault = subject.fault if isinstance(subject, Toy) else ""
    return run(config, path, command, number, *without, under=under, fault=fault, given=given)


def stack_limit(family: str, impl: str, function: str) -> int:
    """In optimised builds. musl gives a thread 128 KiB; macOS, which alone runs amx, 512 KiB."""
    if "_4x" in function or "_batch" in function:
        return 448 * KIB
    return 256 * KIB if (family, impl) == ("frodo", "amx") else 112 * KIB
