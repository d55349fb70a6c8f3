"""Line coverage of src/ and common/ by the public functions alone, with good inputs and a failing generator.

gcc and gcov count the lines, on the host and under QEMU. Files that no KEM links, such as the DRBG, are not counted.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tools import build, checkers, host
from tools.build import Config
from tools.sets import ROOT, UnknownName
from tools.tree import COMMON, Directory, origins, select

COUNTING = ("-O1", "--coverage")
HOST_GCC = replace(build.HOST, cc=("gcc",)).plus(*COUNTING)
ARM_GCC = replace(build.ARM_GCC, amx_native=False).plus(*COUNTING)

Lines = dict[Path, dict[int, bool]]  # whether each line of a hand-written file ran


def configs(directory: Directory) -> list[Config]:
    on_host = HOST_GCC.builds(directory.impl) and host.cpu_runs(directory.impl)
    return [HOST_GCC] * on_host + [ARM_GCC] * (directory.impl in ("amx", "neon"))


def counted_lines(config: Config, directory: Directory) -> Iterator[tuple[Path, int, bool]]:
    path = checkers.check_program(config, directory)
    with tempfile.TemporaryDirectory() as scratch:
        environment = {**os.environ, "GCOV_PREFIX": scratch, "GCOV_PREFIX_STRIP": "99"}
        for command in ("buffers", "generator"):
            build.run(config, path, command, 1, env=environment)
        counts = sorted(Path(scratch).glob("*.gcda"))
        for count in counts:
            shutil.copy(build.CACHE / count.with_suffix(".gcno").name, scratch)
        listing = build.call([config.cc[0].replace("gcc", "gcov"), "--json-format", "--stdout", *counts]).stdout
    for unit in listing.splitlines():
        for file in json.loads(unit)["files"]:
            source, added = (ROOT / file["file"]).resolve(), 0
            if source.parent == directory.path and source.name in origins(directory):
                source, added = origins(directory)[source.name], 1 + (source.suffix == ".c")  # see copy_of
            elif COMMON not in source.parents:
                continue
            yield from ((source, line["line_number"] - added, line["count"] > 0) for line in file["lines"])


def summary(name: object, files: list[dict[int, bool]]) -> str:
    ran, total = sum(sum(lines.values()) for lines in files), sum(map(len, files))
    return f"{name}: {ran} of {total} lines, {100 * ran / total:.1f}%"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="families, sets or implementations; default all but FrodoKEM-1344")
    names = parser.parse_args().names
    try:
        directories = [d for d in select(names) if names or "1344" not in d.set.name]
    except UnknownName as error:
        sys.exit(str(error))
    jobs = [(config, d) for d in directories for config in configs(d)]
    missing = [name for config, _ in jobs for name in config.missing()]
    if missing:
        sys.exit(f"needs: {build.install_hint(missing)}")
    table: Lines = defaultdict(lambda: defaultdict(bool))
    for found in build.in_parallel(lambda job: list(counted_lines(*job)), jobs):
        for source, number, ran in found:
            table[source][number] |= ran
    for source, lines in sorted(table.items()):
        missed = sorted(number for number, ran in lines.items() if not ran)
        if missed:
            print(f"{summary(source.relative_to(ROOT), [lines])}; not run: {' '.join(map(str, missed))}")
    for top in ("src", "common"):
        print(summary(f"{top}/", [lines for source, lines in table.items() if ROOT / top in source.parents]))


if __name__ == "__main__":
    main()
