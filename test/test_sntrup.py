"""sntrup761 against a model of its specification, on what the known answers never reach."""

import random
import re
import struct
from functools import partial

import pytest
import sntrup_model as model
from sntrup_model import HALF, ONE, THIRDS, P, Q, W, multiply
from support import case, check, default_config

from tools import build, sntrup_tables
from tools.sets import ROOT
from tools.tree import find_directory

PK, SK, CT, SAMPLE, RHO = 1158, 1763, 1039, 3044, 191
KEY_COINS = 2 * SAMPLE + RHO
VECTOR_IMPLS = ("amx", "neon", "avx2", "avx512")


def builds():
    for impl in ("clean", *VECTOR_IMPLS):
        yield impl, default_config(impl), "quick"
        if build.SANITIZED.builds(impl):
            yield impl, build.SANITIZED, "ci"
    yield "amx", build.ARM_MODEL, "all"
    yield "neon", build.ARM_GCC, "ci"


BUILDS = [pytest.param((i, c), marks=case(tier=tier).marks, id=f"{i}-{c}") for i, c, tier in builds()]


@pytest.fixture(params=BUILDS)
def serve(request):
    """serve(function, count, input) is what test/c/sntrup/serve.c prints."""
    impl, config = request.param
    run = partial(check, config, ["test/c/sntrup/serve.c"], find_directory("sntrup761", impl))
    return lambda function, count, data: run(function, count, input=data)


@pytest.fixture
def rng():
    return random.Random(761)


def packed(polys):
    return b"".join(struct.pack(f"<{P}h", *a) for a in polys)


def unpacked(data):
    return [list(a) for a in struct.iter_unpack(f"<{P}h", data)]


def uniform(rng, bound):
    return [rng.randint(-bound, bound) for _ in range(P)]


def monomial(degree, coefficient=1):
    return [coefficient * (i == degree) for i in range(P)]


def extremes(rng, bound):
    """Every coefficient at the bound: all alike, alternating, and with random signs."""
    alternating = [bound * (-1) ** i for i in range(P)]
    return [[bound] * P, [-bound] * P, alternating, [rng.choice((bound, -bound)) for _ in range(P)]]


def of_weight(rng, weight):
    a = [rng.choice((1, -1)) for _ in range(weight)] + [0] * (P - weight)
    rng.shuffle(a)
    return a


def singular(rng):
    """A multiple of each factor of the modulus, and of no other."""
    return [multiply(factor, uniform(rng, 1), 3) for factor in model.factors_mod3()]


def make_keys(serve, how, count, coins):
    out = serve(how, count, coins)
    return out[0], out[1 : 1 + count * PK], out[1 + count * PK :]


@pytest.mark.parametrize(
    ("function", "a_bound", "b_bound", "modulus"),
    [("rq_mul", HALF, HALF, Q), ("rq_mul_small", HALF, 1, Q), ("r3_mul", 1, 1, 3)],
)
def test_products(serve, rng, function, a_bound, b_bound, modulus):
    # Sums of neighbours are all b_bound in this one, which fills the accumulators of a product that wraps b first.
    wraps_to_bound = [b_bound * (i % 2) for i in range(P)]
    pairs = [(a, b) for a in extremes(rng, a_bound) for b in (*extremes(rng, b_bound), wraps_to_bound)]
    pairs += [(monomial(i, a_bound), monomial(j, -b_bound)) for i in (0, 1, P - 1) for j in (0, P - 1)]
    pairs += [(uniform(rng, a_bound), uniform(rng, b_bound)) for _ in range(4)]
    products = unpacked(serve(function, len(pairs), packed(a for pair in pairs for a in pair)))
    assert products == [multiply(a, b, modulus) for a, b in pairs]


