"""Every form of SHA-512 against hashlib, at each length up to five blocks."""

import hashlib
import random

import pytest
from support import case, check

from tools import build


def builds():
    for impl in ("clean", "avx2", "avx512"):
        if build.HOST.builds(impl):
            yield case(impl, build.HOST)
            yield case(impl, build.SANITIZED, tier="ci")
    yield case("neon", build.HOST if build.HOST.builds("neon") else build.ARM_CLANG)
    yield case("neon", build.ARM_GCC, tier="ci")
    yield case("neon", build.ARM_WITHOUT_SHA3, tier="ci")


@pytest.mark.parametrize(("impl", "config"), list(builds()))
def test_every_length(impl, config):
    plain = random.Random(512).randbytes(5 * 128)
    flipped = bytes(x ^ 0xFF for x in plain)
    expected = b"".join(hashlib.sha512(m[:n]).digest() for n in range(len(plain) + 1) for m in (plain, plain, flipped))
    assert check(config, ["test/c/sha2/hashes.c"], impl, input=plain) == expected
