"""The directories of crypto_kem/, and which files each is made of."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tools.sets import FAMILIES, IMPLEMENTATIONS, ROOT, SETS, Set, UnknownName, find_set, plain

COMMON = ROOT / "common"
INCLUDE = re.compile(r'^\s*#\s*include\s+(?:"([^"]+)"|FORM\((\w+)\))', re.MULTILINE)
# What FORM() can name in an implementation; see common/base/target.h.
FORMS = {"amx": ("neon", "portable"), "neon": ("neon",)}


@dataclass(frozen=True)
class Directory:
    set: Set
    impl: str

    def __str__(self) -> str:
        return f"{self.set.name}_{self.impl}"

    @property
    def family(self) -> str:
        return self.set.family

    @property
    def path(self) -> Path:
        return ROOT / "crypto_kem" / self.set.name / self.impl

    @property
    def prefix(self) -> str:
        return f"PQCLEAN_{plain(self.set.name)}_{self.impl}_".upper()

    @property
    def sources(self) -> list[Path]:
        """Its own generated .c files."""
        return [self.path / name for name in origins(self) if name.endswith(".c")]

    @property
    def common_files(self) -> list[Path]:
        """The headers and .c files of common/'s folders that it needs."""
        found = reach([p for p in origins(self).values() if p.suffix == ".c"], self.impl, layered(self))
        found |= reach([COMMON / "base/names.h"], self.impl)  # for params.h
        return sorted(path for path in found if path.parent.parent == COMMON)

    @property
    def common_sources(self) -> list[Path]:
        return [path for path in self.common_files if path.suffix == ".c"]


@cache
def layers(family: str) -> dict[str, list[str]]:
    """For each implementation of a family, the folders laid over src/<family>/, in order."""
    manifest = ROOT / "src" / family / "family.json"
    table: dict[str, list[str]] = json.loads(manifest.read_text()) if manifest.exists() else {}
    return table


@cache
def layered(directory: Directory) -> dict[str, Path]:
    """Every hand-written file that a directory could use, by name. A later layer wins."""
    top = ROOT / "src" / directory.family
    names = [layer.format(variant=directory.set.scheme.variant) for layer in layers(directory.family)[directory.impl]]
    return {path.name: path for name in ["", *names] for path in sorted((top / name).glob("*.[ch]"))}


@cache
def origins(directory: Directory) -> dict[str, Path]:
    """The files that a directory does use: each .c file, and the headers that they reach."""
    files = layered(directory)
    used = reach([path for path in files.values() if path.suffix == ".c"], directory.impl, files)
    return {name: path for name, path in sorted(files.items()) if path in used}


@cache
def text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


@cache
def included_names(path: Path, impl: str) -> list[str]:
    """What a file includes in quotes, whatever #if may surround it."""
    names = []
    for quoted, stem in INCLUDE.findall(text(path)):
        names += [quoted] if quoted else [f"{stem}_{form}.h" for form in FORMS.get(impl, ("portable",))]
    return names


def reach(
    start: Iterable[Path], impl: str, local: Mapping[str, Path] | None = None, folders: Iterable[Path] = (),
    linked: bool = True,
) -> set[Path]:  # fmt: skip
    """`start` and all that it includes: from `local`, beside the includer, in `folders` or in common/.

    With `linked`, a header in a folder of common/ brings the .c file of its name.
    """
    search = [*folders, COMMON]
    found: set[Path] = set()
    pending = list(start)
    while pending:
        path = pending.pop()
        if path in found:
            continue
        found.add(path)
        if linked and path.parent.parent == COMMON and path.with_suffix(".c").exists():
            pending.append(path.with_suffix(".c"))
        for name in included_names(path, impl):
            if local and name in local:
                pending.append(local[name])
            else:
                pending += [(f / name).resolve() for f in (path.parent, *search) if (f / name).exists()][:1]
    return found


DIRECTORIES = tuple(Directory(s, impl) for s in SETS for impl in IMPLEMENTATIONS if impl in layers(s.family))

# The smallest set of each family, which stands for it in the costly checks.
SAMPLE_SETS = tuple(next(s for s in SETS if s.family == family) for family in FAMILIES)


def find_directory(set_name: str, impl: str) -> Directory:
    """Takes names in any letter case, with or without hyphens."""
    wanted = find_set(set_name)
    offered = [d for d in DIRECTORIES if d.set == wanted]
    for directory in offered:
        if directory.impl == plain(impl):
            return directory
    raise UnknownName(f"{wanted.name} has no implementation '{impl}'. It has: " + ", ".join(d.impl for d in offered))


def select(words: Iterable[str]) -> list[Directory]:
    """Directories by words: implementations, and sets or parts of their names. No word of a kind means all."""
    keys = [plain(word) for word in words]
    impls = [key for key in keys if key in IMPLEMENTATIONS] or list(IMPLEMENTATIONS)
    chosen: list[Set] = []
    for key in (key for key in keys if key not in IMPLEMENTATIONS):
        by_family = [s for s in SETS if s.family == key]
        chosen += by_family or [s for s in SETS if key in plain(s.name)] or [find_set(key)]
    return [d for d in DIRECTORIES if d.impl in impls and d.set in (chosen or SETS)]
