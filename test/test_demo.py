import pytest
from integration import make, unpack_tarball
from support import need_to_build

from tools import build, demo
from tools.tree import find_directory


def make_demo(*variables):
    done = build.call(["make", "demo", *variables], check=False)
    return done.returncode, (done.stdout + done.stderr).decode()


def test_default_exchange():
    status, output = make_demo()
    assert status == 0, output
    engine = "the chip" if build.HOST.amx_native else "the software model"
    for part in ("ntruhps2048677 (amx)", "public key 930", "secrets: agree", engine):
        assert part in output


def test_another_set_by_another_spelling():
    status, output = make_demo("SET=MLKEM512")
    assert status == 0 and "ml-kem-512 (clean)" in output and "not used" in output, output


@pytest.mark.parametrize(("variable", "listed"), [("SET=kyber", "frodokem976aes"), ("IMPL=sse", "clean, amx")])
def test_unknown_name_gets_the_list(variable, listed):
    status, output = make_demo(variable)
    assert status != 0 and listed in output and "Traceback" not in output


@pytest.mark.ci
def test_links_for_macos():
    need_to_build(build.MACOS)
    directory = find_directory("ntruhps2048677", "amx")
    flags = demo.demo_flags(directory, amx_native=True)
    program = build.program(build.MACOS, ["examples/demo.c", "common/randombytes.c"], directory, flags)
    assert program.read_bytes()[:8] == build.MACH_O_ARM64


@pytest.mark.ci
def test_in_a_path_with_a_space(tmp_path):
    top = unpack_tarball(tmp_path).rename(tmp_path / "my projects")
    assert b"secrets: agree" in make("demo", cwd=top, SET="lightsaber", IMPL="clean").stdout
    make("crypto_kem/lightsaber/clean", cwd=top, EXTRAFLAGS="-O0")
    assert (top / "build/crypto_kem/lightsaber/clean/liblightsaber_clean.a").is_file()
