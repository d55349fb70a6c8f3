"""Fuzzes every implementation that this machine runs against `clean`, under ASan and UBSan (test/c/trust/fuzz.c)."""

from __future__ import annotations

import argparse
import re
import struct
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from tools import build, checkers, host
from tools.build import Config
from tools.checkers import Report, Toy
from tools.sets import FAMILIES, ROOT, Set, UnknownName
from tools.tree import DIRECTORIES, Directory, select

# Edge counters alone. Tracing comparisons is slow, and lets addresses, which vary, steer the fuzzer.
GUIDED = build.SANITIZED.plus("-fsanitize-coverage=inline-8bit-counters,pc-table")

PK, SK, CT, COINS = 0, 1, 2, 4
OVERWRITE, XOR, RANDOMISE = range(3)
# The inputs of each call, in the order of test/c/trust/calls.c.
BASIC_CALLS = ((), (PK,), (SK, CT), (COINS,))
MORE_CALLS = {"frodo": ((PK,), (SK, CT), (COINS,), (COINS,)), "sntrup": ((COINS,), (), (COINS,))}
FILLS = ((RANDOMISE, b"\1"), (OVERWRITE, b"\xff"), (OVERWRITE, b"\0"), (OVERWRITE, b"\xaa"), (OVERWRITE, b"\x00\x80"))


def edit(buffer: int, mode: int, pattern: bytes, offset: int = 0, length: int = 0) -> bytes:
    return struct.pack("<BBHHB", buffer, mode, offset, length, len(pattern)) + pattern


def seeds(family: str, fills: int) -> Iterator[bytes]:
    """Each call as it is, then with each input random or extreme, whole or in its first 256 bytes.

    The second kind keeps a key's hash and seed valid.
    """
    for number, inputs in enumerate((*BASIC_CALLS, *MORE_CALLS.get(family, ((COINS,),)))):
        yield bytes([number])
        for buffer in inputs:
            for mode, pattern in FILLS[:fills]:
                yield bytes([number]) + edit(buffer, mode, pattern)
                if buffer in (PK, SK) and family != "frodo":
                    yield bytes([number]) + edit(buffer, mode, pattern, length=256)


@cache
def lacking() -> str:
    """How to get libFuzzer, if it is missing. Apple's clang comes without it."""
    target = build.written("empty.c", "int LLVMFuzzerTestOneInput(const char *data, long size) { return 0; }\n")
    try:
        build.cached("probe", GUIDED.cc, lambda out: build.call([*GUIDED.cc, "-fsanitize=fuzzer", target, "-o", out]))
    except (FileNotFoundError, build.CommandFailed):
        return "needs libFuzzer: apt-get install clang-19 libclang-rt-19-dev, or brew install llvm and put it on PATH"
    return ""


def implementations(kem: Set) -> list[Directory]:
    """`clean` comes first."""
    return [d for d in DIRECTORIES if d.set == kem and build.HOST.builds(d.impl) and host.cpu_runs(d.impl)]


def fuzz(
    config: Config, subjects: Sequence[Directory] | Toy, folder: Path, inputs: Sequence[bytes], *options: str
) -> Report:
    """Runs libFuzzer on `folder`/corpus, with `inputs` added. An input that fails is saved in `folder`."""
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for number, data in enumerate(inputs):
        (corpus / f"seed-{number}").write_bytes(data)
    path = checkers.program(config, [checkers.compile_source(GUIDED, "fuzz.c")], subjects, "-fsanitize=fuzzer")
    fixed = ["-max_len=256", "-use_memmem=0", "-use_cmp=0", "-reload=0", "-timeout=0", f"-artifact_prefix={folder}/"]
    fault = subjects.fault if isinstance(subjects, Toy) else ""
    return checkers.run(config, path, *fixed, "-verbosity=0", "-print_final_stats=1", *options, corpus, fault=fault)


def executions(report: Report) -> int:
    count = re.search(r"number_of_executed_units: (\d+)", report.errors)
    return int(count[1]) if count else 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="families or sets; default all")
    parser.add_argument("--seconds", type=int, default=600, help="for each family, shared by its sets")
    arguments = parser.parse_args()
    if lacking():
        sys.exit(lacking())
    try:
        chosen = list(dict.fromkeys(d.set for d in select(arguments.names)))
    except UnknownName as error:
        sys.exit(str(error))
    for family in FAMILIES:
        sets = [kem for kem in chosen if kem.family == family]
        for kem in sets:
            limit = f"-max_total_time={max(1, arguments.seconds // len(sets))}"
            inputs = list(seeds(family, len(FILLS)))
            report = fuzz(GUIDED, implementations(kem), ROOT / "build/fuzz" / kem.name, inputs, limit)
            if report.findings:
                sys.exit(f"{kem.name}: {report}")
            names = ", ".join(d.impl for d in implementations(kem))
            print(f"{kem.name}: {executions(report)} inputs to {names}, no finding", flush=True)


if __name__ == "__main__":
    main()
