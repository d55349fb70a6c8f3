"""Eight threads run all sets at once, with right results and no shared state."""

import pytest
from support import case, need, need_to_build
from trust_support import assert_clean, assert_finds, on_arm, on_host

from tools import build, checkers, host
from tools.checkers import Toy
from tools.tree import DIRECTORIES, SAMPLE_SETS

TSAN = build.Config("tsan", (build.CLANG,), ("-O1", build.HOOK, "-fsanitize=thread"))


def run_threads(config, subjects, share, fault=""):
    need_to_build(config)
    path = checkers.program(config, [checkers.compile_source(config, "threads.c")], subjects, "-pthread")
    return checkers.run(config, path, share, fault=fault)


def runnable():
    return [d for d in on_host() if host.cpu_runs(d.impl)]


SELECTIONS = {
    "every-implementation": lambda: [d for d in runnable() if d.set in SAMPLE_SETS],
    "fastest": lambda: list({d.set: d for d in runnable() if d.impl != "amx"}.values()),
    "amx": lambda: on_arm("amx"),
    "small-amx": lambda: [d for d in on_arm("amx") if d.family != "frodo" or d.set.name == "frodokem640aes"],
    "neon": lambda: on_arm("neon"),
}


@pytest.mark.parametrize(
    ("config", "selection", "share"),
    [
        case(build.HOST, "fastest", 8, tier="ci"),
        case(TSAN, "fastest", 2, tier="ci"),
        case(TSAN, "every-implementation", 2, tier="all"),
        case(build.ARM_CLANG, "small-amx", 2, tier="ci"),
        case(build.ARM_CLANG, "amx", 2, tier="all"),
        case(build.ARM_CLANG, "neon", 2, tier="all"),
    ],
)
def test_eight_threads(config, selection, share):
    """`share` of the threads run each directory."""
    directories = SELECTIONS[selection]()
    report = run_threads(config, directories, share)
    assert_clean(report)
    assert report.numbers("exchanges") == {"": share * len(directories)}


def test_sanitizer_catches_planted_race():
    assert_clean(run_threads(TSAN, Toy("clean"), 8))
    assert_finds(run_threads(TSAN, Toy("clean"), 8, "race"), "data race", "planted_race")


def writable_sections(path):
    rows = [line.split() for line in build.call([checkers.llvm_tool("size"), "-A", path]).stdout.decode().splitlines()]
    sizes = {row[0]: int(row[1]) for row in rows if len(row) == 3 and row[1].isdigit()}
    writable = (".data", ".bss", ".tdata", ".tbss", "__data", "__bss", "__common", "__thread")
    return [name for name, size in sizes.items() if size and name.startswith(writable) and ".rel.ro" not in name]


@pytest.mark.ci
@pytest.mark.parametrize("directory", DIRECTORIES, ids=str)
def test_no_writable_global(directory):
    """Then no race is possible. amx is built with the real instructions: only the model has state."""
    config = build.ARM_CLANG if directory.impl == "amx" or not build.HOST.builds(directory.impl) else build.HOST
    need(checkers.llvm_tool("size"))
    need_to_build(config)
    native = [path for path in build.objects(config, directory) if not path.name.endswith("-model.o")]
    assert [(path.name, name) for path in native for name in writable_sections(path)] == []


def test_planted_global_is_seen():
    need(checkers.llvm_tool("size"))
    assert writable_sections(build.compile_file(build.HOST, checkers.SOURCES / "planted.c", "clean"))
