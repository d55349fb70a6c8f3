"""Tiers, and the rule that CI skips nothing but what this CPU cannot run."""

import pytest
from hypothesis import settings
from support import NO_AVX512

TIERS = {"quick": {"ci", "exhaustive"}, "ci": {"exhaustive"}, "all": set()}  # the marks that each leaves out

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--tier", choices=TIERS, default="quick", help="quick: make test; ci: .ci/run; all: make test-all")
    parser.addoption("--no-skips", action="store_true", help="count a skip as a failure, unless it is for AVX-512")


def pytest_collection_modifyitems(config, items):
    left_out = TIERS[config.getoption("--tier")]
    dropped = {item for item in items if left_out & {mark.name for mark in item.iter_markers()}}
    config.hook.pytest_deselected(items=list(dropped))
    items[:] = [item for item in items if item not in dropped]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips") and NO_AVX512 not in str(report.longrepr):
        report.outcome = "failed"
        report.longrepr = f"skipped under --no-skips: {report.longrepr}"
    return report
