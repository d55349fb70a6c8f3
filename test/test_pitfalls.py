"""Faults that users of such libraries have reported: alignment, overruns, a failing generator, accepted forgeries."""

import hashlib

import pytest
from support import case, sample_tier
from trust_support import assert_clean, assert_finds, check, on_arm, on_host

from tools import build, host
from tools.checkers import DERANDOMISED, Toy
from tools.tree import SAMPLE_SETS

PLACEMENTS = 3
MSAN = build.Config("msan", (build.CLANG,), ("-O1", build.HOOK, "-gline-tables-only", "-fsanitize=memory"))
# No sanitizer's runtime is at hand for QEMU, and this form needs none.
ARM_UBSAN = build.ARM_MODEL.plus("-O1", "-fsanitize=undefined", "-fsanitize-trap=all", "-DAMXKEM_DEBUG")


def is_slow(directory, config):
    return directory.family == "frodo" and (config.emulated or directory.impl in ("clean", "amx"))


def default_tier(directory, config):
    if is_slow(directory, config):
        return sample_tier(directory)
    return "quick" if directory.set in SAMPLE_SETS and not config.emulated else "ci"


BUILDS = [(d, build.HOST) for d in on_host()] + [(d, build.ARM_CLANG) for d in on_arm("neon", "amx")]
EVERY_DIRECTORY = [case(d, config, tier=default_tier(d, config)) for d, config in BUILDS]
SANITIZED_BUILDS = [
    *((d, build.SANITIZED) for d in on_host()),
    *((d, MSAN) for d in on_host("clean", "amx", "avx2") if not host.IS_MAC),  # it flags sound AVX-512
    *((d, ARM_UBSAN) for d in on_arm("neon", "amx")),
]


@pytest.mark.parametrize(("directory", "config"), EVERY_DIRECTORY)
def test_any_alignment_and_no_byte_outside(directory, config):
    assert_clean(check(config, directory, "buffers", PLACEMENTS))


def sanitizer_tier(directory, config):
    """The model is slow, and amx shares what surrounds its kernels with clean or neon."""
    if config == MSAN and (directory.family, directory.impl) == ("ntru", "avx2"):
        return "ci"  # only the larger sets' products carry surplus, unset lanes
    return "all" if directory.impl == "amx" and config != build.SANITIZED else sample_tier(directory)


@pytest.mark.parametrize(("directory", "config"), [case(d, c, tier=sanitizer_tier(d, c)) for d, c in SANITIZED_BUILDS])
def test_clean_under_sanitizer(directory, config):
    slow = directory.family == "frodo" or directory.impl == "amx" or config != build.SANITIZED
    assert_clean(check(config, directory, "buffers", 1 if slow else PLACEMENTS, DERANDOMISED if slow else ()))


@pytest.mark.parametrize(("directory", "config"), EVERY_DIRECTORY)
def test_failing_generator_gives_an_error_and_zeros(directory, config):
    report = check(config, directory, "generator", 1, (*DERANDOMISED, "dec", "dec_4x"))
    assert_clean(report)
    requests = report.numbers("requests")
    assert requests["keypair"] == len(directory.set.keypair_requests)
    assert requests["enc"] == len(directory.set.enc_requests)


def sha3(data):
    return hashlib.sha3_256(data).digest()


def sntrup_hash(prefix, data):
    return hashlib.sha512(bytes([prefix]) + data).digest()[:32]


def frodo_rejection(sk, ct, size):
    return (hashlib.shake_128 if size == 16 else hashlib.shake_256)(ct + sk[:size]).digest(size)


# Most schemes hash ct into ss, so another ss proves nothing: it must be the one made from the rejection key.
REJECTIONS = {
    "ntru": lambda sk, ct, size: sha3(sk[-32:] + ct),
    "saber": lambda sk, ct, size: sha3(sk[-32:] + sha3(ct)),
    "frodo": frodo_rejection,
    "sntrup": lambda sk, ct, size: sntrup_hash(0, sntrup_hash(3, sk[-223:-32]) + ct),
    "mlkem": lambda sk, ct, size: hashlib.shake_256(sk[-32:] + ct).digest(size),
    "toy": lambda sk, ct, size: sk[-32:],
}


