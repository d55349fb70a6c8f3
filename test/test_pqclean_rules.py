"""Every directory obeys PQClean's rules, and each of our checks can fail.

What PQClean checks by running the code (known answers, sanitizers, canaries) has test files of its own.
"""

import shutil

import pqclean_rules as rules
import pytest
from integration import symbols
from support import case, default_config, need, need_to_build, sample_tier

from tools import build
from tools.sets import ROOT, SETS
from tools.tree import COMMON, DIRECTORIES, find_directory, origins

every_directory = pytest.mark.parametrize("directory", DIRECTORIES, ids=str)
# Directories made of the same files differ only in numbers, so the parsers read one for all.
DISTINCT = list({(d.impl, *origins(d).values()): d for d in reversed(DIRECTORIES)}.values())[::-1]
BUILDABLE = [d for d in DIRECTORIES if default_config(d).builds(d.impl)]
SAMPLE = find_directory("lightsaber", "clean")


def need_astyle():
    if not rules.ASTYLE.exists():
        pytest.skip("needs astyle 3.4, which `make lint` installs")


@pytest.mark.parametrize("name", [s.name for s in SETS])
def test_meta(name):
    assert rules.meta_faults(ROOT / "crypto_kem" / name) == []


@every_directory
def test_files_and_text(directory):
    assert rules.missing_or_forbidden_files(directory.path) == []
    assert rules.conditionals(directory.path) == []
    assert rules.api_faults(directory.path, directory.prefix) == []


@pytest.mark.ci
@every_directory
def test_format(directory):
    need_astyle()
    assert rules.unformatted(directory.path) == []


@pytest.mark.ci
@every_directory
def test_makefile_depends_on_every_file(directory, tmp_path):
    assert rules.dependency_faults(directory.path, tmp_path) == []


@pytest.mark.ci
@pytest.mark.parametrize("directory", [d for d in DISTINCT if d.impl != "neon"], ids=str)  # arm_8 is exempt
def test_no_plain_char_and_no_truth_values(directory):
    assert sorted({fault for source in directory.sources for fault in rules.syntax_faults(source)}) == []


@pytest.mark.parametrize("directory", [case(d, tier=sample_tier(d)) for d in DISTINCT if build.HOST.builds(d.impl)])
def test_reads_without_its_flags(directory):
    need(build.CLANG)
    assert rules.errors_without_flags(directory.path) == []


@pytest.mark.parametrize("directory", [case(d, tier="ci" if d.impl == "neon" else "quick") for d in BUILDABLE])
def test_symbols(directory):
    """The shared test build refuses variable-length arrays, and gives common/ a prefix for each implementation."""
    config = default_config(directory)
    need_to_build(config)
    found = symbols(*build.objects(config, directory))
    assert rules.symbol_faults(found, directory.prefix, [f"AMXKEM_{directory.impl.upper()}_"]) == []


def test_common_is_one_level_deep():
    assert sorted(path.name for path in COMMON.iterdir() if path.is_file()) == ["randombytes.c", "randombytes.h"]
    assert [path for path in COMMON.glob("*/*") if not path.is_file() or path.is_symlink()] == []


@pytest.fixture
def copy(tmp_path):
    """A directory under another name, with common/, as PQClean's harness builds it."""
    shutil.copytree(COMMON, tmp_path / "common")
    folder = shutil.copytree(SAMPLE.path, tmp_path / "crypto_any/scheme/impl", ignore=shutil.ignore_patterns("*.[oa]"))
    shutil.copy(SAMPLE.path.parent / "META.yml", folder.parent)
    return folder


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_makefile_builds_an_archive_honours_extraflags_and_cleans(copy):
    before = sorted(copy.iterdir())
    assert build.call(["make", "-C", copy, "EXTRAFLAGS=--no-such-flag"], check=False).returncode != 0
    build.call(["make", "-C", copy, "EXTRAFLAGS=-O0"])
    assert rules.symbol_faults(symbols(copy / f"lib{SAMPLE}.a"), SAMPLE.prefix) == []
    build.call(["make", "-C", copy, "clean"])
    assert sorted(copy.iterdir()) == before


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("char letter;", "plain char"),
        ("void f(int a) { a = a < 3; }", "<"),
        ("void f(int a) { int b = 1 + !a; }", "!"),
        ("void f(int a) { f(a ? 1 : 2); }", "?:"),
        ("int x __attribute__((aligned(8)));", "not plain C99"),
        ("#include <immintrin.h>\n__mmask32 mask;", "not plain C99"),
    ],
)
def test_planted_syntax_is_caught(code, complaint, tmp_path):
    (tmp_path / "planted.c").write_text(code + "\n")
    (fault,) = rules.syntax_faults(tmp_path / "planted.c")
    assert complaint in fault


def test_a_planted_need_for_a_flag_is_caught(tmp_path):
    need(build.CLANG)
    (tmp_path / "planted.c").write_text('#include "base/target.h"\nint needs_flag[2 * AMXKEM_AVX512 - 1];\n')
    assert len(rules.errors_without_flags(tmp_path)) == 1


@pytest.mark.ci
def test_planted_formatting_is_caught(tmp_path):
    need_astyle()
    (tmp_path / "planted.c").write_text("int  *  x=1;\n")
    assert len(rules.unformatted(tmp_path)) == 1


def test_planted_faults_in_files_are_caught(copy, tmp_path):
    (copy / "extra.h").write_text("#ifndef A\n#define A\n#ifdef B\nint x;\n#endif\n#endif\n")
    assert rules.conditionals(copy) == ["extra.h: #ifdef B"]
    assert rules.dependency_faults(copy, tmp_path) == ["does not depend on extra.h"]
    (copy / "LICENSE").unlink()
    (copy / "link.c").symlink_to("kem.c")
    assert rules.missing_or_forbidden_files(copy) == ["no LICENSE", "link.c is a link"]
    edit(copy / "api.h", "CRYPTO_BYTES 32", "CRYPTO_BYTES 31")
    edit(copy / "api.h", SAMPLE.set.title, SAMPLE.set.title.swapcase())
    assert len(rules.api_faults(copy, SAMPLE.prefix)) == 2
    edit(copy.parent / "META.yml", "type: kem", "type: sign\ncolour: red")
    assert [fault.split()[0] for fault in rules.meta_faults(copy.parent)] == ["field", "value", "lists"]


def test_planted_symbols_are_caught(tmp_path):
    (tmp_path / "bad.c").write_text("#include <stdlib.h>\nvoid *stray(void) { return malloc(1); }\n")
    build.call([*build.HOST.cc, "-c", "bad.c"], cwd=tmp_path)
    faults = rules.symbol_faults(symbols(tmp_path / "bad.o"), "P_")
    assert faults == ["calls malloc", "no dec", "no enc", "no keypair", "stray lacks the prefix"]
