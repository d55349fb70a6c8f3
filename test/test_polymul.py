"""The polynomial products agree with the schoolbook, and the AMX ones keep to their modelled cost."""

import csv
import re

import pytest
from support import case, check, default_config, need_cpu, need_to_build

from tools import build
from tools.sets import ROOT
from tools.tree import DIRECTORIES

AMX_PRODUCTS = ["test/c/polymul/amx_products.c"]
NTRU = [d for d in DIRECTORIES if d.family == "ntru"]

# For each NTRU length, the model cycles of the published kernel and the most that ours may take.
CYCLES = {509: (2365, 1400), 677: (3871, 2550), 701: (3847, 2650), 821: (5023, 3700)}

# The longest length before each change in the choice of tiles.
TILE_EDGES = (49, 113, 121, 170, 249, 253, 362, 423, 509, 1018)


@pytest.mark.parametrize("config", [case(build.HOST), case(build.SANITIZED, tier="ci")])
def test_amx_products_at_every_length(config):
    assert check(config, AMX_PRODUCTS, "amx", "random", 1, 1024, 1) == b"1024 lengths\n"


@pytest.mark.parametrize("edge", TILE_EDGES)
def test_amx_products_of_extreme_operands(edge):
    assert check(build.SANITIZED, AMX_PRODUCTS, "amx", "extreme", edge, edge + 1, 1) == b"2 lengths\n"


def test_amx_products_have_no_longest_length():
    assert check(build.SANITIZED, AMX_PRODUCTS, "amx", "random", 1500, 4500, 1500) == b"3 lengths\n"


@pytest.mark.parametrize("config", [case(build.ARM_CLANG, tier="ci"), case(build.ARM_GCC, tier="ci")])
def test_amx_products_as_instruction_words(config):
    assert check(config, AMX_PRODUCTS, "amx", "random", 40, 460, 140) == b"4 lengths\n"


def ntru_builds():
    for d in NTRU:
        if default_config(d).builds(d.impl):
            yield case(d, default_config(d), tier="quick" if build.HOST.builds(d.impl) else "ci")
        if build.SANITIZED.builds(d.impl):
            yield case(d, build.SANITIZED, tier="ci")
        if d.impl == "neon":
            yield case(d, build.ARM_GCC, tier="ci")


@pytest.mark.parametrize(("directory", "config"), list(ntru_builds()))
def test_ntru_products(directory, config):
    need_to_build(config)
    own = [path for path in directory.sources if path.name.startswith("mul")]
    inputs = build.source_objects(
        config, ["test/c/polymul/ntru_products.c", *own], directory.impl, [directory.path], []
    )
    path = build.link(config, "ntru_products", inputs)
    need_cpu(config, directory.impl)
    assert build.run(config, path).stdout == b"ok\n"


def test_the_benchmarks_rival_products_are_right():
    assert check(build.SANITIZED, ["test/c/polymul/rivals.c"], "amx") == b"ok\n"


def model_cycles(*lengths):
    table = check(build.on_model(build.HOST), ["bench/lengths.c"], "amx", *lengths).decode()
    return [{name: int(value) for name, value in row.items()} for row in csv.DictReader(table.splitlines())]


@pytest.mark.parametrize("n", CYCLES)
def test_model_cycles(n):
    published, limit = CYCLES[n]
    [row] = model_cycles(n)
    assert 4 * n * n / 1024 < row["ours"] <= limit
    assert row["paper"] == pytest.approx(published, rel=0.05)


def test_ours_is_cheaper_than_the_papers_at_every_plotted_length():
    rows = model_cycles()
    assert (rows[0]["length"], rows[-1]["length"]) == (64, 1024)
    assert [row for row in rows if row["ours"] >= row["paper"]] == []


@pytest.mark.parametrize("length", ["32", "4097", "64x", ""])
def test_lengths_refuses_what_it_cannot_measure(length):
    with pytest.raises(build.CommandFailed, match="is not a length from 33 to 4096"):
        model_cycles(length)


def test_the_manuals_example():
    page = (ROOT / "docs/amx.md").read_text(encoding="utf-8")
    [source] = re.findall(r"```c\n(.*?)```", page, re.DOTALL)
    assert check(build.HOST, [build.written("example.c", source)], "amx") == b"-6 3\n"
