"""Every directory gives the NIST answer and both transcripts; AArch64 builds run emulated, AMX words trapped."""

import hashlib

import pytest
from support import case, need_cpu, need_to_build, sample_tier

from tools import build
from tools.tree import DIRECTORIES, SAMPLE_SETS, find_directory


def builds():
    """Each directory with the configurations that it is run in, and their tiers."""
    for d in DIRECTORIES:
        if build.HOST.builds(d.impl):
            yield d, build.HOST, "quick"
        if d.impl in ("amx", "neon"):
            yield d, build.ARM_CLANG, "quick" if d.set in SAMPLE_SETS else "ci"
            yield d, build.ARM_GCC, "ci"
        if d.impl == "neon":
            yield d, build.ARM_WITHOUT_SHA3, sample_tier(d)


def long_transcript_tier(directory, config, tier):
    """Twenty rounds of FrodoKEM take minutes under QEMU, and long without AES or vector instructions."""
    if directory.family == "frodo" and config.emulated:
        return "all"
    if directory.family == "frodo" and directory.impl in ("clean", "amx"):
        return sample_tier(directory)
    return "ci" if config.emulated and tier == "quick" else tier


def digest(directory, config, *arguments):
    need_to_build(config)
    path = build.kem_program(config, ["test/c/known_answers.c"], [directory])
    need_cpu(config, directory.impl)
    return hashlib.sha256(build.run(config, path, *arguments).stdout).hexdigest()


def check_transcript(directory, config, index):
    expected = directory.set.answers["transcripts"][index]
    assert digest(directory, config, "transcript", expected["seed"], expected["rounds"]) == expected["sha256"]


@pytest.mark.parametrize(("directory", "config"), [case(d, c, tier=tier) for d, c, tier in builds()])
def test_nist_answer(directory, config):
    assert digest(directory, config, "nist") == directory.set.answers["nistkat-sha256"]


@pytest.mark.parametrize(("directory", "config"), [case(d, c, tier=tier) for d, c, tier in builds()])
def test_short_transcript(directory, config):
    check_transcript(directory, config, 0)


@pytest.mark.parametrize(
    ("directory", "config"), [case(d, c, tier=long_transcript_tier(d, c, tier)) for d, c, tier in builds()]
)
def test_long_transcript(directory, config):
    check_transcript(directory, config, 1)


def test_another_seed_gives_another_transcript():
    directory = find_directory("lightsaber", "clean")
    expected = directory.set.answers["transcripts"][0]
    assert digest(directory, build.HOST, "transcript", expected["seed"] + 1, expected["rounds"]) != expected["sha256"]


@pytest.mark.parametrize("directory", [case(d, tier="ci") for d in DIRECTORIES if d.impl == "amx"])
def test_links_for_macos(directory):
    need_to_build(build.MACOS)
    program = build.kem_program(build.MACOS, ["test/c/known_answers.c"], [directory]).read_bytes()
    assert program[:8] == build.MACH_O_ARM64
    assert (0x00201000 | 17 << 5).to_bytes(4, "little") in program  # AMX's `set`
