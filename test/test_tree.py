"""crypto_kem/ is current, and each directory keeps its contract."""

import shlex
import shutil

import pytest
from support import case, need_to_build, sample_tier

from tools import build, generate
from tools.sets import ROOT, SETS, UnknownName
from tools.tree import COMMON, DIRECTORIES, find_directory, select

SMALL = find_directory("lightsaber", "amx")


def test_generated_files_are_current():
    assert not list(generate.stale_files(ROOT / "crypto_kem")), "run `make generate`"


def test_an_edited_a_missing_and_a_leftover_file_are_stale_and_a_foreign_one_is_not(tmp_path):
    top = shutil.copytree(ROOT / "crypto_kem", tmp_path / "crypto_kem")
    folder = top / "saber/clean"
    shutil.copy(folder / "kem.c", folder / "old.c")
    (folder / "kem.c").write_text((folder / "kem.c").read_text() + "\n")
    (folder / "api.h").unlink()
    (folder / "notes.c").write_text("/* mine */\n")
    assert {path.name for path in generate.stale_files(top)} == {"old.c", "kem.c", "api.h"}


def test_every_set_has_its_implementations():
    for kem in SETS:
        expected = {"clean", "neon", "avx2", "avx512"} | (set() if kem.family == "mlkem" else {"amx"})
        assert {d.impl for d in DIRECTORIES if d.set == kem} == expected


@pytest.mark.parametrize("kem", SETS, ids=lambda kem: kem.name)
def test_table_agrees_with_the_known_answers(kem):
    names = ("public-key", "secret-key", "ciphertext", "shared-secret")
    assert list(kem.sizes) == [kem.answers[f"{name}-bytes"] for name in names]
    assert {"keypair": list(kem.keypair_requests), "enc": list(kem.enc_requests)} == kem.answers["randombytes"]


@pytest.mark.parametrize("name", ["ml-kem-768", "MLKEM768", "ML_KEM_768", " Ml-Kem 768\r"])
def test_names_as_people_type_them(name):
    assert str(find_directory(name, "Clean")) == "ml-kem-768_clean"


def test_unknown_names_get_the_list():
    with pytest.raises(UnknownName, match=r"(?s)'kyber'.*ntruhrss701.*ml-kem-1024"):
        select(["kyber"])
    with pytest.raises(UnknownName, match="It has: clean, neon, avx2, avx512"):
        find_directory("ml-kem-512", "amx")


def make_arguments(directory):
    """The host's compiler where it can build the directory, else the cross compiler."""
    if build.HOST.builds(directory.impl):
        return [f"CC={shlex.join(build.HOST.cc)}", "AMX=model"]
    need_to_build(build.ARM_GCC)
    return ["CC=aarch64-linux-gnu-gcc", "AR=aarch64-linux-gnu-ar"]


@pytest.mark.parametrize("directory", [case(d, tier="quick" if d == SMALL else sample_tier(d)) for d in DIRECTORIES])
def test_builds_when_copied_with_common(directory, tmp_path):
    folder = shutil.copytree(directory.path, tmp_path / "crypto_kem/any/name")
    shutil.copytree(COMMON, tmp_path / "common")
    build.call(["make", "-C", folder, *make_arguments(directory), "EXTRAFLAGS=-O0 -Werror", f"BUILD={tmp_path}/out"])
    assert f"{directory.prefix}crypto_kem_dec".encode() in (tmp_path / f"out/lib{directory}.a").read_bytes()
    assert not list(folder.glob("*.[oa]"))


def code_flags(words):
    return {word for word in words if word.startswith(("-O", "-m", "-f", "-std", "-DAMXKEM_IMPL", "-DAMXKEM_AMX"))}


def planned_flags(directory, *arguments):
    plan = build.call(["make", "-nB", "-C", directory.path, *arguments]).stdout.decode()
    return code_flags(next(line for line in plan.splitlines() if line.endswith(" kem.c")).split())


@pytest.mark.parametrize("directory", [d for d in select(["saber"]) if build.HOST.builds(d.impl)], ids=str)
def test_tests_and_benchmarks_compile_as_the_makefiles_do(directory):
    model = build.on_model(build.HOST)
    ours = code_flags(["-std=c99", *model.flags, *build.impl_flags(model, directory.impl)])
    assert planned_flags(directory, *make_arguments(directory)) == ours


@pytest.mark.parametrize(
    ("config", "choice", "native"),
    [case(build.MACOS, "", True), case(build.MACOS, "AMX=model", False), case(build.ARM_GCC, "", False),
     case(build.ARM_GCC, "AMX=native", True)],
)  # fmt: skip
def test_amx_is_native_by_default_for_macos_alone(config, choice, native):
    need_to_build(config)
    flags = planned_flags(SMALL, f"CC={shlex.join(config.cc)}", *choice.split())
    assert ("-DAMXKEM_AMX_NATIVE=1" in flags) == native


def test_a_misspelt_amx_setting_is_an_error():
    with pytest.raises(build.CommandFailed, match="AMX must be native or model"):
        planned_flags(SMALL, "AMX=chip")
