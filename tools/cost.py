"""Modelled cost of the amx and neon code: AMX model cycles + SIMD instructions / 4 + scalar instructions / 7."""

from __future__ import annotations

import argparse
import csv
import re
import statistics
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from subprocess import CompletedProcess

from tools import build, subjects
from tools.sets import ROOT, UnknownName
from tools.tables import table
from tools.tree import Directory, select

OPERATIONS = ("keypair", "enc", "dec")
# What must run before an operation, to make its input.
NEEDS = {"enc": ["keypair"], "dec": ["keypair", "enc"], "enc_4x": ["keypair"], "dec_4x": ["keypair", "enc_4x"]}


@dataclass(frozen=True)
class Work:
    directory: Directory
    kind: str  # operation, kernel or paper
    name: str
    items: int
    amx: int
    scalar_by_function: Counter[str]
    simd_by_function: Counter[str]

    @property
    def scalar(self) -> int:
        return sum(self.scalar_by_function.values())

    @property
    def simd(self) -> int:
        return sum(self.simd_by_function.values())

    @property
    def score(self) -> int:
        """For one key or ciphertext."""
        return round((self.amx + self.simd / 4 + self.scalar / 7) / self.items)

    @property
    def published(self) -> int | None:
        """The published code's score for the single operation."""
        key = (self.directory.impl, self.directory.set.name, self.name.split("_")[0])
        return baselines().get(key) if self.kind == "operation" else None

    @property
    def ratio(self) -> float | None:
        return self.published / self.score if self.published else None


@cache
def baselines() -> dict[tuple[str, str, str], int]:
    with (ROOT / "bench/baselines.tsv").open() as file:
        return {(r["impl"], r["set"], r["operation"]): int(r["score"]) for r in csv.DictReader(file, delimiter="\t")}


def plugin() -> Path:
    code = build.compile_file(build.HOST.plus("-fPIC"), ROOT / "bench/cost_plugin.c", "clean")
    return build.cached("cost.so", code, lambda out: build.call([*build.HOST.cc, "-shared", code, "-o", out]))


def run_counted(program: Path, *arguments: str) -> CompletedProcess[bytes]:
    return build.call(["qemu-aarch64", "-cpu", build.QEMU_CPU, "-plugin", plugin(), program, *arguments])


def measure(directory: Directory, only: Sequence[str] = ()) -> list[Work]:
    """Counts are exact, so they are cached with the program."""
    program = subjects.program(build.ARM_CLANG, ["bench/cost.c", "bench/task.c"], [directory])

    only = [*only, *(need for name in only for need in NEEDS.get(name, ()))]

    def count(out: Path) -> None:
        done = run_counted(program, *only)
        out.write_bytes(done.stdout + b"--\n" + done.stderr)

    tasks, *sections = build.cached("cost.txt", (program, plugin(), only), count).read_text().split("--\n")
    results = []
    for task, section in zip(tasks.splitlines(), sections):
        kind, name, items, quarters = task.split()
        work = Work(directory, kind, name, int(items), int(quarters) // 4, Counter(), Counter())
        for scalar, simd, symbol in map(str.split, section.splitlines()):
            function = re.sub(r"^(PQCLEAN_[A-Z0-9]+|AMXKEM)_[A-Z]+_", "", symbol)
            work.scalar_by_function[function] += int(scalar)
            work.simd_by_function[function] += int(simd)
        results.append(work)
    return results


def profile(work: Work) -> str:
    """The functions that hold at least half a percent of the score."""
    parts = {f: work.scalar_by_function[f] / 7 + simd / 4 for f, simd in work.simd_by_function.items()}
    parts["(AMX)"] = work.amx
    total = sum(parts.values())
    rows = [
        (f, work.scalar_by_function[f], work.simd_by_function[f], round(part), round(100 * part / total))
        for f, part in sorted(parts.items(), key=lambda item: -item[1])
        if part >= total / 200
    ]
    return table([f"{work.directory} {work.name}", "scalar", "simd", "score", "%"], rows)


def summary(works: Iterable[Work]) -> tuple[float, float]:
    """The geometric mean and the least of the single operations' ratios."""
    ratios = [work.ratio for work in works if work.ratio and work.name in OPERATIONS]
    return statistics.geometric_mean(ratios), min(ratios)


def measure_all(words: Sequence[str], only: Sequence[str] = ()) -> list[Work]:
    missing = build.ARM_CLANG.missing()
    if missing:
        sys.exit(f"needs: {build.install_hint(missing)}")
    directories = [d for d in select(words) if d.impl in ("amx", "neon")]
    if not directories:
        sys.exit("only amx and neon have a modelled cost; `make bench` times what runs here")

    def with_progress(directory: Directory) -> list[Work]:
        print(f"counting {directory}", file=sys.stderr, flush=True)
        return measure(directory, only)

    return [work for works in build.in_parallel(with_progress, directories) for work in works]


def print_works(works: Sequence[Work]) -> None:
    rows = [
        (w.directory.set.name, w.directory.impl, w.kind, w.name, w.scalar, w.simd, w.amx, w.score,
         w.published or "", w.ratio or "")
        for w in works
    ]  # fmt: skip
    print(table(["set", "impl", "kind", "name", "scalar", "simd", "amx", "score", "published", "ratio"], rows))
    for impl in sorted({w.directory.impl for w in works if w.name in OPERATIONS}):
        mean, least = summary(w for w in works if w.directory.impl == impl)
        print(f"{impl}: geometric mean {mean:.2f}, least {least:.2f} (modelled; a batch's score is for one item)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="implementations, and sets or parts of their names")
    parser.add_argument("--profile", action="store_true", help="show each operation's score by function")
    parser.add_argument("--only", nargs="+", default=[], help="kinds (operation, kernel, paper) or names")
    options = parser.parse_args()
    try:
        works = measure_all(options.words, options.only)
    except (UnknownName, build.CommandFailed) as error:
        sys.exit(str(error))
    if options.profile:
        print(*(profile(work) for work in works if work.kind == "operation"), sep="\n\n", end="\n\n")
    print_works(works)


if __name__ == "__main__":
    main()
