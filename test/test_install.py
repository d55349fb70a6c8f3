"""Installing the library, and using it from another project."""

import re
import shlex
import shutil

import pytest
from integration import (
    SHARED,
    ZIG_AR,
    built_library,
    environment,
    installed,
    is_macho_arm64,
    make,
    snapshot,
    symbols,
    unpack_tarball,  # fmt: skip
)
from support import need, need_to_build

from tools import build, host
from tools.generate import VERSION
from tools.sets import ROOT, SETS

pytestmark = pytest.mark.ci
EXAMPLE = ROOT / "examples/exchange.c"
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def pkg_config(prefix, *options):
    need("pkg-config")
    done = build.call(["pkg-config", *options, "amxkem"], env=environment(PKG_CONFIG_PATH=prefix / "lib/pkgconfig"))
    return shlex.split(done.stdout.decode())


def through_pkg_config(prefix, folder):
    shutil.copy(EXAMPLE, folder)
    flags = pkg_config(prefix, "--cflags", "--libs")
    build.call([*build.HOST.cc, "-std=c99", *STRICT, "exchange.c", *flags, "-o", "exchange"], cwd=folder)
    return folder / "exchange"


def configure_cmake(prefix, folder, wanted, check=True):
    need("cmake")
    for source in (EXAMPLE, ROOT / "test/c/library/CMakeLists.txt"):
        shutil.copy(source, folder)
    command = ["cmake", "-S", ".", "-B", "out", f"-DCMAKE_PREFIX_PATH={prefix}", f"-DWANTED={wanted}"]
    return build.call(command, check=check, cwd=folder, env=environment())


def check_exchange(program, name, **settings):
    output = build.call([program, name], env=environment(**settings)).stdout.decode()
    assert re.fullmatch(rf"{name} on \S+: .* secrets agree\n", output)


def check_every_set_both_ways(prefix, folder):
    plain = through_pkg_config(prefix, folder)
    configure_cmake(prefix, folder, VERSION)
    build.call(["cmake", "--build", "out"], cwd=folder, env=environment())
    for kem_set in SETS:
        check_exchange(plain, kem_set.name, LD_LIBRARY_PATH=prefix / "lib")
        check_exchange(folder / "out/shared", kem_set.name)
    check_exchange(folder / "out/static", "ml-kem-768")
    assert "amxkem_find" in symbols(folder / "out/static")[0] - symbols(folder / "out/shared")[0]


def test_from_the_tarball(tmp_path):
    check_every_set_both_ways(installed(), tmp_path)


def test_from_a_clone_then_uninstall(tmp_path):
    """One implementation is enough to show that git leaves out nothing; the tarball's build has them all."""
    need("git")
    origin = unpack_tarball(tmp_path)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "The working tree"]):
        build.call([*git, *words], cwd=origin)
    clone, prefix = tmp_path / "clone", tmp_path / "a prefix"
    build.call(["git", "clone", "-q", origin.as_uri(), clone])
    assert snapshot(clone / "crypto_kem") == snapshot(origin / "crypto_kem")

    (prefix / "lib").mkdir(parents=True)
    (prefix / "lib/libother.a").write_text("someone else's")
    make("install", cwd=clone, PREFIX=prefix, IMPLS="clean", CFLAGS="-O1")
    for sources in (clone, origin):
        shutil.rmtree(sources)
    check_every_set_both_ways(prefix, tmp_path)

    make("uninstall", PREFIX=prefix)
    assert [path.name for path in prefix.rglob("*") if not path.is_dir()] == ["libother.a"]


def test_a_leading_tilde_is_the_home_folder(tmp_path):
    """zsh and dash pass `PREFIX=~/x` on as it is."""
    home = tmp_path / "a home"
    settings = {"BUILD": tmp_path / "build", "SETS": "lightsaber", "IMPLS": "clean", "CFLAGS": "-O0"}
    make("install", env=environment(HOME=home), PREFIX="~/a~b", LIBDIR="~/lib64", **settings)
    assert (home / "a~b/include/amxkem.h").is_file() and (home / "lib64/libamxkem.a").is_file()
    make("install", env=environment(HOME=home), PREFIX="/opt", DESTDIR="~/stage", **settings)
    assert (home / "stage/opt/lib/libamxkem.a").is_file()


