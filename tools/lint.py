"""astyle, ruff and mypy on the hand-written code; with --tidy, clang-tidy too."""

from __future__ import annotations

import argparse
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from tools import build, tidy
from tools.sets import ROOT

HAND_WRITTEN = ("bench", "common", "examples", "lib", "src", "test", "tools")


def files_in(paths: Sequence[Path], *suffixes: str) -> list[Path]:
    found = {file for path in paths for file in (path.rglob("*") if path.is_dir() else [path])}
    return sorted(file for file in found if file.suffix in suffixes)


def beside_python(name: str) -> str:
    """The virtual environment's pinned build, before any other."""
    return shutil.which(name, path=str(Path(sys.executable).parent)) or name


def output_if_failed(*command: object) -> str:
    done = build.call(command, check=False)
    return (done.stdout + done.stderr).decode() if done.returncode else ""


def astyle(files: Sequence[Path], fix: bool) -> str:
    command = [beside_python("astyle"), f"--options={ROOT / '.astylerc'}", "--formatted"]
    changed = build.call([*command, *([] if fix else ["--dry-run"]), *files]).stdout.decode()
    return "" if fix else changed.replace("Formatted ", "needs `make format`:")


def findings(paths: Sequence[Path], fix: bool, with_tidy: bool) -> Iterator[str]:
    c_files, python_files = files_in(paths, ".c", ".h"), files_in(paths, ".py")
    if c_files:
        yield astyle(c_files, fix)
    if python_files:
        yield output_if_failed(beside_python("ruff"), "format", *([] if fix else ["--diff"]), *python_files)
        yield output_if_failed(beside_python("ruff"), "check", *(["--fix"] if fix else []), *python_files)
    sources = [path for path in python_files if ROOT / "tools" in path.parents]
    if sources:
        yield output_if_failed(beside_python("mypy"), *sources)
    if with_tidy:
        yield from tidy.findings(c_files)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT / name for name in HAND_WRITTEN])
    parser.add_argument("--fix", action="store_true", help="reformat in place")
    parser.add_argument("--tidy", action="store_true")
    options = parser.parse_args()
    problems = [text for text in findings([p.resolve() for p in options.paths], options.fix, options.tidy) if text]
    if problems:
        sys.exit("\n".join(problems))
    print("lint: clean")


if __name__ == "__main__":
    main()
