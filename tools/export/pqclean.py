"""The directories and common/'s folders, as they are, in a PQClean tree."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Sequence
from pathlib import Path

from tools.export.plan import ExportError, Plan, occupied
from tools.generate import expected_files, meta_yml
from tools.tree import COMMON, Directory, text

# META.yml is edited as text: that keeps its comments and layout, and needs no YAML library.
IMPLEMENTATIONS = re.compile(r"^implementations:[ \t]*(?:#.*)?\n((?:[ \t#-].*\n|\n)*)", re.MULTILINE)
MUST_AGREE = ("length-public-key", "length-secret-key", "length-ciphertext", "length-shared-secret", "nistkat-sha256")


def scalar(yaml: str, key: str, indent: str = "") -> str:
    match = re.search(rf"""^{indent}{key}:[ \t]*['"]?([\w.-]*)""", yaml, re.MULTILINE)
    return match[1].lower() if match else ""


def split_meta(meta: str, name: str) -> tuple[str, str, list[str], str]:
    """What comes before the list of implementations, its indent, its items, and what comes after."""
    match = IMPLEMENTATIONS.search(meta if meta.endswith("\n") else meta + "\n")
    first = re.search(r"^( *)- ", match[1], re.MULTILINE) if match else None
    if not match or not first:
        raise ExportError(f"{name} has no list of implementations that can be extended. Nothing was changed.")
    comments, *items = re.split(rf"^(?={first[1]}- )", match[1], flags=re.MULTILINE)
    return meta[: match.start(1)] + comments, first[1], items, meta[match.end() :]


def name_of(item: str) -> str:
    return scalar(item, "name", "[ -]+")


def merge_meta(theirs: str | None, ours: str, impls: Sequence[str], name: str) -> str:
    """Their META.yml, if any, with our entries for `impls` in place of any of the same name."""
    our_head, _, our_items, _ = split_meta(ours, name)
    added = [item for item in our_items if name_of(item) in impls]
    if theirs is None:
        return our_head + "".join(added)
    for key in MUST_AGREE:
        if scalar(theirs, key) != scalar(ours, key):
            raise ExportError(f"{name} describes another scheme: its {key} differs. Nothing was changed.")
    head, indent, items, tail = split_meta(theirs, name)
    kept = [item.rstrip("\n") + "\n" for item in items if name_of(item) not in impls]
    return head + "".join([*kept, *(textwrap.indent(textwrap.dedent(item), indent) for item in added)]) + tail


def is_taken(result: Plan, folder: str) -> bool:
    """Whether an implementation of that name is there, and is not from us."""
    if not occupied(result.dest / folder) or any(name.startswith(f"{folder}/") for name in result.record):
        return False
    sources = (path for path in (result.dest / folder).glob("*") if path.suffix not in (".o", ".a"))
    return not all(result.is_ours(f"{folder}/{path.name}") for path in sources)


def consistency_files(dest: Path, replaced: Sequence[Directory]) -> list[str]:
    """PQClean's lists of files that must equal those of another implementation, if they involve a replaced one."""
    gone = {(d.set.name, d.impl) for d in replaced}
    found = []
    for path in sorted(dest.glob("test/duplicate_consistency/*.yml")):
        sources = re.findall(r"scheme:\s*(\S+)\s+implementation:\s*(\S+)", path.read_text(encoding="utf-8"))
        if gone & {tuple(path.stem.rsplit("_", 1)), *sources}:
            found.append(path.relative_to(dest).as_posix())
    return found


def plan(directories: Sequence[Directory], dest: Path) -> Plan:
    result = Plan(dest)
    folders = {d: f"crypto_kem/{d.set.name}/{d.impl}" for d in directories}
    for path, content in expected_files().items():
        if f"crypto_kem/{path.parent.as_posix()}" in folders.values():
            result.files[f"crypto_kem/{path.as_posix()}"] = content
    result.files.update({f"common/{p.parent.name}/{p.name}": text(p) for p in sorted(COMMON.glob("*/*.[chS]"))})
    result.fallbacks.update({f"common/{path.name}": text(path) for path in COMMON.glob("randombytes.[ch]")})

    for kem in dict.fromkeys(d.set for d in directories):
        name = f"crypto_kem/{kem.name}/META.yml"
        theirs = (dest / name).read_text(encoding="utf-8") if (dest / name).is_file() else None
        impls = [d.impl for d in directories if d.set == kem]
        result.merged[name] = merge_meta(theirs, meta_yml(kem), impls, name)

    replaced = [d for d in directories if is_taken(result, folders[d])]
    result.in_the_way = [*(folders[d] for d in replaced), *consistency_files(dest, replaced)]
    return result
