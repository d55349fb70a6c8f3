"""Each form of AES against FIPS 197 and a model written from it, and the DRBG against SP 800-90A's description."""

import random

import pytest
from support import case, check

from tools import build

FORMS = [case(build.SANITIZED, "clean"), case(build.ARM_GCC, "neon", tier="ci")]
FORMS += [case(build.SANITIZED, impl) for impl in ("avx2", "neon") if build.HOST.builds(impl)]
every_form = pytest.mark.parametrize(("config", "impl"), FORMS)

# FIPS 197, appendix C: the key is 00 01 02 ..., by its length.
FIPS_PLAINTEXT = bytes.fromhex("00112233445566778899aabbccddeeff")
FIPS_CIPHERTEXT = {16: "69c4e0d86a7b0430d8cdb78070b4c55a", 32: "8ea2b7ca516745bfeafc49904b496089"}
# The seed of entry 0 in every NIST answer file: 48 bytes after seeding with 00 01 ... 2f.
FIRST_NIST_SEED = "061550234d158c5ec95595fe04ef7a25767f2e24cc2bc479d09d86dc9abcfde7056a8c266f9ef97ed08541dbd2e1ffa1"


def double(a):
    return a << 1 ^ (a >> 7) * 0x11B


def make_sbox():
    powers = [1]  # of the generator x + 1
    while len(powers) < 255:
        powers.append(powers[-1] ^ double(powers[-1]))
    inverses = [0] + [powers[-powers.index(a)] for a in range(1, 256)]
    spread = [b ^ b << 1 ^ b << 2 ^ b << 3 ^ b << 4 for b in inverses]
    return [(b ^ b >> 8 ^ 0x63) & 0xFF for b in spread]


SBOX = make_sbox()


def xor(a, b):
    return bytes(x ^ y for x, y in zip(a, b))


def encrypt_block(key, block):
    rounds, schedule, constant = len(key) // 4 + 6, key, 1
    while len(schedule) < 16 * (rounds + 1):
        word = schedule[-4:]
        if len(schedule) % len(key) == 0:
            word = xor([SBOX[b] for b in word[1:] + word[:1]], [constant, 0, 0, 0])
            constant = double(constant)
        elif len(schedule) % 16 == 0:
            word = [SBOX[b] for b in word]
        schedule += xor(word, schedule[-len(key) :])
    state = xor(block, schedule)
    for number in range(1, rounds + 1):
        state = [SBOX[state[5 * i % 16]] for i in range(16)]
        if number < rounds:
            turns = [[state[i - i % 4 + (i + k) % 4] for k in range(4)] for i in range(16)]
            state = [double(a ^ b) ^ b ^ c ^ d for a, b, c, d in turns]
        state = xor(state, schedule[16 * number :])
    return state


def generate(seed, lengths):
    key, counter, outputs = bytes(32), 0, []
    for length, data in [(0, seed), *((length, bytes(48)) for length in lengths)]:
        blocks = range(1, (length + 15) // 16 + 4)
        stream = b"".join(encrypt_block(key, ((counter + i) % 2**128).to_bytes(16, "big")) for i in blocks)
        state = xor(stream[-48:], data)
        key, counter = state[:32], int.from_bytes(state[32:], "big")
        outputs.append(stream[:length].hex())
    return outputs[1:]


def cipher(config, impl, *arguments):
    return check(config, ["test/c/aes/cipher.c"], impl, *arguments).decode().splitlines()


@every_form
@pytest.mark.parametrize("key_bytes", [16, 32])
def test_standard_vector(config, impl, key_bytes):
    lines = cipher(config, impl, "encrypt", bytes(range(key_bytes)).hex(), FIPS_PLAINTEXT.hex())
    assert lines == [FIPS_CIPHERTEXT[key_bytes]] * (key_bytes // 4 + 6)


@every_form
@pytest.mark.parametrize("key_bytes", [16, 32])
def test_many_blocks_whole_and_split_at_every_round(config, impl, key_bytes):
    rng = random.Random(key_bytes)
    for count in (15, 16, 17, 49):
        key, blocks = rng.randbytes(key_bytes), [rng.randbytes(16) for _ in range(count)]
        expected = b"".join(encrypt_block(key, block) for block in blocks).hex()
        assert set(cipher(config, impl, "encrypt", key.hex(), b"".join(blocks).hex())) == {expected}


@every_form
def test_drbg_gives_nists_first_seed(config, impl):
    assert cipher(config, impl, "generate", bytes(range(48)).hex(), 48) == [FIRST_NIST_SEED]


@every_form
def test_drbg_requests_of_any_length_across_a_counter_wrap(config, impl):
    seed = bytes(32) + xor(encrypt_block(bytes(32), (3).to_bytes(16, "big")), b"\xff" * 15 + b"\xfe")
    lengths = [100, 0, 1, 15, 16, 17, 600]
    assert cipher(config, impl, "generate", seed.hex(), *lengths) == generate(seed, lengths)
