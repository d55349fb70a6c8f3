"""clang-tidy on every hand-written C file, in few runs: a file is read only in builds that show something new.

A program in test/ or bench/ that needs more than its family's first directory says so in a comment:
`tidy: <set or -> <implementation> [flags]`.
"""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tools import build
from tools.sets import ARM_WITH_SHA3, FAMILIES, IMPLEMENTATIONS, ROOT
from tools.tree import COMMON, DIRECTORIES, Directory, find_directory, layered, origins, reach, text

TIDY = next((name for name in ("clang-tidy-19", "clang-tidy") if shutil.which(name)), "clang-tidy-19")
HINT = re.compile(r"tidy: (\S+) (\w+)((?: -\S+)*)")
PROGRAM_FOLDERS = (ROOT / "test/c", ROOT / "bench", ROOT / "lib")
# The path-sensitive analyser would spend minutes in unrolled kernels; this bounds its search in each function.
ANALYSER_BUDGET = ("-Xclang", "-analyzer-config", "-Xclang", "max-nodes=3000")


class Job(NamedTuple):
    source: Path
    impl: str
    shows: frozenset[Path]  # the hand-written files that this run reads
    folders: tuple[Path, ...] = ()
    flags: tuple[str, ...] = ()


def scheme_jobs() -> Iterator[Job]:
    """src/ is read through the generated copies, where params.h is."""
    for d in DIRECTORIES:
        for source in d.sources:
            shows = reach([origins(d)[source.name]], d.impl, layered(d), linked=False)
            yield Job(source, d.impl, frozenset(shows))
            if d.impl == "amx" and any(path.name.endswith("_neon.h") for path in shows):
                yield Job(source, "amx", frozenset(shows), flags=("-DAMXKEM_AMX_NATIVE=1",))


def common_jobs() -> Iterator[Job]:
    for source in sorted(COMMON.rglob("*.c")):
        shows = frozenset(reach([source], "clean", linked=False))
        by_backend = any(re.search("AMXKEM_(NEON|AVX)", text(p)) for p in shows if p.parent.name not in ("base", "ct"))
        for impl in ("clean", "neon", "avx2", "avx512") if by_backend or source.parent.name == "ct" else ("clean",):
            yield Job(source, impl, shows)


def home_of(source: Path) -> tuple[Directory | None, str, tuple[str, ...]]:
    """The directory, implementation and flags to read a program in: by its hint, else by its path."""
    hint = HINT.search(text(source))
    if hint:
        return None if hint[1] == "-" else find_directory(hint[1], hint[2]), hint[2], tuple(hint[3].split())
    words = re.split(r"\W|_", source.relative_to(ROOT).as_posix())
    impl = next((word for word in words if word in IMPLEMENTATIONS), "clean")
    family = next((word for word in words if word in FAMILIES), FAMILIES[0])
    return next((d for d in DIRECTORIES if (d.family, d.impl) == (family, impl)), None), impl, ()


def program_job(source: Path) -> Job:
    directory, impl, flags = home_of(source)
    shows = frozenset(reach([source], impl, folders=PROGRAM_FOLDERS, linked=False))
    return Job(source, impl, shows, (*([directory.path] if directory else []), *PROGRAM_FOLDERS), flags)


def jobs_for(files: Sequence[Path]) -> list[Job]:
    programs = [path for path in files if path.suffix == ".c" and not {COMMON, ROOT / "src"} & set(path.parents)]
    seen: set[tuple[Path, str, tuple[str, ...]]] = set()
    chosen = []
    for job in scheme_jobs():
        fresh = {(path, "", job.flags) for path in job.shows if path in files} - seen
        seen |= fresh
        chosen += [job] if fresh else []
    chosen += [job for job in common_jobs() if any(p in files and p.parent == job.source.parent for p in job.shows)]
    return chosen + [program_job(path) for path in programs]


def run(job: Job) -> str:
    on_arm = job.impl == "neon" or "-DAMXKEM_AMX_NATIVE=1" in job.flags
    target = ["--target=aarch64-linux-gnu", ARM_WITH_SHA3] if on_arm else []
    flags = ["-std=gnu11", *build.impl_flags(build.on_model(build.HOST), job.impl), *target, *job.flags]
    includes = [f"-I{folder}" for folder in (*job.folders, COMMON)]
    done = build.call([TIDY, "--quiet", job.source, "--", *flags, *includes, *ANALYSER_BUDGET], check=False)
    return (done.stdout or done.stderr).decode() if done.returncode else ""


def findings(files: Sequence[Path]) -> list[str]:
    if not shutil.which(TIDY):
        return [f"needs: {build.install_hint([TIDY])}"]
    return build.in_parallel(run, jobs_for(files))
