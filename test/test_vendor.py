"""`make vendor`: one flat folder that builds with no flags."""

import re

import pytest
from integration import is_macho_arm64, make, nist_digest, snapshot, symbols
from support import case, need, need_cpu, need_to_build

from tools import build, host
from tools.export import vendor
from tools.export.conditionals import prune
from tools.sets import FAMILIES, IMPLEMENTATIONS, ROOT
from tools.tree import DIRECTORIES, SAMPLE_SETS, find_directory

HERE = ROOT / "test/c/export"


def export(dest, name="lightsaber", impl="clean", **options):
    return make("vendor", SET=name, IMPL=impl, DEST=dest, **options)


def sources(folder, *left_out):
    return [path for path in sorted(folder.glob("*.c")) if path.name not in left_out]


def builds():
    """CI takes each family's clean and one other implementation, a different one for each family."""
    for d in (d for d in DIRECTORIES if d.set in SAMPLE_SETS):
        turn = IMPLEMENTATIONS[1:][FAMILIES.index(d.family) % 4] if d.family != "mlkem" else "avx2"
        tier = "ci" if d.impl in ("clean", turn) else "all"
        native = build.HOST.builds(d.impl) and not (d.impl == "amx" and host.IS_MAC)
        for config in (build.HOST, build.HOST_CLANG) if native else ():
            yield case(d, config, tier=tier)
        for config in (build.ARM_GCC, build.ARM_CLANG) if d.impl in ("neon", "amx") else ():
            yield case(d, config, tier=tier if d.impl == "neon" else "all")


@pytest.mark.parametrize(("directory", "config"), list(builds()))
def test_builds_alone_and_gives_the_known_answer(directory, config, tmp_path):
    """Only the configuration's compiler is used, none of its flags."""
    need_to_build(config)
    export(tmp_path, directory.set.name, directory.impl)
    compiled = build.call([*config.cc, "-O2", "-Wall", "-Wextra", "-c", *sources(tmp_path)], cwd=tmp_path)
    assert compiled.stderr.decode() == ""
    objects = sorted(tmp_path.glob("*.o"))
    build.call([*config.cc, *objects, *["-static"] * config.emulated, "-o", "example"], cwd=tmp_path)
    need_cpu(config, directory.impl)
    assert b"the secrets agree" in build.run(config, tmp_path / "example").stdout
    scheme = [path for path in objects if path.stem not in ("example", "randombytes")]
    digest = nist_digest(config, tmp_path, "-I.", HERE / "vendored_as_kem.c", *scheme)
    assert digest == directory.set.answers["nistkat-sha256"]


@pytest.mark.parametrize("directory", DIRECTORIES, ids=str)
def test_has_all_that_it_includes_and_no_other_cpu_code(directory):
    files = vendor.folder_files(directory)
    code = "".join(content for name, content in files.items() if name.endswith((".c", ".h")))
    assert set(re.findall(r'^\s*#\s*include "(.*)"', code, re.MULTILINE)) <= set(files)
    assert {"api.h", "LICENSE", "README.md", "Makefile", "example.c", "randombytes.c"} <= set(files)
    assert ("<arm_neon.h>" in code) == (directory.impl in ("amx", "neon"))
    assert ("mmintrin.h>" in code) == directory.impl.startswith("avx")
    assert any(name.startswith("common_amx") for name in files) == (directory.impl == "amx")


def test_the_commands_of_its_readme(tmp_path):
    export(tmp_path, "ML-KEM-512")
    (command,) = re.findall(r"^    (cc .*)", (tmp_path / "README.md").read_text(), re.MULTILINE)
    assert b"ml-kem-512 (clean): the secrets agree" in build.call(["sh", "-c", command], cwd=tmp_path).stdout
    (tmp_path / "example").unlink()
    before = snapshot(tmp_path)
    make(cwd=tmp_path, CFLAGS="-O0")
    assert b"agree" in build.call([tmp_path / "example"]).stdout
    assert "main" not in symbols(tmp_path / "libml-kem-512_clean.a")[0]
    make("clean", cwd=tmp_path)
    assert snapshot(tmp_path) == before


