"""The model, and on a suitable Mac the chip, against vectors from Peter Cawley's emulator."""

import pytest
from support import case, check, need_to_build

from tools import build
from tools.sets import ROOT

SOURCES = ["test/c/amx_unit.c"]
VECTORS = (ROOT / "test/data/amx_vectors.txt").read_bytes()
MODEL = build.on_model(build.HOST)
SET, CLR = "17:0", "17:1"


@pytest.mark.parametrize(
    "config",
    [case(build.HOST), case(build.SANITIZED, tier="ci"), case(build.ARM_CLANG), case(build.ARM_GCC, tier="ci")],
)
def test_every_vector(config):
    assert int(check(config, SOURCES, "amx", "vectors", input=VECTORS)) == VECTORS.count(b"\n") > 2000


def test_a_wrong_hash_is_noticed():
    with pytest.raises(build.CommandFailed, match="wrong result"):
        check(MODEL, SOURCES, "amx", "vectors", input=VECTORS.splitlines()[-1][:-3] + b"123\n")


def test_named_fields_land_on_their_bits():
    assert check(MODEL, SOURCES, "amx", "fields") == b""


def word(opcode, **fields):
    """word(14, b63=1) is mac16 with bit 63 set."""
    return f"{opcode}:{sum(value << int(name[1:]) for name, value in fields.items()):x}"


REFUSED = {
    "load-bit-59": (word(0, b59=1), "forbidden bit"),
    "load-four": (word(1, b62=1, b60=1), "forbidden bit"),
    "pair-misaligned": (word(4, b62=1, b0=64), "aligned to 128"),
    "ldzi-pair": (word(6, b62=1), "forbidden bit"),
    "mac16-bit-9": (word(14, b9=1), "forbidden bit"),
    "mac16-matrix-row": (word(14, b20=2), "forbidden bit"),
    "mac16-wide-row": (word(14, b62=1, b20=1), "forbidden bit"),
    "mac16-vector-wide": (word(14, b63=1, b62=1), "forbidden bit"),
    "mac16-vector-selects-y": (word(14, b63=1, b32=1), "forbidden bit"),
    "mac16-pattern": (word(14, b41=3), "lane pattern"),
    "vecint-bit-31": (word(18, b31=1), "forbidden bit"),
    "vecint-operation-7": (word(18, b47=7), "unknown operation"),
    "vecint-operation-8": (word(18, b47=8), "unknown operation"),
    "vecint-width": (word(18, b42=10), "unknown width"),
    "vecint-odd-row": (word(18, b42=3, b20=1), "even row"),
    "vecint-lane-32": (word(18, b38=2, b32=32), "out of range"),
    "vecint-mode-6": (word(18, b38=6), "out of range"),
    "vecint-indexed-52": (word(18, b53=1, b52=1), "forbidden bit"),
    "high-product-shift": (word(18, b47=5, b58=1), "no width or shift"),
    "shift-reads-x": (word(18, b47=4, b10=1), "forbidden bit"),
    "shift-one-lane": (word(18, b47=4, b38=1), "no single lane"),
    "matint-bytes-by-width": (word(20, b42=11), "unknown operation"),
    "matint-row": (word(20, b20=2), "forbidden bit"),
    "extrh-old-form": (word(8), "neither"),
    "extrh-copy-and-extract": (word(8, b26=3), "forbidden bit"),
    "extrh-width": (word(8, b26=1, b11=1), "unknown width"),
    "extrh-shift": (word(8, b26=1, b58=1), "forbidden bit"),
    "extrv-narrowing": (word(9, b26=1, b11=9), "needs extrh"),
    "genlut-float": (word(22), "unknown mode"),
    "genlut-search-to-z": (word(22, b53=4, b26=1), "into Z"),
    "second-set": (SET, "unit is on"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refuses(name):
    instruction, reason = REFUSED[name]
    with pytest.raises(build.CommandFailed, match=f"AMX model: .*{reason}"):
        check(MODEL, SOURCES, "amx", "run", SET, instruction)


@pytest.mark.parametrize("before", [(), (SET, CLR)])
def test_refuses_work_while_off(before):
    check(MODEL, SOURCES, "amx", "run", *before, SET, word(14), CLR)
    with pytest.raises(build.CommandFailed, match="the unit is off"):
        check(MODEL, SOURCES, "amx", "run", *before, word(14))


def test_trapped_words_reach_the_same_strict_model():
    with pytest.raises(build.CommandFailed, match="forbidden bit"):
        check(build.ARM_CLANG, SOURCES, "amx", "run", SET, word(14, b9=1))


@pytest.mark.ci
def test_links_for_macos():
    need_to_build(build.MACOS)
    assert build.program(build.MACOS, SOURCES, "amx").read_bytes()[:8] == build.MACH_O_ARM64
