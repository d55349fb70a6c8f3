"""No branch, address, mask or division depends on a secret, in the compiled code. docs/security.md has the method."""

import re
from functools import cache

import pytest
from support import case, need, need_to_build, sample_tier
from trust_support import arm_cases, assert_clean, assert_finds, check, host_cases, is_default, on_arm, over_stack_limit

from tools import build, checkers, host
from tools.checkers import DERANDOMISED, Toy
from tools.tree import SAMPLE_SETS, Directory

X86_LINUX = host.ARCH == "x86_64" and not host.IS_MAC
on_x86_linux = pytest.mark.skipif(not X86_LINUX, reason="the stepper is for x86-64 Linux")

DIVISION = re.compile(r"\t(?:[isuf]?div[bwlq]?|v?div[sp][sd])\t|\b__u?(?:div|mod)[dt]i3\b")


def without_repeats(directory, config):
    """A _derand form runs the same body as the plain one. It is checked where that is cheap."""
    cheap = is_default(config) and directory.family != "frodo" and (config.emulated or directory.impl != "amx")
    return () if cheap else DERANDOMISED


def compare_traces(directory, config):
    runs = 2 if directory.family == "frodo" or "-O0" in config.flags else 4 if is_default(config) else 3
    return check(config, directory, "runs", runs, without_repeats(directory, config), traced=True)


@pytest.mark.parametrize(("directory", "config"), host_cases("clean", "avx2", "amx"))
def test_valgrind_sees_no_use_of_a_secret(directory, config):
    need("valgrind")
    assert_clean(check(config, directory, "taint", 1, without_repeats(directory, config)))


@pytest.mark.parametrize(("directory", "config"), arm_cases())
def test_emulated_runs_are_alike(directory, config):
    """The same runs show the dead stack, AMX's registers and the peak of the stack: emulating them twice is slow."""
    report = compare_traces(directory, config)
    assert_clean(report)
    assert min(report.numbers("traced").values()) > 100
    assert "-O0" in config.flags or not over_stack_limit(report, directory.family, directory.impl)


@on_x86_linux
@pytest.mark.parametrize(("directory", "config"), host_cases("avx512"))
def test_stepped_runs_are_alike(directory, config):
    assert_clean(compare_traces(directory, config))


@on_x86_linux
@pytest.mark.parametrize("subject", [case(Toy("clean")), case(Directory(SAMPLE_SETS[-1], "avx512"), tier="ci")])
def test_stepper_follows_the_trap_flag(subject):
    report = check(build.HOST, subject, "stepper", 1, DERANDOMISED, traced=True)
    assert_clean(report)
    assert min(report.numbers("steps").values()) > 100


@cache
def dividing_functions(path):
    listing = build.call([checkers.llvm_tool("objdump"), "-dr", "--no-show-raw-insn", path]).stdout.decode()
    bodies = re.split(r"^\w+ <(.*)>:$", listing, flags=re.MULTILINE)[1:]
    return [name for name, body in zip(bodies[::2], bodies[1::2]) if DIVISION.search(body)]


@pytest.mark.parametrize(("directory", "config"), [*host_cases("clean", "avx2", "avx512", "amx"), *arm_cases()])
def test_no_object_divides(directory, config):
    """Unoptimised code divides indices, even by constants. There, the traces hold each division's operands."""
    need(checkers.llvm_tool("objdump"))
    need_to_build(config)
    found = [name for path in build.objects(config, directory) for name in dividing_functions(path)]
    if "-O0" not in config.flags:
        assert found == []
    elif found and X86_LINUX and not config.emulated and directory.impl != "avx512":  # the rest are traced above
        assert_clean(compare_traces(directory, config))


def dit_report(subject):
    need_to_build(build.ARM_CLANG)
    units = [checkers.compile_source(build.ARM_CLANG, name) for name in ("dit.c", "dit_hwcap.c")]
    return checkers.run(build.ARM_CLANG, checkers.program(build.ARM_CLANG, units, subject, checkers.WITH_DIT))


@pytest.mark.parametrize("directory", [case(d, tier=sample_tier(d)) for d in on_arm("neon", "amx")])
def test_dit_is_set_and_restored(directory):
    assert_clean(dit_report([directory]))


# Each checker, given the toy KEM: silent without a fault, and naming the place of each.

LEAKS = {"branch": "planted_branch", "index": "planted_index", "early-exit": "planted_early_exit"}


@pytest.mark.parametrize("fault", ["", *LEAKS, "amx-operand"])
def test_valgrind_catches_planted(fault):
    need("valgrind")
    report = check(build.HOST, Toy("amx", fault), "taint", 1)
    assert_finds(report, "uninitialised", LEAKS.get(fault, "amx_model")) if fault else assert_clean(report)


@pytest.mark.parametrize("fault", ["", *LEAKS, "amx-operand", "division"])
def test_emulated_trace_catches_planted(fault):
    need(checkers.llvm_tool("symbolizer"))
    report = check(build.ARM_CLANG, Toy("amx", fault), "runs", 4, traced=True)
    place = {**LEAKS, "amx-operand": "AMX other operands", "division": "dividend"}.get(fault)
    assert_finds(report, "dec", place) if fault else assert_clean(report)


@on_x86_linux
@pytest.mark.parametrize("fault", ["", *LEAKS, "mask", "gather", "division"])
def test_stepper_catches_planted(fault):
    need(checkers.llvm_tool("symbolizer"))
    report = check(build.HOST, Toy("avx512", fault), "runs", 4, traced=True)
    place = {**LEAKS, "division": "planted_division"}.get(fault, "use_the_vector_unit")
    assert_finds(report, "dec", place) if fault else assert_clean(report)


@pytest.mark.parametrize("config", [build.HOST, build.ARM_CLANG], ids=str)
def test_disassembly_catches_planted_division(config):
    need(checkers.llvm_tool("objdump"))
    need_to_build(config)
    (found,) = dividing_functions(build.compile_file(config, checkers.SOURCES / "planted.c", "amx"))
    assert "planted_division" in found


def test_dit_check_catches_planted():
    """Only the toy's dec sets the bit."""
    findings = dit_report(Toy("clean")).findings
    assert findings == [f"{name}: a secret is touched without DIT" for name in ("keypair", "enc")]
