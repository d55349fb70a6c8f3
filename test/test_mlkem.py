"""ML-KEM beyond its known answers: kernels on every value, input checks, and unlucky matrix seeds."""

import functools
import hashlib

import pytest
from kyber_py import ml_kem
from support import case, check, default_config

from tools import build
from tools.sets import ROOT
from tools.tree import DIRECTORIES

MLKEM = [directory for directory in DIRECTORIES if directory.family == "mlkem"]
ORACLES = {"ml-kem-512": ml_kem.ML_KEM_512, "ml-kem-768": ml_kem.ML_KEM_768, "ml-kem-1024": ml_kem.ML_KEM_1024}


def rows(quick, ci):
    """Each directory, from the tier in which its set is named. 512 and 1024 cover every parameter's values."""
    for directory in MLKEM:
        name, config = directory.set.name, default_config(directory)
        if not config.builds(directory.impl):
            continue
        tier = "quick" if name in quick and not config.emulated else "ci" if name in (*quick, *ci) else "all"
        yield case(config, directory, tier=tier)
        if config.emulated:
            yield case(build.ARM_WITHOUT_SHA3, directory, tier="all")
        else:
            yield case(build.SANITIZED, directory, tier="ci" if name in quick else "all")


@pytest.mark.parametrize(("config", "directory"), list(rows(["ml-kem-512"], ["ml-kem-1024"])))
@pytest.mark.parametrize("program", ["arithmetic", "encodings"])
def test_kernels(program, config, directory):
    assert check(config, [f"test/c/mlkem/{program}.c"], directory) == b"ok\n"


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "directory", [d for d in MLKEM if d.set.name == "ml-kem-512" and build.HOST.builds(d.impl)], ids=str
)
def test_every_product_by_a_constant(directory):
    assert check(build.HOST, ["test/c/mlkem/arithmetic.c"], directory, "all") == b"ok\n"


@pytest.mark.parametrize(("config", "directory"), list(rows(["ml-kem-512"], [])))
def test_input_checks_at_every_position(config, directory):
    assert check(config, ["test/c/mlkem/inputs.c"], directory) == b"ok\n"


def kept_of_three_blocks(seed):
    stream = int.from_bytes(hashlib.shake_128(seed).digest(504), "little")
    return sum(stream >> 12 * i & 0xFFF < 3329 for i in range(336))


@functools.cache
def unlucky_coins(k, entry, kept):
    """Coins for which three blocks give this entry of the matrix exactly `kept` coefficients."""
    for counter in range(100_000):
        coins = hashlib.shake_128(counter.to_bytes(4, "little")).digest(96)
        rho = hashlib.sha3_512(coins[:32] + bytes([k])).digest()[:32]
        if kept_of_three_blocks(rho + bytes(entry)) == kept:
            return coins
    raise LookupError("no such coins")


@pytest.mark.parametrize(("config", "directory"), list(rows(["ml-kem-512"], ["ml-kem-768", "ml-kem-1024"])))
def test_matrix_seed_that_needs_a_fourth_block(config, directory):
    oracle = ORACLES[directory.set.name]
    last = oracle.k - 1
    for entry, kept in (((0, 0), 253), ((last, last), 255), ((0, last), 256)):
        coins = unlucky_coins(oracle.k, entry, kept)
        pk, sk = oracle.key_derive(coins[:64])
        expected = [pk, sk, *oracle._encaps_internal(pk, coins[64:])]
        assert check(config, ["test/c/mlkem/inputs.c"], directory, coins.hex()).decode().split() == [
            x.hex() for x in expected
        ]


def test_documented_price_of_an_ntt_on_amx():
    page = (ROOT / "docs/mlkem.md").read_text()
    lines = check(build.on_model(build.HOST), ["test/c/mlkem/amx_price.c"], "amx").decode().splitlines()
    assert len(lines) == 2
    for layers, polynomials, cycles in map(str.split, lines):
        assert f"| {layers} | {polynomials} | {int(cycles):,} |" in page