def accepted_changes(config, subject, family, changes, function="dec"):
    """Those of the (position, xor) changes that do not get the implicit rejection in their item alone."""
    items, without = (4, (*DERANDOMISED, "enc", "dec")) if function == "dec_4x" else (1, ())
    report = check(config, subject, "forge", 1, without, "".join(f"{at} {xor}\n" for at, xor in changes))
    assert_clean(report)
    sk, ct, ss = (bytes.fromhex(report.values[name][function][0]) for name in ("sk", "ct", "ss"))
    answers = report.values["answer"][function]
    assert len(answers) == len(changes)
    ct_size, ss_size = len(ct) // items, len(ss) // items

    def expected(at, xor):
        item, offset = divmod(at, ct_size)
        forged = bytearray(ct[item * ct_size :][:ct_size])
        forged[offset] ^= xor
        return ss[: item * ss_size] + REJECTIONS[family](sk, bytes(forged), ss_size) + ss[(item + 1) * ss_size :]

    return [change for change, answer in zip(changes, answers) if bytes.fromhex(answer) != expected(*change)]


def one_bit_changes(length, stride):
    """Every `stride`-th byte, its bit moving on each time, and the lowest and highest bits of both ends."""
    spread = [(at, 1 << (at // stride + at // 16) % 8) for at in range(0, length, stride)]
    return spread + [(at, xor) for at in (0, length - 1) for xor in (0x01, 0x80)]


def forgery_cases():
    """Every byte where a dec takes well under a millisecond. Odd strides reach every position in a vector."""
    for d, config in BUILDS:
        if d.family != "frodo":
            stride = 61 if config.emulated or d.impl == "amx" else 1
            yield case(d, config, stride, tier=default_tier(d, config))
            if stride > 1 and (config.emulated == (d.impl == "neon")):  # amx on the host: traps are slow
                yield case(d, config, 1, tier="all")
        elif is_slow(d, config):
            yield case(d, config, 1999, tier=default_tier(d, config))
        else:
            yield case(d, config, 211, tier=default_tier(d, config))
            if d.set.scheme.variant == "aes":  # the shake sets compare by the same code
                yield case(d, config, 1, tier="all")


@pytest.mark.parametrize(("directory", "config", "stride"), list(forgery_cases()))
def test_changed_byte_is_rejected(directory, config, stride):
    changes = one_bit_changes(directory.set.sizes.ciphertext, stride)
    assert accepted_changes(config, directory, directory.family, changes) == []


@pytest.mark.parametrize(
    ("directory", "config"), [case(d, c, tier=default_tier(d, c)) for d, c in BUILDS if d.family == "frodo"]
)
def test_changed_byte_is_rejected_in_its_item_alone(directory, config):
    size = directory.set.sizes.ciphertext
    changes = [(0, 0x80), (2 * size - 1, 0x01), (2 * size + size // 2, 0x01), (4 * size - 1, 0x01)]
    assert accepted_changes(config, directory, "frodo", changes, "dec_4x") == []


@pytest.mark.parametrize("config", [build.HOST, build.SANITIZED, build.ARM_CLANG], ids=str)
@pytest.mark.parametrize(("fault", "function"), [("", ""), ("amx-overread", "dec"), ("overwrite", "keypair")])
def test_fences_catch_planted(config, fault, function):
    report = check(config, Toy("amx", fault), "buffers", PLACEMENTS)
    assert_finds(report, f"{function}: exit status") if fault else assert_clean(report)


@pytest.mark.parametrize(
    ("config", "fault", "finding"),
    [
        case(build.SANITIZED, "amx-stack-overread", "stack-buffer-overflow"),
        case(build.SANITIZED, "overflow", "signed integer overflow"),
        *([] if host.IS_MAC else [case(MSAN, "unset", "use-of-uninitialized-value")]),
    ],
)
def test_sanitizer_catches_planted(config, fault, finding):
    assert_clean(check(config, Toy("amx"), "buffers", 1))
    assert_finds(check(config, Toy("amx", fault), "buffers", 1), finding)


def test_generator_check_catches_planted():
    assert_clean(check(build.HOST, Toy("amx"), "generator", 1))
    assert_finds(check(build.HOST, Toy("amx", "ignored-generator"), "generator", 1), "keypair", "sk is not zero")


@pytest.mark.parametrize(("fault", "positions"), [("", set()), ("short-compare", {31, 63})])
def test_forgery_check_catches_planted(fault, positions):
    accepted = accepted_changes(build.HOST, Toy("amx", fault), "toy", one_bit_changes(64, 1))
    assert {at for at, _ in accepted} == positions
