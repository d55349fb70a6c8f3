"""The tools behind `make stack`, `make coverage` and `make wiping`, on one small directory."""

import pytest
from support import need, need_to_build

from tools import build, checkers, coverage, stack, wiping
from tools.sets import ROOT
from tools.tree import find_directory, text

DIRECTORY = find_directory("lightsaber", "clean")


def test_stack_peak_is_at_least_a_polynomial():
    peaks = stack.peaks(DIRECTORY)
    assert list(peaks) == ["keypair", "enc", "dec"]
    assert min(peaks.values()) > 512


def test_stack_cell_rounds_up():
    assert stack.cell({"keypair": 1, "enc": 1024, "dec": 1025, "enc_4x": 4096}) == "1 / 1 / 2 (4)"


@pytest.mark.ci
def test_coverage_counts_lines_of_the_hand_written_files():
    need_to_build(coverage.HOST_GCC)
    need("gcov")
    source = ROOT / "src/saber/kem.c"
    lines = list(coverage.counted_lines(coverage.HOST_GCC, DIRECTORY))
    ran = [text(source).splitlines()[number - 1] for path, number, did in lines if path == source and did]
    assert any(line.startswith("int NS(crypto_kem_dec)") for line in ran)


@pytest.mark.ci
def test_the_unwiped_build_alone_calls_no_wipe():
    need(checkers.llvm_tool("objdump"))
    listing = build.call([checkers.llvm_tool("objdump"), "-d", wiping.timing_program(DIRECTORY)]).stdout.decode()
    calls = [line for line in listing.splitlines() if line.endswith("ct_wipe>")]
    assert calls
    assert not [line for line in calls if "unwiped_" in line]


@pytest.mark.ci
def test_checker_links_for_macos():
    need_to_build(build.MACOS)
    path = checkers.check_program(build.MACOS, find_directory("lightsaber", "amx"))
    assert path.read_bytes().startswith(b"\xcf\xfa\xed\xfe")
