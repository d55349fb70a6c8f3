"""A short pass of `make fuzz`, with a fixed seed and a fixed number of runs."""

import pytest
from support import case
from trust_support import assert_clean, assert_finds

from tools import build, fuzz
from tools.checkers import Toy
from tools.sets import SETS
from tools.tree import SAMPLE_SETS


def short_pass(subjects, folder, inputs, mutations):
    """On the objects of the other sanitizer tests, which have no edge counters: a short pass gains nothing by them."""
    if fuzz.lacking():
        pytest.skip(fuzz.lacking())
    return fuzz.fuzz(build.SANITIZED, subjects, folder, inputs, "-seed=1", f"-runs={len(inputs) + mutations}")


@pytest.mark.parametrize("name", [case(kem.name, tier="ci" if kem in SAMPLE_SETS else "all") for kem in SETS])
def test_implementations_agree_on_arbitrary_bytes(name, tmp_path):
    (kem,) = (kem for kem in SETS if kem.name == name)
    fills, mutations = (2, 4) if kem.family == "frodo" else (len(fuzz.FILLS), 40)
    inputs = list(fuzz.seeds(kem.family, fills))
    report = short_pass(fuzz.implementations(kem), tmp_path, inputs, mutations)
    assert_clean(report)
    assert fuzz.executions(report) >= len(inputs)


@pytest.mark.parametrize("fault", ["", "disagreement"])
def test_fuzzer_catches_planted(fault, tmp_path):
    """A seed, the key of all ones, meets the fault: no luck is needed."""
    report = short_pass(Toy("clean", fault), tmp_path, list(fuzz.seeds("toy", len(fuzz.FILLS))), 100)
    assert_finds(report, "dec differs") if fault else assert_clean(report)
