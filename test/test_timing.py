"""The timing experiment's program and its judge. Nothing here depends on a clock."""

import random

import pytest
from support import case, need_to_build

from tools import build, checkers, subjects, timing
from tools.tree import DIRECTORIES, SAMPLE_SETS, find_directory


def noisy(seed, mean, spread, count=2000):
    generator = random.Random(seed)
    return [round(generator.gauss(mean, spread)) + (mean if generator.random() < 0.02 else 0) for _ in range(count)]


@pytest.mark.parametrize(
    ("second_mean", "spread", "equivalent"),
    [(10_000, 100, True), (10_200, 100, False), (9_800, 100, False), (10_000, 3000, False)],
    ids=["alike", "planted-slower", "planted-faster", "too-noisy-to-tell"],
)
def test_judge(second_mean, spread, equivalent):
    classes = timing.without_noise({"zero": noisy(1, 10_000, spread), "random": noisy(2, second_mean, spread)})
    assert timing.judge(*classes.values()).equivalent == equivalent


def test_program_reports_both_classes_of_each_experiment(tmp_path):
    path = timing.program(build.HOST, find_directory("lightsaber", "clean"))
    _, experiments = timing.measure(build.HOST, path, 40)
    assert list(experiments.pop("dec")) == ["valid", "forged"]
    assert experiments
    for classes in experiments.values():
        assert list(classes) == ["zero", "random"]
        assert sum(map(len, classes.values())) == 40
    timing.draw(experiments, "lightsaber", tmp_path / "plot.png")
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.ci
def test_emulated_amx_runs_with_and_without_dit():
    need_to_build(build.ARM_CLANG)
    sources = ["bench/timing.c", "test/c/trust/dit_hwcap.c"]
    path = subjects.program(build.ARM_CLANG, sources, [find_directory("lightsaber", "amx")], [checkers.WITH_DIT])
    names = set(timing.measure(build.ARM_CLANG, path, 4)[1]) - {"dec"}
    plain = {name for name in names if not name.endswith("+DIT")}
    assert any(name.startswith("paper-") for name in plain)
    assert names - plain == {f"{name}+DIT" for name in plain}


@pytest.mark.parametrize(
    "directory", [case(d, tier="ci") for d in DIRECTORIES if d.impl == "amx" and d.set in SAMPLE_SETS]
)
def test_program_links_for_macos(directory):
    need_to_build(build.MACOS)
    assert timing.program(build.MACOS, directory).read_bytes().startswith(b"\xcf\xfa\xed\xfe")
