"""Writing into a tree that is someone else's: every clash is found before the first byte changes."""

from __future__ import annotations

import hashlib
import shutil
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath

# The SHA-256 and name of each file that an export wrote. Only those, unedited, are ours to overwrite.
RECORD = ".amxkem-export"


class ExportError(Exception):
    """Its message is for the user."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def occupied(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


@dataclass
class Plan:
    """What an export would do. Names are relative to `dest`."""

    dest: Path
    files: dict[str, str] = field(default_factory=dict)
    fallbacks: dict[str, str] = field(default_factory=dict)  # written only where there is no such file
    merged: dict[str, str] = field(default_factory=dict)  # new texts that keep what the old ones said
    in_the_way: list[str] = field(default_factory=list)  # foreign files and folders that would have to go
    optional: tuple[str, ...] = ()  # files that stay away once the user has deleted them

    @cached_property
    def record(self) -> dict[str, str]:
        path = self.dest / RECORD
        lines = path.read_text(encoding="utf-8", errors="replace").splitlines() if path.is_file() else []
        return {name: checksum for checksum, _, name in (line.partition("  ") for line in lines)}

    def is_ours(self, name: str) -> bool:
        """Whether a file is as an export left it, or already what this one would write."""
        path = self.dest / name
        if path.is_symlink() or not path.is_file():
            return False
        content = path.read_bytes()
        return self.record.get(name) == digest(content) or (name in self.files and self.files[name].encode() == content)

    def clashes(self) -> list[str]:
        foreign = [name for name in self.files if occupied(self.dest / name) and not self.is_ours(name)]
        folders = tuple(f"{name}/" for name in self.in_the_way)
        return sorted([*self.in_the_way, *(name for name in foreign if not name.startswith(folders))])

    def leftovers(self) -> list[str]:
        """What an earlier export wrote into these folders and this one does not: `cc *.c` would pick it up."""
        folders = {PurePosixPath(name).parent for name in self.files}
        unwanted = (name for name in self.record if name not in self.files)
        return [name for name in unwanted if PurePosixPath(name).parent in folders and self.is_ours(name)]

    def _check_folders(self) -> None:
        folders = {folder for name in [*self.files, *self.merged] for folder in (self.dest / name).parents}
        for folder in sorted(folders):
            if occupied(folder) and not folder.is_dir():
                raise ExportError(f"{folder} is not a folder. Nothing was changed.")

    def carry_out(self, replace: bool) -> list[str]:
        """Returns what it removed or overwrote that was not ours."""
        self._check_folders()
        clashes, leftovers = self.clashes(), self.leftovers()
        if clashes and not replace:
            listing = "".join(f"\n  {name}" for name in clashes)
            raise ExportError(
                f"in {self.dest}, these were not written by an export, or were edited since:{listing}\n"
                "Nothing was changed. REPLACE=1 replaces them."
            )
        deleted = {name for name in self.optional if name in self.record and not occupied(self.dest / name)}
        wanted = {name: content for name, content in self.files.items() if replace or name not in deleted}
        for name in [*clashes, *leftovers]:
            remove(self.dest / name)
        record = {name: checksum for name, checksum in self.record.items() if name not in leftovers}
        record.update({name: digest(content.encode()) for name, content in self.files.items()})
        lines = "".join(f"{checksum}  {name}\n" for name, checksum in sorted(record.items()))
        absent = {name: content for name, content in self.fallbacks.items() if not occupied(self.dest / name)}
        for name, content in {**wanted, **absent, **self.merged, RECORD: lines}.items():
            path = self.dest / name
            if not path.is_file() or path.read_bytes() != content.encode():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.encode())
        return clashes
