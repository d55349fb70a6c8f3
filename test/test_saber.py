"""Saber's products against schoolbook, its packers against their definitions, and its AMX kernels' model cycles."""

from functools import cache

import pytest
from support import case, check

from tools import build
from tools.tree import DIRECTORIES

# Model cycles by the order of the matrix.
PUBLISHED_MATVEC = {2: 2228, 3: 3734, 4: 5046}
PUBLISHED_INNER_PRODUCT = {2: 1811, 3: 2728, 4: 3645}
MATVEC_LIMIT = {2: 1400, 3: 3100, 4: 4700}


def builds():
    for d in (d for d in DIRECTORIES if d.family == "saber"):
        if build.HOST.builds(d.impl):
            yield case(d, build.HOST)
            yield case(d, build.SANITIZED, tier="ci")
        if d.impl == "neon":
            yield case(d, build.ARM_CLANG, tier="quick" if d.set.name == "lightsaber" else "ci")
            yield case(d, build.ARM_GCC, tier="ci")
        if d.impl == "amx":
            yield case(d, build.ARM_MODEL, tier="all")


@pytest.mark.parametrize(("directory", "config"), list(builds()))
def test_inner_product_agrees_with_schoolbook(directory, config):
    check(config, ["test/c/saber/products.c"], directory)


@pytest.mark.parametrize(("directory", "config"), list(builds()))
def test_packers_invert_each_other_and_stay_in_bounds(directory, config):
    check(config, ["test/c/saber/packing.c"], directory)


@cache
def run_amx_kernels(config):
    lines = check(config, ["test/c/saber/amx_kernels.c"], "amx").decode().splitlines()
    return {(kernel, int(order)): float(cycles) for kernel, order, cycles in map(str.split, lines)}


@pytest.mark.parametrize("config", [case(build.HOST), case(build.SANITIZED), case(build.ARM_CLANG, tier="ci")])
def test_amx_kernels_agree_with_schoolbook(config):
    assert len(run_amx_kernels(config)) == 3 * 4


@pytest.mark.parametrize("order", MATVEC_LIMIT)
def test_model_cycles(order):
    cycles = run_amx_kernels(build.on_model(build.HOST))
    schoolbook_floor = 256 * order
    assert order * schoolbook_floor <= cycles["matvec", order] <= MATVEC_LIMIT[order]
    assert cycles["matvec", order] < cycles["paper_matvec", order] <= 1.05 * PUBLISHED_MATVEC[order]
    assert schoolbook_floor <= cycles["paper_inner", order] <= 1.05 * PUBLISHED_INNER_PRODUCT[order]
