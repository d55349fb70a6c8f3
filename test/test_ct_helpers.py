"""The constant-time masks, comparison, selection and wipe, by exhausting their inputs."""

import os

import pytest
from support import case, check

from tools import build

SOURCES = ["test/c/trust/ct_helpers.c"]
SPARSE = 65537  # a stride through the 2^32 words


@pytest.mark.parametrize(
    ("config", "impl", "stride"),
    [
        case(build.HOST, "clean", SPARSE),
        case(build.HOST, "clean", 1, tier="all"),
        case(build.SANITIZED, "clean", SPARSE, tier="ci"),
        case(build.ARM_CLANG, "neon", SPARSE, tier="ci"),
        *(case(build.HOST, impl, SPARSE) for impl in ("avx2", "avx512") if build.HOST.builds(impl)),
    ],
)
def test_helpers_meet_their_definitions(config, impl, stride):
    assert int(check(config, SOURCES, impl, stride)) == 0


def test_one_ignored_bit_is_caught():
    assert int(check(build.HOST, SOURCES, "clean", SPARSE, env={**os.environ, "PLANT": "1"})) == 1
