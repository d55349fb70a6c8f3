"""`make supercop`, against a stand-in for SUPERCOP's headers and flags."""

import re
import signal
import sys
import tarfile

import pytest
from integration import environment, is_macho_arm64, known_answer_objects, make, nist_digest, snapshot, symbols
from support import case, default_config, need_cpu, need_to_build

from tools import build
from tools.generate import VERSION
from tools.sets import ROOT
from tools.tree import DIRECTORIES, SAMPLE_SETS, find_directory

STAND_IN = ROOT / "test/c/export/supercop"
FLAGS = ["-O1", "-fwrapv", "-fPIC", "-Wall", "-Werror", "-DSUPERCOP", "-DCRYPTO_NAMESPACE(name)=entry_##name", "-I.",
         f"-I{STAND_IN}"]  # fmt: skip
AMX = find_directory("lightsaber", "amx")


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    dest = tmp_path_factory.mktemp("supercop")
    make("supercop", DEST=dest)
    return dest


def folder_of(tree, directory):
    return tree / "crypto_kem" / directory.set.answers["supercop"]["name"] / f"amxkem-{directory.impl}"


def tier_of(directory):
    return "ci" if directory.family == "saber" or directory.impl == "clean" else "all"


def compile_folder(config, tree, directory, scratch, *flags):
    """As SUPERCOP does: every .c file of a copy."""
    need_to_build(config)
    for name, content in snapshot(folder_of(tree, directory)).items():
        (scratch / name).write_bytes(content)
    build.call([*config.cc, *FLAGS, *flags, "-c", *sorted(scratch.glob("*.c"))], cwd=scratch)
    return sorted(scratch.glob("*.o"))


@pytest.mark.parametrize("directory", DIRECTORIES, ids=str)
def test_layout(tree, directory):
    folder = folder_of(tree, directory)
    files = {name: content.decode() for name, content in snapshot(folder).items()}
    sizes = dict(zip(("PUBLICKEY", "SECRETKEY", "CIPHERTEXT", ""), directory.set.sizes))
    assert sorted(files["api.h"].splitlines()) == sorted(f"#define CRYPTO_{k}BYTES {v}" for k, v in sizes.items())
    assert files["goal-constbranch"] == files["goal-constindex"] == ""
    assert files["implementors"].strip()
    architecture = {"clean": None, "amx": "aarch64\n", "neon": "aarch64\n"}.get(directory.impl, "amd64\n")
    assert files.get("architectures") == architecture
    theirs = {"crypto_kem.h", "crypto_declassify.h", "randombytes.h"}
    assert set(re.findall(r'^\s*#\s*include "(.*)"', "".join(files.values()), re.MULTILINE)) <= {*files, *theirs}
    assert not [name for name in files if name in {*theirs, "try.c", "measure.c"} or "/" in name or "model" in name]
    assert (folder.parent / "checksumbig").read_text().strip() == directory.set.answers["supercop"]["checksumbig"]


@pytest.mark.parametrize(
    "directory",
    [case(d, tier=tier_of(d)) for d in DIRECTORIES if d.set in SAMPLE_SETS],
)
def test_namespace_and_known_answer(tree, directory, tmp_path):
    config = build.ARM_CLANG if directory.impl == "amx" else default_config(directory)
    objects = compile_folder(config, tree, directory, tmp_path)
    defined, needed = symbols(*objects)
    assert [name for name in defined if not name.startswith("entry_")] == []
    assert "randombytes" in needed
    if directory.family in ("saber", "frodo", "mlkem"):  # they expand a public seed
        assert "crypto_declassify" in needed
    need_cpu(config, directory.impl)
    digest = nist_digest(config, tmp_path, *FLAGS, STAND_IN / "as_kem.c", *objects)
    assert digest == directory.set.answers["nistkat-sha256"]


@pytest.mark.ci
def test_amx_gives_no_result_without_amx(tree, tmp_path):
    config = build.ARM_CLANG
    if build.HOST.arch != "aarch64":
        with pytest.raises(build.CommandFailed, match="needs an AArch64 compiler"):
            compile_folder(build.HOST, tree, AMX, tmp_path, "-E")
    mocked_mac = ["-D__APPLE__", f"-I{ROOT}/test/c/library/macos"]
    for flags, status in (([], -signal.SIGILL), (mocked_mac, 1)):
        inputs = [*compile_folder(config, tree, AMX, tmp_path, *flags), *known_answer_objects(config)]
        command = [*config.cc, *FLAGS, f"-I{ROOT}/test/c", STAND_IN / "as_kem.c", *inputs, "-static", "-o", "bare"]
        build.call(command, cwd=tmp_path)
        in_virtual_machine = environment(**{"kern.hv_vmm_present": 1, "hw.cpufamily": 0x1B588BB3})
        done = build.run(config, tmp_path / "bare", "nist", check=False, cwd=tmp_path, env=in_virtual_machine)
        assert (done.returncode, done.stdout) == (status, b"")


@pytest.mark.ci
def test_amx_links_for_macos(tree, tmp_path):
    objects = compile_folder(build.MACOS, tree, AMX, tmp_path, *build.MACOS.flags)
    inputs = [STAND_IN / "as_kem.c", *objects, *known_answer_objects(build.MACOS)]
    build.call([*build.MACOS.cc, *FLAGS, *build.MACOS.flags, f"-I{ROOT}/test/c", *inputs, "-o", "try"], cwd=tmp_path)
    assert is_macho_arm64(tmp_path / "try")


def test_the_tarball_holds_the_same_files(tree, tmp_path):
    build.call([sys.executable, "-m", "tools.export", "supercop"], cwd=tmp_path, env=environment(PYTHONPATH=ROOT))
    with tarfile.open(tmp_path / f"amxkem-{VERSION}-supercop.tar.gz") as tar:
        packed = {member.name: tar.extractfile(member).read() for member in tar}
    assert packed == {name: content for name, content in snapshot(tree).items() if name != ".amxkem-export"}


def test_supercop_keeps_its_own_files(tmp_path):
    (tmp_path / "crypto_kem/saber2/ref").mkdir(parents=True)
    theirs = {"crypto_kem/saber2/checksumbig": b"theirs", "crypto_kem/saber2/ref/api.h": b"theirs"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    make("supercop", DEST=tmp_path, SETS="saber", IMPLS="clean", REPLACE=1)
    assert theirs.items() <= snapshot(tmp_path).items()
    assert sorted(path.name for path in tmp_path.glob("crypto_kem/*/*/") if path.is_dir()) == ["amxkem-clean", "ref"]
