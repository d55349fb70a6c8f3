"""What tests share: skipping with an install line, and building cases over the table of sets."""

import shutil

import pytest

from tools import build, host
from tools.tree import SAMPLE_SETS, Directory

NO_AVX512 = "this CPU has no AVX-512"


def need(*programs):
    missing = [name for name in programs if not shutil.which(name)]
    if missing:
        pytest.skip(f"needs: {build.install_hint(missing)}")


def need_to_build(config):
    missing = config.missing()
    if missing:
        pytest.skip(f"needs: {build.install_hint(missing)}")


def need_cpu(config, impl):
    if not config.emulated and not host.cpu_runs(impl):
        pytest.skip(NO_AVX512 if impl == "avx512" else f"this CPU cannot run {impl}")


def impl_of(target):
    return target.impl if isinstance(target, Directory) else target


def check(config, sources, target="clean", *arguments, flags=(), **options):
    """Builds a program inside a directory, or as an implementation, and runs it. Returns what it printed."""
    need_to_build(config)
    if not config.builds(impl_of(target)):
        pytest.skip(f"{impl_of(target)} needs an x86-64 host")
    path = build.program(config, sources, target, flags)
    need_cpu(config, impl_of(target))
    return build.run(config, path, *arguments, **options).stdout


def default_config(target):
    """This host's compiler where that can build the implementation, else clang for QEMU."""
    return build.HOST if build.HOST.builds(impl_of(target)) else build.ARM_CLANG


def case(*values, tier="quick"):
    """A parameter row, named after its values, that runs from `tier` (quick, ci or all) upward."""
    marks = {"quick": [], "ci": [pytest.mark.ci], "all": [pytest.mark.exhaustive]}[tier]
    return pytest.param(*values, marks=marks, id="-".join(map(str, values)))


def sample_tier(directory, tier="ci"):
    """`tier` for the smallest set of a family; the others wait for `make test-all`."""
    return tier if directory.set in SAMPLE_SETS else "all"
