"""What the tests of the library and the exports share: running make as a user would, and reading symbols."""

import hashlib
import os
import shlex
import shutil
import sys
import tempfile
from functools import cache
from pathlib import Path

from tools import build, host
from tools.generate import VERSION
from tools.sets import ROOT
from tools.tree import COMMON, reach

# Settings of an outer make, or of the user's shell, that must not reach the make under test.
INHERITED = """MAKEFLAGS MFLAGS MAKELEVEL AMXKEM_IMPLEMENTATION AMX BUILD CFLAGS DEST DESTDIR EXTRAFLAGS IMPL IMPLS
    INCLUDEDIR LIBDIR NAMESPACE PREFIX REPLACE SET SETS"""
SHARED = "libamxkem.dylib" if host.IS_MAC else "libamxkem.so"
ZIG_AR = shlex.join([sys.executable, "-m", "ziglang", "ar"])


def environment(**settings):
    kept = {name: value for name, value in os.environ.items() if name not in INHERITED.split()}
    return {**kept, **{name: str(value) for name, value in settings.items()}}


def make(*targets, cwd=ROOT, check=True, env=None, **variables):
    settings = [f"{name}={value}" for name, value in {"PYTHON": sys.executable, **variables}.items()]
    return build.call(["make", f"-j{host.JOBS}", *targets, *settings], check=check, cwd=cwd, env=env or environment())


def symbols(*paths, options=()):
    """The global names that some objects define, and those that they need."""
    lines = [line.split() for line in build.call(["nm", "-gP", *options, *paths]).stdout.decode().splitlines()]
    pairs = [(words[0][host.IS_MAC :], words[1]) for words in lines if len(words) > 1 and len(words[1]) == 1]
    return {name for name, kind in pairs if kind not in "Uw"}, {name for name, kind in pairs if kind == "U"}


def snapshot(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def is_macho_arm64(path):
    return path.read_bytes()[:8] == bytes.fromhex("cffaedfe0c000001")


@cache
def library_inputs():
    """A digest of all that goes into the library, to key cached builds."""
    paths = [p for top in ("lib", "mk", "common", "crypto_kem") for p in (ROOT / top).rglob("*") if p.is_file()]
    texts = [(str(p), p.read_bytes()) for p in sorted([*paths, ROOT / "Makefile"]) if p.suffix not in (".o", ".a")]
    return hashlib.sha256(repr(texts).encode()).hexdigest()


def unpack_tarball(folder):
    make("dist", BUILD=folder / "staging", TARBALL=folder / "source.tar.gz")
    build.call(["tar", "-xzf", "source.tar.gz"], cwd=folder)
    return folder / f"amxkem-{VERSION}"


def without_python_or_git(folder):
    """An environment in which those commands fail."""
    for name in ("python", "python3", "git"):
        (folder / name).symlink_to(shutil.which("false"))
    return environment(PATH=f"{folder}{os.pathsep}{os.environ['PATH']}")


@cache
def installed():
    """The prefix of the whole library, installed from the tarball, whose sources are gone. Built once for all tests."""

    def install(partial):
        prefix = partial.with_name(partial.name.replace("partial-", "", 1))
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name)
            make("install", cwd=unpack_tarball(scratch), env=without_python_or_git(scratch), PYTHON="false",
                 CFLAGS="-O0 -Werror", PREFIX=prefix, DESTDIR=scratch / "staged")  # fmt: skip
            shutil.rmtree(partial, ignore_errors=True)
            shutil.move(f"{scratch}/staged{prefix}", partial)

    return build.cached("prefix", (library_inputs(), build.compiler_version(build.HOST.cc)), install)


def built_library(config, **variables):
    """The folder that holds libamxkem as built by a configuration's compiler."""
    key = (library_inputs(), build.compiler_version(config.cc), config.cc[1:], variables)
    folder = build.cached("library", key, lambda out: make("library", BUILD=out, CC=shlex.join(config.cc), **variables))
    return folder / "library"


def known_answer_objects(config):
    """test/c/known_answers.c, which supplies PQCLEAN_randombytes and wants `kems`."""
    main = ROOT / "test/c/known_answers.c"
    parts = sorted(path for path in reach([main], "clean") if path.suffix == ".c" and path.parent.parent == COMMON)
    return [build.compile_file(config.as_shipped(), path, "clean") for path in [main, *parts]]


def nist_digest(config, folder, *inputs):
    """Links known_answers.c with `inputs` in a folder, and runs it."""
    support = [*known_answer_objects(config), *(["-static", *build.trap_objects()] if config.emulated else [])]
    build.call([*config.cc, f"-I{ROOT}/test/c", *inputs, *support, "-o", "answers"], cwd=folder)
    return hashlib.sha256(build.run(config, folder / "answers", "nist").stdout).hexdigest()
