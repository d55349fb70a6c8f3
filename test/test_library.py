"""The interface of amxkem.h, on the installed shared library."""

import ctypes
import threading
from concurrent.futures import ThreadPoolExecutor

import libamxkem as api
import pytest
from hypothesis import given, strategies
from libamxkem import FUNCTIONS, Kem, Stream, library
from support import need_cpu

from tools import build
from tools.generate import VERSION, lengths
from tools.sets import SETS, find_set
from tools.tree import DIRECTORIES, SAMPLE_SETS

pytestmark = pytest.mark.ci
each_family = pytest.mark.parametrize("kem_set", SAMPLE_SETS, ids=lambda s: s.name)


@pytest.fixture(autouse=True)
def no_preference(monkeypatch):
    monkeypatch.delenv("AMXKEM_IMPLEMENTATION", raising=False)


def all_zero(outputs):
    return not any(b"".join(outputs))


def test_list_names_and_sizes():
    listed = [library().amxkem_list(index) for index in range(len(SETS) + 1)]
    assert listed == [*sorted(s.name.encode() for s in SETS), None]
    assert library().amxkem_list(2**64 - 1) is None
    for kem_set in SETS:
        kem = Kem(kem_set.name)
        assert library().amxkem_name(kem.handle) == kem_set.name.encode()
        assert [kem.size(item) for item in range(-1, 7)] == [0, *lengths(kem_set), 0]
    assert library().amxkem_version() == VERSION.encode()


def test_names_ignore_case_and_hyphens():
    assert api.find("MLKEM768") == api.find("ml_kem-768") == api.find("ml-kem-768")
    assert api.find("FrodoKEM-640-AES", "Clean") == api.find("frodokem640aes", "clean")
    for name in ("", "-", "sabe", "saberr", "kyber768"):
        assert api.find(name) == (api.SET, None)
    for implementation in ("", "fast", "avx"):
        assert api.find("saber", implementation) == (api.IMPLEMENTATION, None)


@given(strategies.sampled_from(SETS), strategies.randoms())
def test_any_spelling_names_the_same_set_here_and_in_make(kem_set, rng):
    letters = kem_set.name.replace("-", "")
    typed = "".join(rng.choice((c, c.upper())) + rng.choice(("", "", "-", "_")) for c in letters)
    assert library().amxkem_name(Kem(typed).handle) == kem_set.name.encode()
    assert find_set(typed) == kem_set


def test_null_handles():
    assert api.find(None) == (api.NULL, None)
    assert library().amxkem_find(None, b"saber", None) == api.NULL
    assert library().amxkem_name(None) is None
    assert library().amxkem_implementation(None) is None
    assert library().amxkem_size(None, api.PK) == 0


def test_each_result_has_its_own_message():
    assert len({library().amxkem_strerror(result) for result in range(-8, 1)}) == 9


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_bad_argument_gives_its_error_and_zeroed_outputs(function):
    kem = Kem("lightsaber")
    outputs, inputs, draws = FUNCTIONS[function]
    sizes = [kem.size(item) for item in outputs + inputs]

    def outcome(handle=kem.handle, sizes=sizes, null=None, generator=None):
        """Each buffer ends with a canary."""
        buffers = [api.dirty(size + 1) for size in sizes]
        pairs = [(None if i == null else buffer, size) for i, (buffer, size) in enumerate(zip(buffers, sizes))]
        result = api.call(function, handle, pairs, generator)
        for i, (buffer, size) in enumerate(zip(buffers, sizes)):
            filler = b"\0" if i < len(outputs) and i != null else b"\xa5"
            assert buffer.raw == filler * size + b"\xa5"
        return result

    assert outcome(handle=None) == api.NULL
    if draws:
        assert outcome(generator=api.Generator()) == api.NULL
    for index, size in enumerate(sizes):
        assert outcome(null=index) == api.NULL
        for wrong in (0, size - 1, size + 1, 2 * size):
            assert outcome(sizes=[*sizes[:index], wrong, *sizes[index + 1 :]]) == api.LENGTH


def test_a_count_whose_product_wraps_round_is_refused():
    kem = Kem("ml-kem-512")
    ss, ct, sk = (api.dirty(kem.size(item)) for item in (api.SS, api.CT, api.SK))
    assert api.call("dec_batch", kem.handle, [(b, len(b)) for b in (ss, ct, sk)], count=2**63 + 1) == api.LENGTH


def test_an_empty_batch_may_be_null():
    assert api.call("keypair_batch", Kem("sntrup761").handle, [(None, 0), (None, 0)], count=0) == api.OK


@each_family
def test_the_generator_sees_the_standard_requests_which_are_the_coins(kem_set):
    kem, first, second = Kem(kem_set.name), Stream(1), Stream(2)
    pk, sk = kem.do("keypair", generator=first)
    ct, ss = kem.do("enc", pk, generator=second)
    assert tuple(map(len, first.requests)) == kem_set.keypair_requests
    assert tuple(map(len, second.requests)) == kem_set.enc_requests
    assert kem.do("keypair_derand", b"".join(first.requests)) == [pk, sk]
    assert kem.do("enc_derand", pk, b"".join(second.requests)) == [ct, ss]
    assert kem.do("dec", ct, sk) == [ss]


