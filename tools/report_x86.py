"""Rewrites the timed x86 tables and plot in the docs, from two runs of `make bench PEERS=...`."""

from __future__ import annotations

import argparse
import csv
import statistics
from pathlib import Path

from tools import plots
from tools.bench import PEER, Timing, ratios
from tools.report import PAGE
from tools.sets import ROOT
from tools.tables import fill, table

IMPLS = ("avx512", "avx2")


def read_csv(path: str) -> list[Timing]:
    try:
        with Path(path).open() as file:
            _, *rows = csv.reader(file)
        return [Timing(r[0], r[1], r[2], r[3], int(r[4]), int(r[5]), int(r[6]), int(r[7]), r[8]) for r in rows]
    except OSError as error:
        raise argparse.ArgumentTypeError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, IndexError, csv.Error) as error:
        raise argparse.ArgumentTypeError(f"{path} is not a CSV from `make bench`") from error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for impl in IMPLS:
        parser.add_argument(impl, type=read_csv, help=f"the CSV of {impl} beside its peers")
    options = parser.parse_args()
    found = {impl: ratios(getattr(options, impl), impl) for impl in IMPLS}
    values = {impl: {(r.ours.set, r.ours.name): r.value for r in found[impl]} for impl in IMPLS}
    if not values["avx2"] or list(values["avx2"]) != list(values["avx512"]):
        parser.error("both files must hold the same operations, each with a peer")

    means = [(f"`{impl}`", statistics.geometric_mean(v.values()), min(v.values())) for impl, v in values.items()]
    for page in (PAGE, ROOT / "README.md"):
        fill(page, "timed means", table(["implementation", "mean", "least"], means))
    rows = [
        [pair[0].ours.set, pair[0].ours.name]
        + [c for r in pair for c in (r.ours.median, r.peer.implementation.removeprefix(PEER), r.value)]
        for pair in zip(*found.values())
    ]
    head = ["set", "operation", *(c for impl in IMPLS for c in (f"`{impl}`", "fastest peer", "ratio"))]
    fill(PAGE, "timed operations", table(head, rows))
    plots.ratios_by_set("x86", "fastest peer's time \u00f7 ours (timed)", values)


if __name__ == "__main__":
    main()
