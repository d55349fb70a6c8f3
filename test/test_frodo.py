"""FrodoKEM's kernels against plain arithmetic, its batches against single calls, and its AMX model cycles."""

import pytest
from support import case, check, default_config, sample_tier

from tools import build
from tools.tree import DIRECTORIES

FRODO = [d for d in DIRECTORIES if d.family == "frodo"]

# Between them: both moduli, both generators, and the n that is no multiple of 32.
COVERING = ("frodokem640aes", "frodokem976shake")

# Model cycles of the kernels published with PQC-AMX, for each n.
PUBLISHED = {
    "640": {"as": 78_880, "sa": 55_520, "sa_4x": 58_880, "sample": 1_320},
    "976": {"as": 187_859, "sa": 130_975, "sa_4x": 138_137, "sample": 2_013},
    "1344": {"as": 344_904, "sa": 244_104, "sa_4x": 256_704, "sample": 2_772},
}


def builds():
    """Sanitized where this host can; the NEON forms under QEMU."""
    for d in FRODO:
        tier = "quick" if d.set.name == COVERING[0] else "ci" if d.set.name in COVERING else "all"
        if build.HOST.builds(d.impl):
            yield case(d, build.SANITIZED, tier=tier)
        if d.impl == "neon":
            yield case(d, build.ARM_CLANG, tier="ci" if tier == "quick" else tier)
        if d.impl == "amx":
            yield case(d, build.ARM_MODEL, tier="all")


@pytest.mark.parametrize("kernel", ["random", "extremes", "square", "sampler", "pack"])
@pytest.mark.parametrize(("directory", "config"), list(builds()))
def test_kernel_agrees_with_plain_arithmetic(directory, config, kernel):
    assert check(config, ["test/c/frodo/kernels.c"], directory, kernel) == b"ok\n"


def batch_tier(directory):
    if directory.set.name in COVERING:
        return "ci" if default_config(directory).emulated else "quick"
    return "ci" if directory.impl == "amx" else "all"


@pytest.mark.parametrize(
    ("directory", "config"),
    [case(d, default_config(d), tier=batch_tier(d)) for d in FRODO if default_config(d).builds(d.impl)]
    + [case(d, build.ARM_CLANG, tier=sample_tier(d)) for d in FRODO if d.impl == "amx"],
)
def test_four_at_once_equal_four_single_calls(directory, config):
    assert check(config, ["test/c/frodo/batch.c"], directory) == b"ok\n"


@pytest.mark.parametrize(
    ("directory", "config"),
    [case(d, build.on_model(build.HOST)) for d in FRODO if d.impl == "amx"]
    + [case(d, build.SANITIZED, tier="ci") for d in FRODO if d.impl == "amx" and d.set.name == COVERING[1]],
)
def test_model_cycles_are_within_5_percent_of_the_published(directory, config):
    lines = check(config, ["test/c/frodo/cycles.c"], directory).decode().splitlines()
    cycles = {name: float(count) for name, count in map(str.split, lines)}
    published = PUBLISHED["".join(filter(str.isdigit, directory.set.name))]
    for name, limit in published.items():
        assert 0 < cycles[name] <= 1.05 * limit, name
    for name in ("as", "sa", "sa_4x"):
        assert cycles[f"paper_{name}"] == pytest.approx(published[name], rel=0.05), name
    assert cycles["as"] < cycles["paper_as"]
    assert cycles["sa"] < cycles["paper_sa"]