@each_family
def test_a_generator_that_fails_at_any_request(kem_set):
    kem = Kem(kem_set.name)
    pk, _ = kem.do("keypair", generator=Stream(1))
    cases = [("keypair", (), 1, index) for index in range(len(kem_set.keypair_requests))]
    cases += [("keypair_batch", (), 2, 2 * len(kem_set.keypair_requests) - 1), ("enc", (pk,), 1, 0)]
    cases += [("enc_batch", (pk,), 5, 2), ("enc_batch", (pk,), 5, 4)]
    for function, inputs, count, failing in cases:
        generator = Stream(2, lambda index, failing=failing: index == failing)
        result, outputs = kem.attempt(function, *inputs, generator=generator, count=count)
        assert (result, all_zero(outputs)) == (api.GENERATOR, True), (function, failing)


def test_the_system_generator_is_the_default():
    kem = Kem("ml-kem-512")
    assert kem.do("keypair") != kem.do("keypair")


def test_malformed_keys_and_useless_coins_have_their_own_errors():
    kem = Kem("ml-kem-512")
    pk, sk = kem.do("keypair", generator=Stream(1))
    bad_pk, bad_sk = b"\xff\xff" + pk[2:], sk[:-64] + bytes(32) + sk[-32:]
    for function, inputs in [("enc", [bad_pk]), ("enc_derand", [bad_pk, bytes(32)]), ("dec", [bytes(768), bad_sk])]:
        result, outputs = kem.attempt(function, *inputs)
        assert (result, all_zero(outputs)) == (api.KEY, True)
    g_is_zero = (1 << 29).to_bytes(4, "little") * 761
    result, outputs = Kem("sntrup761").attempt("keypair_derand", g_is_zero + bytes(3044 + 191))
    assert (result, all_zero(outputs)) == (api.COINS, True)


def test_dec_may_write_over_its_inputs():
    kem = Kem("lightsaber")
    pk, sk = kem.do("keypair", generator=Stream(1))
    ct, ss = kem.do("enc", pk, generator=Stream(2))
    for victim in range(2):
        inputs = [(ctypes.create_string_buffer(data), len(data)) for data in (ct, sk)]
        assert api.call("dec", kem.handle, [(inputs[victim][0], len(ss)), *inputs]) == api.OK
        assert inputs[victim][0].raw[: len(ss)] == ss


def batch_cases():
    """Counts around each family's own batch, for every implementation that has one."""
    for d in DIRECTORIES:
        special = d.family in ("frodo", "sntrup")
        if d.set in SAMPLE_SETS and build.HOST.builds(d.impl) and d.impl != "amx" and (special or d.impl == "clean"):
            counts = (5,) if d.impl == "clean" else (0, 1, 3, 4, 9) if d.family == "frodo" else (2, 35)
            yield from (pytest.param(d, count, id=f"{d}-{count}") for count in counts)


@pytest.mark.parametrize(("directory", "count"), list(batch_cases()))
def test_a_batch_equals_single_calls(directory, count):
    need_cpu(build.HOST, directory.impl)
    kem, single = Kem(directory.set.name, directory.impl), Kem(directory.set.name)

    def singles(function, *inputs):
        stream = Stream(count)
        rows = [single.do(function, *inputs, generator=stream) for _ in range(count)]
        return [b"".join(row[column] for row in rows) for column in range(2)]

    assert kem.do("keypair_batch", generator=Stream(count), count=count) == singles("keypair")
    pk, sk = single.do("keypair", generator=Stream(99))
    cts, secrets = kem.do("enc_batch", pk, generator=Stream(count), count=count)
    assert [cts, secrets] == singles("enc", pk)
    if count:  # forge the first ciphertext only
        cts = bytes([cts[0] ^ 1]) + cts[1:]
        (rejection,) = single.do("dec", cts[: kem.size(api.CT)], sk)
        assert not secrets.startswith(rejection)
        secrets = rejection + secrets[len(rejection) :]
    assert kem.do("dec_batch", cts, sk, count=count) == [secrets]


def test_threads_keep_their_own_generators():
    """The barrier holds every thread inside its generator at once, at each of Saber's three requests."""
    kem, threads = Kem("lightsaber"), 4
    barrier = threading.Barrier(threads, timeout=600)

    def meet(_):
        barrier.wait()
        return 0

    with ThreadPoolExecutor(threads) as pool:
        keys = list(pool.map(lambda seed: kem.do("keypair", generator=Stream(seed, meet)), range(threads)))
    assert keys == [kem.do("keypair", generator=Stream(seed)) for seed in range(threads)]


def test_a_generator_may_use_the_library():
    kem = Kem("lightsaber")
    inner_results = []

    def fail_inside(_):
        inner_results.append(kem.attempt("keypair", generator=Stream(2, lambda _: 1))[0])
        return 0

    assert kem.do("keypair", generator=Stream(1, fail_inside)) == kem.do("keypair", generator=Stream(1))
    assert inner_results == [api.GENERATOR] * 3
