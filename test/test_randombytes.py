"""The system's generator: short reads and interruptions are retried, and a failure leaves zeros."""

from errno import EINTR, EIO

import pytest
from support import check

from tools import build

FLAGS = {"linux": [], "macos": ["-DAS_MACOS"]}


def draw(system, length, answers):
    output = check(build.HOST, ["test/c/system_generator.c"], "clean", length, *answers, flags=FLAGS[system])
    result, calls, data = output.decode().split(" ")
    assert int(calls) == len(answers)
    return int(result), bytes.fromhex(data)


@pytest.mark.parametrize(
    ("system", "length", "answers"),
    [
        ("linux", 0, []),
        ("linux", 600, [600]),
        ("linux", 600, [-EINTR, 1, 300, -EINTR, -EINTR, 600]),
        ("macos", 256, [256]),
        ("macos", 600, [256, -EINTR, 256, 256]),
    ],
    ids=str,
)
def test_every_byte_comes_from_the_system(system, length, answers):
    assert draw(system, length, answers) == (0, bytes((i + 1) % 256 for i in range(length)))


@pytest.mark.parametrize(
    ("system", "answers"),
    [("linux", [-EIO]), ("linux", [100, -EINTR, -EIO]), ("linux", [100, 0]), ("macos", [256, -EIO])],
    ids=str,
)
def test_a_failure_gives_an_error_and_zeros(system, answers):
    assert draw(system, 600, answers) == (-1, bytes(600))
