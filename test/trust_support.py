"""What the checkers' tests share: compiler settings, their tiers, and verdicts."""

from dataclasses import replace

from support import case, need_cpu, need_to_build, sample_tier

from tools import build, checkers
from tools.sets import SETS
from tools.tree import DIRECTORIES, SAMPLE_SETS

HOST_MODEL = build.on_model(build.HOST)  # a Mac would use the chip, whose registers no test can see
HOST_COMPILERS = (build.HOST, build.HOST_CLANG)
ARM_COMPILERS = (build.ARM_CLANG, build.ARM_GCC)
CLANG_ARMV8_0 = replace(build.ARM_WITHOUT_SHA3, name="armv8.0-clang", cc=build.ARM_CLANG.cc)
OTHER_ARMV8_0 = (CLANG_ARMV8_0, *(c.plus(o) for c in (build.ARM_WITHOUT_SHA3, CLANG_ARMV8_0) for o in ("-O2", "-Os")))
# Between them, these sets use every source file.
ONE_OF_EACH_VARIANT = tuple({(s.family, s.scheme.variant): s for s in reversed(SETS)}.values())


def on_host(*impls):
    return [d for d in DIRECTORIES if build.HOST.builds(d.impl) and d.impl in (impls or [d.impl])]


def on_arm(*impls):
    return [d for d in DIRECTORIES if d.impl in impls]


def settings(compilers):
    """The first is the default, at -O3."""
    return [*compilers, *(c.plus(level) for level in ("-O2", "-Os", "-O0", "-O1") for c in compilers)]


def is_default(config):
    return config in (HOST_COMPILERS[0], ARM_COMPILERS[0])


def setting_cases(directories, compilers):
    """CI runs the default setting for every set, and the others but -O1 for one set of each family."""
    default, *others = settings(compilers)
    for d in directories:
        yield case(d, default, tier="quick" if d.set in SAMPLE_SETS and not default.emulated else "ci")
        for config in others:
            if "-O1" not in config.flags:
                yield case(d, config, tier=sample_tier(d))
            elif d.set in ONE_OF_EACH_VARIANT:
                yield case(d, config, tier="all")


def host_cases(*impls):
    """On the host, amx is the test bench of its model: the default setting does for it."""
    bench = [case(d, HOST_MODEL, tier=sample_tier(d)) for d in on_host("amx") if "amx" in impls]
    return [*setting_cases([d for d in on_host(*impls) if d.impl != "amx"], HOST_COMPILERS), *bench]


def arm_cases():
    """Valgrind checks every setting of clean on the host. `make test-all` adds a sample of it on AArch64."""
    configs = [*ARM_COMPILERS, *(config.plus("-Os") for config in ARM_COMPILERS)]
    portable = [case(d, config, tier="all") for d in on_arm("clean") if d.set in SAMPLE_SETS for config in configs]
    without_sha3 = [case(d, build.ARM_WITHOUT_SHA3, tier=sample_tier(d)) for d in on_arm("neon")]
    without_sha3 += [case(d, c, tier="all") for d in on_arm("neon") if d.set in SAMPLE_SETS for c in OTHER_ARMV8_0]
    return [*setting_cases(on_arm("neon", "amx"), ARM_COMPILERS), *without_sha3, *portable]


def check(config, subject, *arguments, **options):
    """checkers.check, or a skip. What this CPU cannot run must still compile."""
    need_to_build(config)
    if not isinstance(subject, checkers.Toy):
        build.objects(config, subject)
    need_cpu(config, subject.impl)
    return checkers.check(config, subject, *arguments, **options)


def assert_clean(report):
    assert not report.findings, str(report)


def assert_finds(report, *words):
    assert any(all(word in finding for word in words) for finding in report.findings), str(report)


def over_stack_limit(report, family, impl):
    peaks = report.numbers("stack")
    assert peaks, str(report)
    return {name: peak for name, peak in peaks.items() if peak > checkers.stack_limit(family, impl, name)}