def test_versions(tmp_path):
    assert pkg_config(installed(), "--modversion") == [VERSION]
    assert b"requested version" in configure_cmake(installed(), tmp_path, "99.0", check=False).stderr


def test_the_example_explains_bad_names(tmp_path):
    program = through_pkg_config(installed(), tmp_path)
    env = environment(LD_LIBRARY_PATH=installed() / "lib")
    unknown = build.call([program, "kyber"], check=False, env=env)
    assert unknown.returncode == 2
    assert all(s.name.encode() in unknown.stderr for s in SETS)
    unusable = build.call([program, "ml-kem-768", "amx"], check=False, env=env)
    assert (unusable.returncode, b"cannot run here" in unusable.stderr) == (1, True)


def test_from_cplusplus(tmp_path):
    need("c++")
    source, archive = ROOT / "test/c/library/from_cplusplus.cpp", installed() / "lib/libamxkem.a"
    build.call(["c++", "-std=c++11", *STRICT, f"-I{installed()}/include", source, archive, "-o", tmp_path / "user"])
    assert build.call([tmp_path / "user"], check=False, env=environment()).returncode == 0


def test_symbols():
    declared = set(re.findall(r"^AMXKEM_API .*?(amxkem_\w+)\(", (ROOT / "lib/amxkem.h").read_text(), re.MULTILINE))
    assert symbols(installed() / "lib" / SHARED, options=[] if host.IS_MAC else ["-D"])[0] == declared
    in_archive, needed = symbols(installed() / "lib/libamxkem.a")
    assert [name for name in in_archive if not name.startswith("amxkem_")] == []
    assert not needed & {"malloc", "abort", "exit", "fprintf", "printf"}
    assert [name for name in in_archive if "clean" in name and name.endswith("ct_wipe")] == ["amxkem_clean_ct_wipe"]


if not host.IS_MAC:

    def test_soname_stack_and_dependencies():
        headers = build.call(["readelf", "-dlW", installed() / "lib" / SHARED]).stdout.decode()
        assert re.findall(r"soname: \[(.*)\]", headers) == ["libamxkem.so.0"]
        assert re.search(r"GNU_STACK .* RW ", headers)
        assert all(name.startswith(("libc.", "ld-")) for name in re.findall(r"Shared library: \[(.*)\]", headers))


@pytest.mark.parametrize("setting", [{"SETS": "kyber"}, {"IMPLS": "fast"}, {"AMX": "maybe"}], ids=str)
def test_a_bad_setting_is_named(setting, tmp_path):
    done = make("library", check=False, BUILD=tmp_path, **setting)
    assert done.returncode != 0
    assert next(iter(setting.values())).encode() in done.stderr


def test_new_settings_rebuild_what_they_touch(tmp_path):
    def rebuilt(**settings):
        output = make("library", BUILD=tmp_path, IMPLS="clean", **{"CFLAGS": "-O0", **settings}).stdout.decode()
        return set(re.findall(r"^  cc (\S+)", output, re.MULTILINE))

    first = rebuilt(SETS="lightsaber saber")
    assert rebuilt(SETS="lightsaber saber") == set()
    assert rebuilt(SETS="saber") < first
    assert not any("lightsaber" in name for name in symbols(tmp_path / "library/libamxkem.a")[0])
    assert rebuilt(SETS="saber", CFLAGS="-O0 -g") == {name for name in first if "lightsaber" not in name}


@pytest.mark.parametrize("sets", ["lightsaber ml-kem-512", pytest.param("", marks=pytest.mark.exhaustive, id="all")])
def test_links_for_macos(sets, tmp_path):
    need_to_build(build.MACOS)
    folder = built_library(build.MACOS, AR=ZIG_AR, CFLAGS="-O1 -g0", SETS=sets)
    assert "amxkem_lightsaber_amx" in (folder / "catalog.h").read_text()
    assert is_macho_arm64(folder / "libamxkem.dylib")
    for library in ("libamxkem.a", "libamxkem.dylib"):
        build.call([*build.MACOS.cc, *build.MACOS.flags, "-Ilib", EXAMPLE, folder / library, "-o", tmp_path / "user"])
        assert is_macho_arm64(tmp_path / "user")
