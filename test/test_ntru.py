"""NTRU's formats, arithmetic and rejection rules, against the plain reference in test/c/ntru."""

import pytest
from support import case, check, sample_tier

from tools import build
from tools.tree import DIRECTORIES

SOURCES = [f"test/c/ntru/{name}.c" for name in ("main", "formats", "arithmetic", "kem")]


def builds():
    """Outside its products, amx is clean's code on x86 and neon's on AArch64, so it may wait."""
    for d in DIRECTORIES:
        if d.family != "ntru":
            continue
        if build.HOST.builds(d.impl):
            yield case(d, build.HOST, tier=sample_tier(d, "quick") if d.impl == "amx" else "quick")
            yield case(d, build.SANITIZED, tier=sample_tier(d))
        if d.impl == "neon":
            yield case(d, build.ARM_CLANG, tier="ci")
            yield case(d, build.ARM_GCC, tier="all")


@pytest.mark.parametrize(("directory", "config"), list(builds()))
@pytest.mark.parametrize("part", ["formats", "arithmetic", "kem"])
def test_agrees_with_the_reference(part, directory, config):
    assert check(config, SOURCES, directory, part) == b"ok\n"
