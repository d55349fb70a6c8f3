"""Floors under the modelled scores. These are instruction counts for clang 19, so they repeat exactly."""

import pytest
from support import need_to_build

from tools import build, cost
from tools.report import group_of
from tools.sets import SETS
from tools.tree import DIRECTORIES, Directory

pytestmark = pytest.mark.exhaustive

# The published score over ours: the least geometric mean of a group, and the least single operation.
FLOORS = {
    ("amx", "ntru"): (2.0, 1), ("neon", "ntru"): (1.5, 1),
    ("amx", "saber"): (1.35, 1), ("neon", "saber"): (1.15, 1),
    ("amx", "aes"): (1.3, 1), ("neon", "aes"): (1.25, 1),
    ("amx", "shake"): (1.07, 1), ("neon", "shake"): (1.05, 1),
    ("amx", "sntrup"): (1.7, 1.4), ("neon", "sntrup"): (1.25, 1),
    ("neon", "mlkem"): (1.1, 1),
}  # fmt: skip
WITH_AMX = [d.set for d in DIRECTORIES if d.impl == "amx"]


def works(kem, impl):
    need_to_build(build.ARM_CLANG)
    return {(work.kind, work.name): work for work in cost.measure(Directory(kem, impl))}


@pytest.mark.parametrize(("impl", "group"), FLOORS)
def test_ahead_of_the_published_code(impl, group):
    mean, least = cost.summary(w for kem in SETS if group_of(kem) == group for w in works(kem, impl).values())
    assert mean >= FLOORS[impl, group][0] and least >= FLOORS[impl, group][1]


@pytest.mark.parametrize("kem", WITH_AMX, ids=lambda kem: kem.name)
def test_amx_is_ahead_of_neon_and_of_the_papers_kernel(kem):
    amx, neon = works(kem, "amx"), works(kem, "neon")
    for key in [("operation", name) for name in cost.OPERATIONS]:
        assert amx[key].score <= neon[key].score, key
    for name in {"ntru": ["product"], "saber": ["matvec"], "frodo": ["as", "sa"]}.get(kem.family, []):
        assert amx["kernel", name].score < min(amx["paper", name].score, neon["kernel", name].score), name


@pytest.mark.parametrize("kem", [kem for kem in SETS if kem.family == "frodo"], ids=lambda kem: kem.name)
def test_frodo_four_at_a_time(kem):
    found = works(kem, "amx")
    for name in ("enc_4x", "dec_4x"):
        assert found["operation", name].score <= 0.3 * found["operation", name].published


@pytest.mark.parametrize("impl", ["amx", "neon"])
def test_sntrup_keys_in_a_batch(impl):
    (kem,) = (kem for kem in SETS if kem.family == "sntrup")
    assert works(kem, impl)["operation", "keypair_batch"].score <= 150_000
