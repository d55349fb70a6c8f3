"""Runs with different secrets leave the same registers and dead stack, within its limit, and AMX off and zeroed.

This is the host's code; test_constant_time.py holds AArch64 to the same in the runs that it traces.
"""

import pytest
from trust_support import HOST_MODEL, assert_clean, assert_finds, check, host_cases, over_stack_limit

from tools import build
from tools.checkers import DERANDOMISED, Toy


@pytest.mark.parametrize(("directory", "config"), host_cases("clean", "avx2", "avx512", "amx"))
def test_no_secret_stays_behind(directory, config):
    slow = directory.family == "frodo" or directory.impl == "amx" or "-O0" in config.flags
    report = check(config, directory, "runs", 2 if slow else 6, DERANDOMISED if "-O0" in config.flags else ())
    assert_clean(report)
    assert "-O0" in config.flags or not over_stack_limit(report, directory.family, directory.impl)


@pytest.mark.parametrize("config", [HOST_MODEL, build.ARM_CLANG], ids=str)
@pytest.mark.parametrize(
    ("fault", "finding"), [("", ""), ("unwiped", "dead stack"), ("spill", "dead stack"), ("amx-unwiped", "not wiped")]
)
def test_search_catches_planted(config, fault, finding):
    report = check(config, Toy("amx", fault), "runs", 2)
    assert_finds(report, "dec", finding) if fault else assert_clean(report)


@pytest.mark.parametrize("config", [build.HOST, build.ARM_CLANG], ids=str)
@pytest.mark.parametrize("kind", ["general", "vector"])
def test_register_check_catches_planted(config, kind):
    assert_finds(check(config, Toy("clean", f"{kind}-register"), "runs", 2), "dec", f"{kind} register")


@pytest.mark.skipif(not build.HOST.builds("avx512"), reason="avx512 is for x86-64")
@pytest.mark.parametrize(
    ("fault", "finding"), [("", ""), ("wide-register", "vector register 31"), ("mask-register", "mask register 7")]
)
def test_register_check_catches_planted_in_avx512(fault, finding):
    report = check(build.HOST, Toy("avx512", fault), "runs", 2)
    assert_finds(report, "dec", finding) if fault else assert_clean(report)


@pytest.mark.parametrize(("fault", "too_deep"), [("", []), ("deep-stack", ["dec"])])
def test_limit_catches_planted(fault, too_deep):
    report = check(build.HOST, Toy("amx", fault), "runs", 1)
    assert list(over_stack_limit(report, "toy", "amx")) == too_deep
