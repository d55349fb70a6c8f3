"""The command behind `make supercop`, `make pqclean` and `make vendor`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from tools.export import pqclean, supercop, vendor
from tools.export.plan import ExportError
from tools.sets import IMPLEMENTATIONS, ROOT, UnknownName, find_set, plain
from tools.tree import DIRECTORIES, Directory, find_directory


def chosen(set_names: list[str], impl_names: list[str]) -> list[Directory]:
    """No name of a kind means all."""
    sets = [find_set(name) for name in set_names]
    impls = [plain(name) for name in impl_names]
    for impl in impls:
        if impl not in IMPLEMENTATIONS:
            raise UnknownName(f"unknown implementation '{impl}'. They are: " + ", ".join(IMPLEMENTATIONS))
    directories = [d for d in DIRECTORIES if (not sets or d.set in sets) and (not impls or d.impl in impls)]
    if not directories:
        raise UnknownName("none of those sets has any of those implementations")
    return directories


def export(options: argparse.Namespace) -> str:
    """Returns what to tell the user."""
    sets, impls, replace = options.sets.split(), options.impls.split(), options.replace == "1"
    if not options.dest:
        if options.form != "supercop":
            raise ExportError("name the folder to write to: DEST=<folder>")
        return f"wrote {supercop.write_tarball(chosen(sets, impls), Path.cwd()).name}"
    dest = Path(options.dest).expanduser()
    if dest.resolve() == ROOT:
        raise ExportError("DEST is this tree itself")
    if options.form == "vendor":
        if len(sets) != 1 or len(impls) != 1:
            raise ExportError("name one set and one implementation: SET=<set> IMPL=<implementation>")
        directory = find_directory(sets[0], impls[0])
        vendor.plan(directory, dest, options.namespace).carry_out(replace)
        return f"wrote {directory.set.name} ({directory.impl}) to {dest}: see README.md there"
    directories = chosen(sets, impls)
    plan = supercop.plan if options.form == "supercop" else pqclean.plan
    removed = plan(directories, dest).carry_out(replace)
    return "".join(f"removed {name}\n" for name in removed) + f"wrote {len(directories)} implementations to {dest}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("form", choices=("supercop", "pqclean", "vendor"))
    for name in ("dest", "sets", "impls", "namespace"):
        parser.add_argument(f"--{name}", default="")
    parser.add_argument("--replace", default="", choices=("", "0", "1"))
    options = parser.parse_args()
    try:
        print(export(options))
    except (ExportError, UnknownName, OSError) as error:
        sys.exit(f"make {options.form}: {error}")


if __name__ == "__main__":
    main()
