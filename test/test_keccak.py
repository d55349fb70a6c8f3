"""Every Keccak backend, through every entry point, against hashlib."""

import hashlib

import pytest
from support import case, check

from tools import build

WAYS = {"whole", "pieces", "queue", "early", "many", "interleaved"}


def wrong_lines(lines):
    """The lines of test/c/keccak/hashes.c that hashlib disputes."""
    wrong = []
    for line in lines:
        _, function, length, output = line.split()
        message = bytes((i * i + 7 * i + int(length)) % 256 for i in range(int(length)))
        size = [len(output) // 2] if function.startswith("shake") else []
        if hashlib.new(function, message).hexdigest(*size) != output:
            wrong.append(line[:60])
    return wrong


def rows():
    for impl in ("clean", "neon", "avx2", "avx512"):
        if build.HOST.builds(impl):
            yield case(build.HOST, impl)
            yield case(build.SANITIZED, impl, tier="ci")
    for config in (build.ARM_CLANG, build.ARM_GCC, build.ARM_WITHOUT_SHA3):
        yield case(config, "neon", tier="ci")


@pytest.mark.parametrize(("config", "impl"), list(rows()))
def test_equals_hashlib(config, impl):
    lines = check(config, ["test/c/keccak/hashes.c"], impl).decode().splitlines()
    assert {line.split()[0] for line in lines} == WAYS
    assert wrong_lines(lines) == []


def test_a_wrong_digest_is_noticed():
    right = hashlib.sha3_256(b"").hexdigest()
    assert wrong_lines([f"whole sha3_256 0 {right}"]) == []
    assert wrong_lines([f"whole sha3_256 0 {right[::-1]}"]) != []
