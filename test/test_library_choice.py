"""Which implementation the library picks: from facts fed in, and on emulated CPUs."""

import hashlib
from functools import cache

import pytest
from integration import built_library, environment, installed, known_answer_objects, library_inputs
from support import case, need, need_cpu, need_to_build

from tools import build, host
from tools.sets import ROOT, X86_FEATURES
from tools.tree import DIRECTORIES, SAMPLE_SETS, text

HERE = ROOT / "test/c/library"
INCLUDES = ["-Ilib", "-Icommon", "-Itest/c"]
CHOOSER = ["-DAMXKEM_PREFIX=amxkem_internal_", "-w", *INCLUDES, f"-I{HERE}", HERE / "choose.c", "lib/find.c"]

APPLE_FAMILIES = {"M1": 0x1B588BB3, "M2": 0xDA33D83D, "M3": 0xFA33415E, "M3 Pro": 0x5F4DEA93, "M3 Max": 0x72015832,
                  "M4": 0x6F5129AC, "M4 Pro": 0x17D5B93A}  # fmt: skip
M1_HWCAP = 0xEFB3FFFF  # the low word of AT_HWCAP without SVE, SM3, SM4 and SSBS


def arm(hwcap, bare_mac=0, family=0):
    return (0, 0, 0, 0, hwcap, bare_mac, family)


def x86(cpuid1_ecx, cpuid7_ebx, cpuid7_ecx, xcr0):
    return (cpuid1_ecx, cpuid7_ebx, cpuid7_ecx, xcr0, 0, 0, 0)


ICE_LAKE = x86(0x7FFAFBBF, 0xF2BF27EF, 0x40405F4E, 0x2E7)
# Each machine's facts, what it is given unasked, and what else it is given by name, beside clean.
MACHINES = {
    **{name: (arm(M1_HWCAP, 1, family), "amx", "neon-sha3 neon") for name, family in APPLE_FAMILIES.items()},
    "unknown Apple chip": (arm(M1_HWCAP, 1, 0x12345678), "neon-sha3", "amx neon"),
    "macOS virtual machine": (arm(M1_HWCAP, 0, APPLE_FAMILIES["M2"]), "neon-sha3", "neon"),
    "Linux on Apple": (arm(M1_HWCAP), "neon-sha3", "neon"),
    "Arm without SHA-3": (arm(0x10119FFF), "neon", ""),
    "Arm without AES": (arm(0x887), "clean", ""),
    "Ice Lake": (ICE_LAKE, "avx512", "avx2"),
    "Ice Lake, zmm not saved": (x86(*ICE_LAKE[:3], 0x7), "avx2", ""),
    "Ice Lake, ymm not saved": (x86(*ICE_LAKE[:3], 0x3), "clean", ""),
    "Skylake server": (x86(0x7FFEFBFF, 0xD39FFFFB, 0x8, 0x2FF), "avx2", ""),
    "Haswell": (x86(0x7FFAFBFF, 0x27AB, 0, 0x7), "avx2", ""),
    "Sandy Bridge": (x86(0x1FBAE3FF, 0, 0, 0x7), "clean", ""),
    "nothing known": (x86(0, 0, 0, 0), "clean", ""),
}
KINDS = ("amx", "neon-sha3", "neon", "avx512", "avx2", "clean")
# Where the manuals put each feature that the x86 code is compiled for: the word of the facts, and the bit.
CPUID_BITS = {"pclmul": (0, 1), "popcnt": (0, 23), "aes": (0, 25), "bmi": (1, 3), "avx2": (1, 5), "bmi2": (1, 8),
              "avx512f": (1, 16), "avx512dq": (1, 17), "avx512ifma": (1, 21), "avx512cd": (1, 28), "avx512bw": (1, 30),
              "avx512vl": (1, 31), "avx512vbmi": (2, 1), "avx512vbmi2": (2, 6), "gfni": (2, 8), "vaes": (2, 9),
              "vpclmulqdq": (2, 10), "avx512vnni": (2, 11), "avx512bitalg": (2, 12),
              "avx512vpopcntdq": (2, 14)}  # fmt: skip


@cache
def linked(config, *words):
    key = (library_inputs(), [text(path) for path in sorted(HERE.rglob("*.[ch]"))], config.cc, words)
    options = ["-static"] * config.emulated
    return build.cached("user", key, lambda out: build.call([*config.cc, *options, *words, "-o", out]))


def facts_text(facts):
    return " ".join(map(str, facts))


def choice(facts, *arguments, **settings):
    program = linked(build.HOST, *CHOOSER, HERE / "fed_facts.c")
    return (
        build.call([program, *arguments], env=environment(FACTS=facts_text(facts), **settings)).stdout.decode().strip()
    )


@pytest.mark.parametrize("machine", MACHINES)
def test_choice_from_facts(machine):
    facts, picked, others = MACHINES[machine]
    assert choice(facts, "saber") == picked
    for kind in KINDS:
        expected = kind if kind in (picked, *others.split(), "clean") else "refused"
        assert choice(facts, "saber", kind) == expected
        assert choice(facts, "saber", AMXKEM_IMPLEMENTATION=kind) == expected


@pytest.mark.parametrize("feature", X86_FEATURES["avx512"])
def test_every_x86_feature_that_is_used_is_checked(feature):
    facts, (word, bit) = list(ICE_LAKE), CPUID_BITS[feature]
    facts[word] ^= 1 << bit
    assert choice(facts, "saber") == ("clean" if feature in X86_FEATURES["avx2"] else "avx2")