def test_inverse_mod_q(serve, rng):
    """Sparse and short inputs drive delta far from 0, and the matrices of the jumps to their full degree."""
    inputs = [*extremes(rng, HALF), uniform(rng, HALF), of_weight(rng, W), of_weight(rng, 3)]
    inputs += [monomial(degree, HALF) for degree in (0, 1, 380, P - 1)]
    inputs += [uniform(rng, HALF)[:length] + [0] * (P - length) for length in (48, 377, 713)]
    inverses = unpacked(serve("rq_invert_triple", len(inputs), packed(inputs)))
    assert [multiply([3 * x for x in a], b, Q) for a, b in zip(inputs, inverses)] == [ONE] * len(inputs)
    assert all(abs(x) <= HALF for b in inverses for x in b)


def test_inverse_mod_3(serve, rng):
    units = [*extremes(rng, 1), uniform(rng, 1), of_weight(rng, 2), *(monomial(k, -1) for k in (0, 1, 380, P - 1))]
    others = [*singular(rng), *(f + [0] * (P - len(f)) for f in model.factors_mod3()), [0] * P]
    inverses = unpacked(serve("r3_invert", len(units + others), packed(units + others)))
    assert [multiply(a, b, 3) for a, b in zip(units, inverses)] == [ONE] * len(units)
    assert inverses[len(units) :] == [[0] * P] * len(others)


