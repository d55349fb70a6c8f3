"""The benchmark and the cost model measure what they say. No speed is asserted here."""

import csv
import sys

import pytest
from support import need_to_build

from tools import bench, build, cost, tables
from tools.tree import SAMPLE_SETS, find_directory, select

# A stand-in for a peer: the "secret" is the first bytes of the ciphertext.
PEER = """
#include <string.h>
int randombytes(unsigned char *, size_t);
int crypto_kem_keypair(unsigned char *pk, unsigned char *sk) { return randombytes(pk, 32) | randombytes(sk, 32); }
int crypto_kem_enc(unsigned char *ct, unsigned char *ss, const unsigned char *pk) {
    memcpy(ct, pk, 32); memcpy(ss, ct, 32); return 0;
}
int crypto_kem_dec(unsigned char *ss, const unsigned char *ct, const unsigned char *sk) {
    memcpy(ss, SOURCE, 32); return 0;
}
"""


def run_bench(*arguments):
    return build.call([sys.executable, "-m", "tools.bench", "--ms=0.01", *arguments]).stdout.decode()


def add_peer(path, *defines):
    undefined_ok = ["-Wl,-undefined,dynamic_lookup"] if sys.platform == "darwin" else []
    build.call([*build.HOST.cc, "-shared", "-fPIC", *undefined_ok, *defines, build.written("peer.c", PEER), "-o", path])


def test_table_csv_and_ratios(tmp_path):
    add_peer(tmp_path / "LightSaber.stand-in.so", "-DSOURCE=ct")
    output = run_bench("lightsaber", "clean", "--peers", tmp_path, "--csv", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open() as file:
        rows = list(csv.DictReader(file))
    operations = {(row["implementation"], row["name"]) for row in rows if row["kind"] == "operation"}
    assert operations == {(impl, name) for impl in ("clean", "peer:stand-in") for name in cost.OPERATIONS}
    assert any(row["kind"] == "kernel" for row in rows)
    assert all(int(row["q1"]) <= int(row["median"]) <= int(row["q3"]) for row in rows)
    assert "over 3 operations" in output and bench.machine() in output


@pytest.mark.parametrize(
    ("defines", "message"),
    [(["-DSOURCE=sk"], "wrong secret"), (["-DSOURCE=ct", "-Dcrypto_kem_dec=other"], "must export")],
)
def test_a_broken_peer_is_refused(tmp_path, defines, message):
    add_peer(tmp_path / "lightsaber.broken.so", *defines)
    with pytest.raises(build.CommandFailed, match=message):
        run_bench("lightsaber", "clean", "--peers", tmp_path, "--csv", tmp_path / "out.csv")


def test_the_model_is_never_timed():
    assert bench.runs_here(find_directory("lightsaber", "amx")) == build.HOST.amx_native


def timing(implementation, median, kind="operation"):
    return bench.Timing("saber", implementation, kind, "enc", 1, median, median, median, "cycles")


def test_ratio_is_to_the_fastest_peer():
    (ratio,) = bench.ratios(
        [timing("avx2", 100), timing("peer:a", 300), timing("peer:b", 200), timing("clean", 1)], "avx2"
    )
    assert (ratio.peer.implementation, ratio.value) == ("peer:b", 2)


def test_report_block_has_a_column_for_each_implementation():
    block = bench.report_block([timing("amx", 1500), timing("neon", 2500), timing("amx", 3500, "paper")])
    assert block.splitlines()[-1].replace(" ", "") == "|saber|enc|1,500|2,500|3,500|"
    assert "median cycles" in block and bench.machine() in block


@pytest.mark.parametrize(
    ("text", "message"), [(None, "cannot read"), ("", "is not a CSV"), ("set,median\nsaber,1\n", "is not a CSV")]
)
def test_x86_report_names_a_bad_file(tmp_path, text, message):
    path = tmp_path / "run.csv"
    if text is not None:
        path.write_text(text)
    result = build.call([sys.executable, "-m", "tools.report_x86", path, path], check=False)
    assert result.returncode == 2
    assert message in result.stderr.decode()
    assert str(path) in result.stderr.decode()


def test_filling_a_page_keeps_the_rest(tmp_path):
    page = tmp_path / "page.md"
    page.write_text("a\n<!-- x -->\nold\n<!-- end -->\nb\n<!-- y -->\n<!-- end -->\n")
    tables.fill(page, "x", "new")
    assert page.read_text() == "a\n<!-- x -->\nnew\n<!-- end -->\nb\n<!-- y -->\n<!-- end -->\n"
    with pytest.raises(LookupError):
        tables.fill(page, "z", "new")


@pytest.mark.ci
def test_counts_are_exact_for_a_known_program():
    """100 turns of 2 SIMD instructions, 2 scalar ones and an outer product."""
    need_to_build(build.ARM_CLANG)
    source = r"""
        #include <unistd.h>
        #include "amx/amx.h"
        __attribute__((noinline)) static void append(void) {
            __asm__ volatile("mov x9, #100\n1: movi v0.2d, #0\nldr q1, [sp]\n.inst 0x002011df\n"
                             "subs x9, x9, #1\nb.ne 1b" : : : "x9", "v0", "v1", "cc");
        }
        int main(void) { amx_begin(); getppid(); append(); getppid(); amx_end(); return 0; }
    """
    program = build.program(build.ARM_CLANG, [build.written("counted.c", source)], "amx")
    lines = [line.split() for line in cost.run_counted(program).stderr.decode().splitlines()]
    assert [sum(int(line[i]) for line in lines if line[-1] == "append") for i in (0, 1)] == [202, 200]


@pytest.mark.ci
def test_cost_covers_operations_and_both_kernels():
    need_to_build(build.ARM_CLANG)
    works = {(w.kind, w.name): w for w in cost.measure(find_directory("lightsaber", "amx"))}
    assert works["operation", "enc"].published == 21902
    assert all(works[key].amx > 0 for key in [("operation", "dec"), ("kernel", "matvec"), ("paper", "matvec")])
    assert "keccak" in cost.profile(works["operation", "enc"])


@pytest.mark.ci
@pytest.mark.parametrize("kem", SAMPLE_SETS, ids=lambda kem: kem.name)
def test_benchmark_links_for_macos(kem):
    need_to_build(build.MACOS)
    directories = [d for d in select(["amx", "neon"]) if d.set == kem]
    assert bench.program(build.MACOS, directories).read_bytes()[:8] == build.MACH_O_ARM64
