"""Links directories, with their kernels, into a measuring program; see bench/subject.h."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from tools import build
from tools.sets import ROOT
from tools.tree import Directory


def kernel_sources(directory: Directory) -> dict[str, Path]:
    """The files that hold its kernel tables, by the macro that announces each."""
    folder = ROOT / "bench/kernels"
    files = {"HAS_OWN_KERNELS": folder / f"{directory.family}.c"}
    if directory.impl == "amx":
        files["HAS_PAPER_KERNELS"] = folder / f"{directory.family}_amx.c"
    return {macro: path for macro, path in files.items() if path.exists()}


def program(
    config: build.Config, sources: Sequence[str], directories: Sequence[Directory], link_flags: Sequence[str] = ()
) -> Path:
    """Built as shipped: with the Makefiles' flags and no declassification hook."""
    config = config.as_shipped()
    table = build.table_source("subject", "subjects", directories)
    inputs = build.source_objects(config, [*sources, table], "clean")
    for d in directories:
        kernels = kernel_sources(d)
        inputs += build.source_objects(config, kernels.values(), d.impl, [d.path])
        inputs += [build.compile_file(config, ROOT / "bench/subject.c", d.impl, [d.path], [f"-D{m}" for m in kernels])]
        inputs += build.entry_objects(config, d)
    return build.link(config, Path(sources[0]).stem, inputs, link_flags, traps=config.emulated)