@pytest.mark.parametrize(("name", "radix", "length"), [("rq", Q, PK), ("thirds", THIRDS, CT - 32)])
def test_radix_codes(serve, rng, name, radix, length):
    polys = [*extremes(rng, radix // 2), *(uniform(rng, radix // 2) for _ in range(8))]
    valid = [model.encode_poly(a, radix) for a in polys]
    assert serve(f"{name}_encode", len(polys), packed(polys)) == b"".join(valid)

    # In the code of the largest polynomial every number is at the top of its range; raising bytes takes it beyond.
    beyond = [bytes(255 if rng.random() < share else x for x in valid[0]) for share in (0.02, 0.2, 0.5, 1)]
    beyond += [b"\xff" * cut + valid[0][cut:] for cut in range(length - 1, 0, -13)]
    strings = [*valid, *beyond, *(rng.randbytes(length) for _ in range(8))]
    expected = [model.decode_poly(data, radix) for data in strings]
    assert model.encode_poly(expected[len(valid)], radix) != beyond[0]
    assert unpacked(serve(f"{name}_decode", len(strings), b"".join(strings))) == expected


def test_small_decoding_of_any_bytes(serve, rng):
    strings = [b"\xff" * 191, bytes(range(191)), bytes(range(65, 256)), rng.randbytes(191)]
    assert unpacked(serve("small_decode", 4, b"".join(strings))) == [model.decode_small(data) for data in strings]


def test_rounding_of_every_residue(serve):
    polys = [model.centred(range(start, start + P), Q) for start in range(0, Q, P)]
    assert unpacked(serve("round_to_thirds", 7, packed(polys))) == [[(x + 1) // 3 for x in a] for a in polys]
    expected = [model.centred(model.centred([9 * x for x in a], Q), 3) for a in polys]
    assert unpacked(serve("times9_mod3", 7, packed(polys))) == expected


def test_wrong_weight_gives_the_default(serve, rng):
    polys = [of_weight(rng, weight) for weight in (W, 0, W - 256, W - 1, W + 1, W + 256, P)]
    assert unpacked(serve("short_or_default", 7, packed(polys))) == [polys[0]] + [[1] * W + [0] * (P - W)] * 6


def test_wrong_weight_is_rejected(serve, rng):
    """These ciphertexts decrypt and confirm correctly: only the weight is against them."""
    _, pk, sk = make_keys(serve, "keypair", 1, rng.randbytes(KEY_COINS))
    good = [of_weight(rng, W), [1] * W + [0] * (P - W)]
    bad = [of_weight(rng, weight) for weight in (0, W - 256, W - 1, W + 1)]
    exchanges = [model.encapsulate(pk, r) for r in good + bad]
    assert [model.decrypt(sk, ct) for ct, _ in exchanges] == good + bad
    expected = [ss for _, ss in exchanges[:2]] + [model.rejection(sk, ct) for ct, _ in exchanges[2:]]
    assert serve("dec", 6, b"".join(sk + ct for ct, _ in exchanges)) == b"".join(expected)


def test_out_of_range_keys_and_ciphertexts(serve, rng):
    for pk in (b"\xff" * PK, model.encode_poly([HALF] * P, Q), model.encode_poly([-HALF] * P, Q)):
        coins = rng.randbytes(SAMPLE)
        assert serve("enc", 1, pk + coins) == b"".join(model.encapsulate(pk, model.sample_short(coins)))

    # The last digit is read mod 3475, so the alias decrypts correctly. It must be rejected all the same.
    _, pk, sk = make_keys(serve, "keypair", 1, rng.randbytes(KEY_COINS))
    ct, ss = model.encapsulate(pk, of_weight(rng, W))
    alias = ct[:1005] + (int.from_bytes(ct[1005:1007], "little") + 3475).to_bytes(2, "little") + ct[1007:]
    assert model.decrypt(sk, alias) == model.decrypt(sk, ct)
    expected = ss + model.rejection(sk, alias) + model.rejection(sk, b"\xff" * CT)
    assert serve("dec", 3, sk + ct + sk + alias + sk + b"\xff" * CT) == expected


def test_singular_g_is_drawn_again(serve, rng):
    """Small groups find out by inverting g, and groups of eight or more by the cofactors."""
    first, rest = rng.randbytes(KEY_COINS), rng.randbytes(7 * KEY_COINS)
    retries = b"".join(map(model.coins_for_small, [*singular(rng), [0] * P]))
    _, pks, sks = make_keys(serve, "keypair_batch_derand", 8, first + rest)
    for how, count in (("keypair", 2), ("keypair_batch", 2), ("keypair_batch", 8)):
        coins = retries[:SAMPLE] + first + retries + rest[: (count - 1) * KEY_COINS]
        assert make_keys(serve, how, count, coins) == (0, pks[: count * PK], sks[: count * SK])


def test_singular_g_fails_with_fixed_coins(serve, rng):
    last = model.coins_for_small(singular(rng)[0]) + rng.randbytes(SAMPLE + RHO)
    for how, count in (("keypair_derand", 1), ("keypair_batch_derand", 2), ("keypair_batch_derand", 8)):
        coins = rng.randbytes((count - 1) * KEY_COINS) + last
        assert make_keys(serve, how, count, coins) == (255, bytes(count * PK), bytes(count * SK))


def test_batch_equals_single_calls(serve, rng):
    """33 keys are one full group and a group of one."""
    coins = rng.randbytes(33 * KEY_COINS)
    status, pks, sks = make_keys(serve, "keypair", 33, coins)
    assert status == 0
    for how, count in (("keypair_batch", 33), ("keypair_batch_derand", 3), ("keypair_batch", 0)):
        assert make_keys(serve, how, count, coins[: count * KEY_COINS]) == (0, pks[: count * PK], sks[: count * SK])


@pytest.mark.ci
def test_failure_in_a_later_group_zeroes_every_key(rng):
    run = partial(check, build.HOST, ["test/c/sntrup/serve.c"], find_directory("sntrup761", "clean"))
    assert run("keypair_batch", 33, input=rng.randbytes(33 * KEY_COINS - 1)) == b"\xff" + bytes(33 * (PK + SK))


def test_scalar_reductions():
    check(build.HOST, ["test/c/sntrup/scalar_reductions.c"], find_directory("sntrup761", "clean"))


@pytest.mark.parametrize("impl", VECTOR_IMPLS)
def test_vector_reductions(impl):
    check(default_config(impl), ["test/c/sntrup/vector_reductions.c"], find_directory("sntrup761", impl))


def test_cofactors():
    quotients = [model.divide_mod3(model.MODULUS, factor)[0] for factor in model.factors_mod3()]
    expected = b"".join(model.encode_small(a + [0] * (P - len(a))) for a in quotients)
    assert bytes.fromhex("".join(re.findall(r"0x(\w\w)", (ROOT / "src/sntrup/cofactors.h").read_text()))) == expected


def test_tables_are_current():
    assert sntrup_tables.PATH.read_text() == sntrup_tables.header()
