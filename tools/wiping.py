"""What wiping costs: timed against a build without it where this CPU runs the code, and modelled for amx and neon."""

from __future__ import annotations

import argparse
import statistics
import sys
from pathlib import Path

from tools import bench, build, cost
from tools.sets import IMPLEMENTATIONS, ROOT, UnknownName
from tools.tables import table
from tools.tree import Directory, select, text

RENAMED = ["-UAMXKEM_PREFIX", "-DAMXKEM_PREFIX=unwiped_", "-DAMXKEM_VARIANT=unwiped_", "-Wno-missing-prototypes"]


def timing_program(directory: Directory) -> Path:
    """bench/bench.c with the directory twice: as shipped, and without its wiping."""
    config, impl = build.HOST.as_shipped(), directory.impl
    unwiped = [*RENAMED, "-include", str(build.written("unwiped.h", text(ROOT / "bench/unwiped.h")))]
    units = build.source_objects(config, bench.SOURCES, "clean") + build.entry_objects(config, directory)
    units.append(build.compile_file(config, ROOT / "bench/unwiped.c", impl, [directory.path]))
    for source in (*directory.sources, *directory.common_sources):
        units.append(build.compile_file(config, source, impl, extra=RENAMED if source.name == "ct.c" else unwiped))
    return build.link(config, "wiping", units)


def timed_shares(program: Path, milliseconds: float) -> list[float]:
    _, *lines = build.call([program, milliseconds, "operations"]).stdout.decode().splitlines()
    medians = {(words[0] == "unwiped", words[2]): int(words[5]) for words in map(str.split, lines)}
    return [1 - medians[True, name] / medians[False, name] for name in cost.OPERATIONS]


def modelled_shares(directory: Directory) -> list[float]:
    """An upper bound: ct_wipe, every memset, and all of the public function's own frame, which scrubs the stack."""

    def share(work: cost.Work) -> float:
        wiping = [name for name in work.simd_by_function if name.startswith(("ct_wipe", "__memset", "crypto_kem_"))]
        return sum(work.scalar_by_function[f] / 7 + work.simd_by_function[f] / 4 for f in wiping) / work.score

    return [share(work) for work in cost.measure(directory, cost.OPERATIONS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="families, sets or implementations; default all but clean")
    parser.add_argument("--ms", type=float, default=40, help="time for each operation; 0 only builds")
    options = parser.parse_args()
    try:
        directories = [d for d in select(options.names) if d.impl != "clean" or "clean" in options.names]
    except UnknownName as error:
        sys.exit(str(error))
    timed = [d for d in directories if bench.runs_here(d)]
    programs = build.in_parallel(timing_program, timed)
    if not options.ms:
        return
    shares = {d: timed_shares(program, options.ms) for d, program in zip(timed, programs)}
    modelled = [
        d for d in directories if d not in timed and d.impl in ("amx", "neon") and not build.ARM_CLANG.missing()
    ]
    shares.update(zip(modelled, build.in_parallel(modelled_shares, modelled)))
    rows = [(d.set.name, d.impl, *(f"{share:.1%}" for share in shares[d])) for d in directories if d in shares]
    print(table(["set", "impl", *cost.OPERATIONS], rows))
    for impl in IMPLEMENTATIONS:
        own = [share for d in shares if d.impl == impl for share in shares[d]]
        if own:
            how = "timed" if any(d.impl == impl for d in timed) else "modelled"
            print(f"{impl}: median {statistics.median(own):.1%}, most {max(own):.1%} of an operation ({how})")


if __name__ == "__main__":
    main()
