"""The plots of docs/performance.md, as SVG that is the same from run to run."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib
from matplotlib.figure import Figure

from tools.sets import ROOT

FOLDER = ROOT / "docs/plots"
MARKERS = {"keypair": "o", "enc": "^", "dec": "s"}


def save(figure: Any, name: str) -> None:
    with matplotlib.rc_context({"svg.hashsalt": name, "svg.fonttype": "none"}):
        figure.savefig(FOLDER / f"{name}.svg", metadata={"Date": None, "Creator": None})


def cost_by_length(lengths: Sequence[int], curves: Mapping[str, Sequence[float]]) -> None:
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for label, cycles in curves.items():
        axes.plot(lengths, cycles, label=label, linestyle=":" if "floor" in label else "-")
    axes.set(xlabel="n", ylabel="AMX model cycles", title="Product mod x\u207f \u2212 1 (modelled)", ylim=0)
    axes.grid(alpha=0.3)
    axes.legend()
    save(figure, "lengths")


def ratios_by_set(name: str, label: str, panels: Mapping[str, Mapping[tuple[str, str], float]]) -> None:
    """One panel for each implementation, with a ratio for each set and operation."""
    sets = list(dict.fromkeys(key[0] for ratios in reversed(list(panels.values())) for key in ratios))
    figure = Figure(figsize=(9, 5.5), layout="constrained")
    row = figure.subplots(1, len(panels), sharex=True, sharey=True, squeeze=False)[0]
    for axes, (impl, ratios) in zip(row, panels.items()):
        for operation, marker in MARKERS.items():
            points = [(value, sets.index(kem)) for (kem, op), value in ratios.items() if op == operation]
            axes.scatter(*zip(*points), marker=marker, label=operation, alpha=0.8)
        axes.axvline(1, color="black", linewidth=1)
        axes.set_xscale("log", base=2)
        axes.xaxis.set_major_formatter("{x:g}\u00d7")
        axes.set_yticks(range(len(sets)), sets)
        axes.set(title=impl, ylim=(len(sets) - 0.5, -0.5))
        axes.grid(alpha=0.3)
    row[-1].legend(loc="center right")
    figure.supxlabel(label)
    save(figure, name)
