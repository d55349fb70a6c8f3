"""Times each set, operation and kernel of the implementations that run on this machine. It never times the model."""

from __future__ import annotations

import argparse
import csv
import platform
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tools import build, host, subjects
from tools.sets import IMPLEMENTATIONS, ROOT, Set, UnknownName, plain
from tools.tables import table
from tools.tree import Directory, select

SOURCES = ["bench/bench.c", "bench/task.c"]
PEER = "peer:"


class Timing(NamedTuple):
    set: str
    implementation: str
    kind: str
    name: str
    items: int
    q1: int
    median: int
    q3: int
    unit: str


class Ratio(NamedTuple):
    ours: Timing
    peer: Timing

    @property
    def value(self) -> float:
        return self.peer.median / self.ours.median


def runs_here(directory: Directory) -> bool:
    on_model = directory.impl == "amx" and not build.HOST.amx_native
    return build.HOST.builds(directory.impl) and host.cpu_runs(directory.impl) and not on_model


def peers_of(kem: Set, folder: Path | None) -> list[str | Path]:
    """Names and paths of the `<set>.<name>.so` in a folder, as arguments for the program."""
    files = (
        [p for p in sorted(folder.glob("*.*.so")) if plain(p.name.split(".")[0]) == plain(kem.name)] if folder else []
    )
    return [word for p in files for word in (PEER + "_".join(p.stem.split(".", 1)[1].split()), p.resolve())]


def program(config: build.Config, directories: Sequence[Directory]) -> Path:
    """Peers find the generator in the program."""
    for_macos = host.IS_MAC or config == build.MACOS
    return subjects.program(config, SOURCES, directories, ["-rdynamic", *([] if for_macos else ["-ldl"])])


def measure(directories: Sequence[Directory], peers: Path | None, milliseconds: float, scope: str) -> list[Timing]:
    """Builds everything first, so that no compiler runs beside a timing."""
    sets = list(dict.fromkeys(d.set for d in directories))
    programs = []
    for number, kem in enumerate(sets, 1):
        print(f"[{number}/{len(sets)}] building {kem.name}", file=sys.stderr, flush=True)
        programs.append(program(build.HOST, [d for d in directories if d.set == kem]))
    timings = []
    for number, (kem, path) in enumerate(zip(sets, programs) if milliseconds else (), 1):
        print(f"[{number}/{len(sets)}] timing {kem.name}", file=sys.stderr, flush=True)
        unit, *lines = build.call([path, milliseconds, scope, *peers_of(kem, peers)]).stdout.decode().splitlines()
        for impl, kind, name, items, q1, median, q3 in map(str.split, lines):
            timings.append(Timing(kem.name, impl, kind, name, int(items), int(q1), int(median), int(q3), unit))
    return timings


def ratios(timings: Sequence[Timing], impl: str) -> list[Ratio]:
    """Each of an implementation's operations with the fastest peer's."""
    found = []
    for ours in (t for t in timings if t.implementation == impl and t.kind == "operation"):
        peers = [t for t in timings if t.implementation.startswith(PEER) and (t.set, t.name) == (ours.set, ours.name)]
        found += [Ratio(ours, min(peers, key=lambda t: t.median))] if peers else []
    return found


def print_ratios(timings: Sequence[Timing]) -> None:
    for impl in IMPLEMENTATIONS:
        found = ratios(timings, impl)
        if found:
            rows = [
                (r.ours.set, r.ours.name, r.ours.median, r.peer.implementation, r.peer.median, r.value) for r in found
            ]
            print("\n" + table(["set", "operation", impl, "fastest peer", "its time", "ratio"], rows))
            values = [r.value for r in found]
            mean = statistics.geometric_mean(values)
            print(f"{impl}: geometric mean {mean:.2f}, least {min(values):.2f}, over {len(values)} operations")


def machine() -> str:
    return f"{host.cpu_name()}; {platform.system()} {platform.release()}; {build.compiler_version(build.HOST.cc)}"


def report_block(timings: Sequence[Timing]) -> str:
    """Medians alone, with the machine: short enough to paste."""
    columns = list(dict.fromkeys((t.implementation, t.kind == "paper") for t in timings))
    medians = {(t.set, t.name, t.implementation, t.kind == "paper"): t.median for t in timings}
    rows = [
        (*row, *(medians.get((*row, *column), "") for column in columns))
        for row in dict.fromkeys((t.set, t.name) for t in timings)
    ]
    head = ["set", "call", *("paper's kernel" if is_paper else impl for impl, is_paper in columns)]
    return f"amxkem benchmark, median {timings[0].unit} a call\n{machine()}\n\n{table(head, rows)}"


def write_csv(timings: Sequence[Timing], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([Timing._fields, *timings])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="implementations, and sets or parts of their names")
    parser.add_argument("--peers", type=Path, help="a folder of <set>.<name>.so files to time beside ours")
    parser.add_argument("--ms", type=float, default=40, help="time for each row; 0 only builds")
    parser.add_argument("--operations", action="store_true", help="only keypair, enc and dec")
    parser.add_argument("--csv", type=Path, default=ROOT / "build/bench.csv")
    options = parser.parse_args()
    options.peers = options.peers and options.peers.expanduser()
    try:
        directories = [d for d in select(options.words) if runs_here(d)]
        if not directories:
            sys.exit("none of those runs on this CPU; `make cost` gives modelled figures for amx and neon")
        if options.peers and not any(peers_of(d.set, options.peers) for d in directories):
            sys.exit(f"{options.peers} holds no <set>.<name>.so for those sets")
        timings = measure(directories, options.peers, options.ms, "operations" if options.operations else "all")
    except (UnknownName, build.CommandFailed) as error:
        sys.exit(str(error))
    if not timings:
        return
    write_csv(timings, options.csv)
    print(f"{timings[0].unit} a call on {machine()}\n")
    print(table(Timing._fields[:-1], (t[:-1] for t in timings)))
    print_ratios(timings)
    print(f"\nAs CSV: {options.csv}")
    if host.IS_MAC:
        print(f"\nTo report these figures, paste what follows.\n\n{report_block(timings)}")


if __name__ == "__main__":
    main()
