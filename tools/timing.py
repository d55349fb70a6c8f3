"""The papers' timing experiment (bench/timing.c), judged by two one-sided Welch tests and drawn as histograms."""

from __future__ import annotations

import argparse
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from scipy.stats import ttest_ind

from tools import build, host, subjects
from tools.bench import runs_here
from tools.build import Config
from tools.sets import ROOT, UnknownName
from tools.tree import SAMPLE_SETS, Directory, select

MARGIN = 0.01  # the means count as equal within this share of the time
ALPHA = 0.01
KEPT = 0.9  # the slowest tenth of the pooled samples is the system's noise

Classes = dict[str, list[int]]  # the ticks of two classes of input


class Verdict(NamedTuple):
    mean: float
    difference: float  # second class minus first, as a share of the mean
    p_value: float  # of the hypothesis that they differ by the margin or more

    @property
    def equivalent(self) -> bool:
        return self.p_value < ALPHA


def without_noise(classes: Classes) -> Classes:
    """One threshold for both, so that the cut favours neither."""
    pooled = sorted(ticks for samples in classes.values() for ticks in samples)
    limit = pooled[int(KEPT * len(pooled))]
    return {name: [ticks for ticks in samples if ticks <= limit] for name, samples in classes.items()}


def judge(first: Sequence[float], second: Sequence[float]) -> Verdict:
    """TOST: the difference of the means is above -margin and below +margin."""
    mean = statistics.fmean([*first, *second])
    margin = MARGIN * mean
    above = ttest_ind([t + margin for t in second], first, equal_var=False, alternative="greater")
    below = ttest_ind([t - margin for t in second], first, equal_var=False, alternative="less")
    return Verdict(mean, (statistics.fmean(second) - statistics.fmean(first)) / mean, max(above.pvalue, below.pvalue))


def program(config: Config, directory: Directory) -> Path:
    return subjects.program(config, ["bench/timing.c"], [directory])


def measure(config: Config, path: Path, samples: int) -> tuple[str, dict[str, Classes]]:
    """The clock's unit, and the experiments by name."""
    unit, *lines = build.run(config, path, samples).stdout.decode().splitlines()
    experiments: dict[str, Classes] = {}
    for name, kind, *ticks in map(str.split, lines):
        experiments.setdefault(name, {})[kind] = [int(count) for count in ticks]
    return unit, experiments


def draw(experiments: dict[str, Classes], title: str, path: Path) -> None:
    from matplotlib.figure import Figure  # slow to load

    figure = Figure(figsize=(7, 2 * len(experiments)), layout="constrained")
    figure.suptitle(title)
    for axes, (name, classes) in zip(figure.subplots(len(experiments), squeeze=False)[:, 0], experiments.items()):
        axes.hist(list(classes.values()), bins=50, histtype="step", density=True, label=list(classes))
        axes.set(title=name, yticks=[])
        axes.legend()
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="families, sets or implementations; default one set of each family")
    parser.add_argument("--samples", type=int, default=10_000, help="for each experiment")
    arguments = parser.parse_args()
    try:
        chosen = select(arguments.names or [kem.name for kem in SAMPLE_SETS])
    except UnknownName as error:
        sys.exit(str(error))
    directories = [d for d in chosen if runs_here(d) and (arguments.names or d.impl != "clean")]
    if not directories or arguments.samples < 100:
        sys.exit("nothing to time: it takes an implementation that this CPU runs itself, and 100 samples or more")
    print(f"{host.cpu_name()}; equivalent means within {MARGIN:.0%} at p < {ALPHA}")
    paths = build.in_parallel(lambda d: program(build.HOST, d), directories)  # first, to time in peace
    doubts = 0
    for directory, path in zip(directories, paths):
        unit, measured = measure(build.HOST, path, arguments.samples)
        experiments = {name: without_noise(classes) for name, classes in measured.items()}
        draw(experiments, f"{directory}, in {unit}", ROOT / f"build/timing/{directory}.png")
        for name, classes in experiments.items():
            verdict = judge(*classes.values())
            doubts += not verdict.equivalent
            figures = f"{verdict.mean:10.0f} {unit} {verdict.difference:+7.2%}  p = {verdict.p_value:<8.2g}"
            print(f"{directory!s:22} {name:22}", figures, "equivalent" if verdict.equivalent else "NOT SHOWN")
    print("histograms: build/timing/")
    if doubts:
        sys.exit(f"equivalence is not shown for {doubts}: a leak, or a busy machine. Repeat with more --samples.")


if __name__ == "__main__":
    main()
