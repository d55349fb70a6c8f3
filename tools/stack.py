"""Prints the peak stack of each set and function in KiB, as a Markdown table. amx and neon run under QEMU."""

from __future__ import annotations

import argparse
import math
import sys

from tools import build, checkers, host
from tools.sets import IMPLEMENTATIONS, UnknownName
from tools.tree import Directory, select

BASIC = ("keypair", "enc", "dec")


def peaks(directory: Directory) -> dict[str, int]:
    """Each function counts together with its _derand form. Empty if this machine cannot run the directory."""
    config = build.ARM_CLANG if directory.impl in ("amx", "neon") else build.HOST
    if config.missing() or not (config.emulated or (config.builds(directory.impl) and host.cpu_runs(directory.impl))):
        return {}
    report = checkers.check(config, directory, "runs", 1)
    if report.findings:
        sys.exit(f"{directory}: {report}")
    found: dict[str, int] = {}
    for function, peak in report.numbers("stack").items():
        name = function.removesuffix("_derand")
        found[name] = max(peak, found.get(name, 0))
    return found


def cell(found: dict[str, int]) -> str:
    def joined(names: list[str]) -> str:
        return " / ".join(str(math.ceil(found[name] / checkers.KIB)) for name in names)

    batched = [name for name in found if name not in BASIC]
    return (joined(list(BASIC)) if found else "") + (f" ({joined(batched)})" if batched else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="families, sets or implementations; default all")
    try:
        directories = select(parser.parse_args().names)
    except UnknownName as error:
        sys.exit(str(error))
    table = dict(zip(directories, build.in_parallel(peaks, directories)))
    impls = [impl for impl in IMPLEMENTATIONS if any(d.impl == impl for d in directories)]
    print("keypair / enc / dec; in brackets, enc_4x / dec_4x or keypair_batch.\n")
    print(f"| set | {' | '.join(impls)} |\n|{'---|' * (len(impls) + 1)}")
    for kem in dict.fromkeys(d.set for d in directories):
        print(f"| {kem.name} | {' | '.join(cell(table.get(Directory(kem, impl), {})) for impl in impls)} |")


if __name__ == "__main__":
    main()
