import pytest
from support import case, check, default_config

from tools import build

BACKENDS = ("clean", "neon", "avx2", "avx512")
CASES = [case(impl, default_config(impl)) for impl in BACKENDS] + [case("neon", build.ARM_GCC, tier="ci")]
CASES += [case(impl, build.SANITIZED, tier="ci") for impl in BACKENDS if build.SANITIZED.builds(impl)]


@pytest.mark.parametrize(("impl", "config"), CASES)
def test_sorts_every_length_with_ties_and_extremes(impl, config):
    assert int(check(config, ["test/c/sort.c"], impl)) > 1024
