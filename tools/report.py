"""Counts the modelled cost of everything, and rewrites its tables and plots in the docs."""

from __future__ import annotations

import csv
from collections.abc import Sequence

from tools import build, cost, plots
from tools.cost import OPERATIONS, Work
from tools.sets import ROOT, SETS, Set
from tools.tables import fill, table

PAGE = ROOT / "docs/performance.md"
IMPLS = ("amx", "neon")
GROUPS = {"ntru": "NTRU", "saber": "Saber", "aes": "FrodoKEM-AES", "shake": "FrodoKEM-SHAKE",
          "sntrup": "sntrup761", "mlkem": "ML-KEM"}  # fmt: skip

# The published kernels' instructions at the model's prices, by family and kernel, from the smallest set up.
PUBLISHED_CYCLES = {
    ("ntru", "product"): (2365, 3871, 5023, 3847),
    ("saber", "matvec"): (2228, 3734, 5046),
    ("aes", "as"): (78880, 187859, 344904),
    ("aes", "sa"): (55520, 130975, 244104),
    ("aes", "sa_4x"): (58880, 138137, 256704),
    ("aes", "sample"): (1320, 2013, 2772),
}


def group_of(kem: Set) -> str:
    return kem.scheme.variant if kem.family == "frodo" else kem.family


class Results:
    def __init__(self, works: Sequence[Work]) -> None:
        self.works = works
        self.by_key = {(w.directory.set, w.directory.impl, w.kind, w.name): w for w in works}

    def columns(self, key: tuple[Set, str, str, str], *fields: str) -> list[object]:
        """Blank where there is no such measurement."""
        work = self.by_key.get(key)
        return [getattr(work, field) if work else "" for field in fields]

    def groups(self) -> str:
        rows = []
        for group, title in GROUPS.items():
            row: list[object] = [title]
            for impl in IMPLS:
                works = [w for w in self.works if (group_of(w.directory.set), w.directory.impl) == (group, impl)]
                row += cost.summary(works) if works else ["", ""]
            rows.append(row)
        return table(["scheme", "`amx`, mean", "least", "`neon`, mean", "least"], rows)

    def operations(self, names: Sequence[str]) -> str:
        fields = ("score", "published", "ratio")
        rows = [
            [kem.name, name, *(c for impl in IMPLS for c in self.columns((kem, impl, "operation", name), *fields))]
            for kem in SETS
            for name in names
            if (kem, "neon", "operation", name) in self.by_key
        ]
        return table(["set", "operation", "`amx`", "published", "ratio", "`neon`", "published", "ratio"], rows)

    def kernels(self) -> str:
        rows = []
        for (group, name), figures in PUBLISHED_CYCLES.items():
            for kem, published in zip((s for s in SETS if group_of(s) == group), figures):
                ours = self.columns((kem, "amx", "kernel", name), "amx", "score")
                paper = self.columns((kem, "amx", "paper", name), "amx", "score")
                neon = self.columns((kem, "neon", "kernel", name), "score")
                rows.append([kem.name, name, ours[0], paper[0], published, ours[1], paper[1], *neon])
        head = ["set", "kernel", "cycles: ours", "paper's", "published", "score: ours", "paper's", "`neon`"]
        return table(head, rows)

    def ratios(self, impl: str) -> dict[tuple[str, str], float]:
        chosen = (w for w in self.works if w.directory.impl == impl and w.name in OPERATIONS)
        return {(w.directory.set.name, w.name): w.ratio for w in chosen if w.ratio}


def plot_lengths() -> None:
    program = build.program(build.on_model(build.HOST), ["bench/lengths.c"], "amx")
    rows = list(csv.DictReader(build.call([program]).stdout.decode().splitlines()))
    lengths = [int(row["length"]) for row in rows]
    labels = {"paper": "the paper's kernel", "karatsuba": "one level of Karatsuba on ours", "ours": "ours"}
    curves = {label: [float(row[column]) for row in rows] for column, label in labels.items()}
    curves["schoolbook floor, 16-bit"] = [4 * n * n / 1024 for n in lengths]  # 1,024 products in 4 cycles
    plots.cost_by_length(lengths, curves)


def main() -> None:
    results = Results(cost.measure_all([]))
    cost.print_works(results.works)
    for page in (PAGE, ROOT / "README.md"):
        fill(page, "modelled groups", results.groups())
    fill(PAGE, "modelled operations", results.operations(OPERATIONS))
    fill(PAGE, "modelled batches", results.operations(("enc_4x", "dec_4x", "keypair_batch")))
    fill(PAGE, "modelled kernels", results.kernels())
    plot_lengths()
    panels = {impl: results.ratios(impl) for impl in IMPLS}
    plots.ratios_by_set("modelled", "published code's score \u00f7 ours (modelled, not timed)", panels)
    print("rewrote the modelled figures in README.md and docs/performance.md")


if __name__ == "__main__":
    main()