def test_the_environment_yields_to_the_caller_and_to_a_set_that_lacks_its_choice():
    m1 = MACHINES["M1"][0]
    assert choice(m1, "ml-kem-768") == "neon-sha3"
    assert choice(m1, "ml-kem-768", "amx") == "refused"
    assert choice(m1, "ml-kem-768", AMXKEM_IMPLEMENTATION="amx") == "neon-sha3"
    assert choice(m1, "saber", "neon", AMXKEM_IMPLEMENTATION="nonsense") == "neon"
    assert choice(m1, "saber", AMXKEM_IMPLEMENTATION="nonsense") == "refused"
    assert choice(m1, "saber", AMXKEM_IMPLEMENTATION="") == "amx"


@pytest.mark.ci
@pytest.mark.parametrize(
    ("sysctls", "picked"),
    [
        ({"kern.hv_vmm_present": 0, "hw.cpufamily": APPLE_FAMILIES["M2"]}, "amx"),
        ({"kern.hv_vmm_present": 1, "hw.cpufamily": APPLE_FAMILIES["M2"]}, "neon-sha3"),
        ({"hw.cpufamily": APPLE_FAMILIES["M2"]}, "neon-sha3"),
        ({"kern.hv_vmm_present": 0}, "neon-sha3"),
    ],
)
def test_reading_the_facts_of_a_mocked_macos(sysctls, picked):
    need_to_build(build.ARM_GCC)
    program = linked(build.ARM_GCC, *CHOOSER, "-D__APPLE__", f"-I{HERE / 'macos'}", "common/cpu/cpu.c")
    assert build.run(build.ARM_GCC, program, "saber", env=environment(**sysctls)).stdout.decode().strip() == picked


def check_nist_answer(emulator, program, kem_set, picked, **settings):
    done = build.call([*emulator, program, "nist"], env=environment(SET=kem_set.name, **settings))
    assert done.stderr.decode().splitlines()[-1] == picked
    assert hashlib.sha256(done.stdout).hexdigest() == kem_set.answers["nistkat-sha256"]


def answers_program(config, archive, *more):
    return linked(config, *INCLUDES, HERE / "as_kem.c", *known_answer_objects(config), *more, archive)


def host_program():
    return answers_program(build.HOST, installed() / "lib/libamxkem.a")


each_family = pytest.mark.parametrize("kem_set", SAMPLE_SETS, ids=lambda s: s.name)


@pytest.mark.ci
@pytest.mark.parametrize(
    "directory", [d for d in DIRECTORIES if build.HOST.builds(d.impl) and d.impl != "amx"], ids=str
)
def test_known_answer_through_the_library(directory):
    need_cpu(build.HOST, directory.impl)
    check_nist_answer([], host_program(), directory.set, directory.impl, AMXKEM_IMPLEMENTATION=directory.impl)


@pytest.mark.parametrize(
    "sets", [case("ml-kem-512", tier="ci"), case(" ".join(s.name for s in SAMPLE_SETS), tier="all")]
)
def test_known_answers_with_the_default_flags(sets):
    """The other tests build the library unoptimised, which is quicker."""
    program = answers_program(build.HOST, built_library(build.HOST, SETS=sets, EXTRAFLAGS="-Werror") / "libamxkem.a")
    for d in DIRECTORIES:
        if d.set.name in sets.split() and d.impl in ("clean", "avx2", "avx512") and host.cpu_runs(d.impl):
            check_nist_answer([], program, d.set, d.impl, AMXKEM_IMPLEMENTATION=d.impl)


if host.ARCH == "x86_64":

    @pytest.mark.ci
    @each_family
    @pytest.mark.parametrize(("cpu", "picked"), [("qemu64", "clean"), ("Haswell,-xsave", "clean"), ("Haswell", "avx2")])
    def test_on_an_emulated_x86(kem_set, cpu, picked):
        need("qemu-x86_64")
        check_nist_answer(["qemu-x86_64", "-cpu", cpu], host_program(), kem_set, picked)

    @pytest.mark.ci
    def test_this_x86_gets_its_fastest():
        fastest = next(impl for impl in ("avx512", "avx2", "clean") if host.cpu_runs(impl))
        check_nist_answer([], host_program(), SAMPLE_SETS[0], fastest)


def arm_archive():
    need_to_build(build.ARM_GCC)
    sets = " ".join(s.name for s in SAMPLE_SETS)
    options = {"AR": "aarch64-linux-gnu-ar", "CFLAGS": "-O0 -Werror", "AMX": "native", "SETS": sets}
    return built_library(build.ARM_GCC, **options) / "libamxkem.a"


# The test's own code must run on the oldest CPU too.
ARM = build.ARM_WITHOUT_SHA3


@pytest.mark.ci
@each_family
@pytest.mark.parametrize(("cpu", "picked"), [("cortex-a53", "neon"), (build.QEMU_CPU, "neon-sha3")])
def test_on_an_emulated_arm(kem_set, cpu, picked):
    archive = arm_archive()
    check_nist_answer(["qemu-aarch64", "-cpu", cpu], answers_program(ARM, archive), kem_set, picked)


@pytest.mark.ci
@each_family
def test_with_the_facts_of_an_m1_and_amx_words_trapped(kem_set):
    archive = arm_archive()
    program = answers_program(ARM, archive, HERE / "fed_facts.c", *build.trap_objects())
    picked = "amx" if any(d.set == kem_set and d.impl == "amx" for d in DIRECTORIES) else "neon-sha3"
    facts = facts_text(MACHINES["M1"][0])
    check_nist_answer(["qemu-aarch64", "-cpu", build.QEMU_CPU], program, kem_set, picked, FACTS=facts)