@pytest.mark.ci
def test_copies_link_with_each_other_and_with_openssl(tmp_path):
    need("pkg-config", "c++")
    openssl = build.call(["pkg-config", "--cflags", "--libs", "libcrypto"], check=False)
    if openssl.returncode:
        pytest.skip("needs: apt-get install libssl-dev")
    folders = {"alice": ("saber", "alice"), "bob": ("saber", "bob_"), "saber": ("saber", ""), "mlkem": ("mlkem512", "")}
    for folder, (name, namespace) in folders.items():
        export(tmp_path / folder, name, NAMESPACE=namespace)
    (tmp_path / "bob/randombytes.c").unlink()
    for folder in folders:
        build.call([*build.HOST.cc, "-c", *sources(tmp_path / folder, "example.c")], cwd=tmp_path / folder)
    assert all(name.startswith("alice_") for name in symbols(*tmp_path.glob("alice/*.o"))[0])
    inputs = [HERE / "neighbours.cpp", *tmp_path.glob("*/*.o"), *openssl.stdout.decode().split()]
    build.call(["c++", "-I.", f"-I{ROOT}/test/c", *inputs, "-o", "together"], cwd=tmp_path)
    build.call([tmp_path / "together"])


@pytest.mark.ci
def test_amx_links_for_macos_with_the_real_instructions(tmp_path):
    need_to_build(build.MACOS)
    export(tmp_path, "lightsaber", "amx")
    build.call([*build.MACOS.cc, *build.MACOS.flags, *sources(tmp_path), "-o", "example"], cwd=tmp_path)
    assert is_macho_arm64(tmp_path / "example")
    nop, amx_set = (word.to_bytes(4, "little") for word in (0xD503201F, 0x00201220))
    assert 3 * nop + amx_set in (tmp_path / "example").read_bytes()


def test_a_second_export_replaces_only_its_own_files(tmp_path):
    dest, fresh = tmp_path / "a folder", tmp_path / "fresh"
    export(dest, "sntrup761")
    (dest / "mine.c").write_text("mine")
    export(dest, "lightsaber")
    export(fresh, "lightsaber")
    assert snapshot(dest) == {**snapshot(fresh), "mine.c": b"mine"}


def test_an_update_leaves_deleted_optional_files_away(tmp_path):
    export(tmp_path)
    whole = snapshot(tmp_path)
    for name in ("randombytes.c", "example.c", "kem.c"):
        (tmp_path / name).unlink()
    for _ in range(2):
        export(tmp_path)
        assert whole.keys() - snapshot(tmp_path).keys() == {"randombytes.c", "example.c"}
    export(tmp_path, REPLACE=1)
    assert snapshot(tmp_path) == whole


@pytest.mark.parametrize("exported_before", [False, True])
def test_foreign_and_edited_files_stop_it(exported_before, tmp_path):
    if exported_before:
        export(tmp_path, "saber")
    (tmp_path / "Makefile").write_text("mine")
    (tmp_path / "README.md").unlink(missing_ok=True)
    (tmp_path / "README.md").symlink_to("Makefile")
    before = snapshot(tmp_path)
    done = export(tmp_path, check=False)
    assert done.returncode != 0
    assert b"\n  Makefile\n  README.md\nNothing was changed" in done.stderr
    assert snapshot(tmp_path) == before
    export(tmp_path, REPLACE=1)
    assert (tmp_path / "Makefile").read_text() == vendor.folder_files(find_directory("lightsaber", "clean"))["Makefile"]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"SET": "kyber"}, "ml-kem-768"),
        ({"SET": "ml-kem-768", "IMPL": "amx"}, "It has: clean"),
        ({"NAMESPACE": "my-kem"}, "C identifier"),
        ({"DEST": ""}, "DEST="),
        ({"DEST": "."}, "this tree itself"),
        ({"DEST": "LICENSE/inside"}, "not a folder"),
    ],
    ids=str,
)
def test_bad_settings_are_explained(change, complaint, tmp_path):
    done = make("vendor", check=False, **{"SET": "saber", "IMPL": "clean", "DEST": tmp_path / "out", **change})
    assert done.returncode != 0
    assert complaint in done.stderr.decode()
    assert b"Traceback" not in done.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("source", "pruned"),
    [
        ("#if YES|a|#else|b|#endif", "a"),
        ("#if NO|a|#elif !NO && YES /* why */|b|#else|c|#endif", "b"),
        ("#if NO|a|#elif OTHER|b|#else|c|#endif", "#if OTHER|b|#else|c|#endif"),
        ("#if OTHER|a|#elif YES|b|#else|c|#endif", "#if OTHER|a|#else|b|#endif"),
        ("#if NO && \\|defined(X)|#ifdef Y|a|#else|b|#endif|#endif|c", "c"),
        ("#ifndef YES|#if YES && X > 1|a|#endif|#endif", "#ifndef YES|#if YES && X > 1|a|#endif|#endif"),
    ],
)
def test_pruning_conditionals(source, pruned):
    assert prune(source.replace("|", "\n") + "\n", {"YES": True, "NO": False}) == pruned.replace("|", "\n") + "\n"
