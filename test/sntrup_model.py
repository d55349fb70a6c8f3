"""sntrup761 as its specification has it, on lists of integers: the reference for test_sntrup.py."""

import hashlib
import struct
from functools import cache

P, Q, W = 761, 4591, 286
HALF = Q // 2
THIRDS = 2 * HALF // 3 + 1
MODULUS = [-1, -1] + [0] * (P - 2) + [1]
ONE = [1] + [0] * (P - 1)


def centred(values, modulus):
    return [(x + modulus // 2) % modulus - modulus // 2 for x in values]


def multiply(a, b, modulus):
    x, y = (int.from_bytes(struct.pack(f"<{len(v)}Q", *(c % modulus for c in v)), "little") for v in (a, b))
    c = struct.unpack(f"<{2 * P}Q", (x * y).to_bytes(16 * P, "little"))
    return centred((c[i] + c[P + i] + (c[P + i - 1] if i else 0) for i in range(P)), modulus)


def divide_mod3(a, b):
    """The quotient and the remainder. b has no leading zeros, nor has the remainder."""
    a, quotient = list(a), []
    while len(a) >= len(b):
        quotient.insert(0, a[-1] * b[-1] % 3)
        a[-len(b) :] = [x - quotient[0] * y for x, y in zip(a[-len(b) :], b)]
        a.pop()
    while a and a[-1] % 3 == 0:
        a.pop()
    return centred(quotient, 3), centred(a, 3)


@cache
def factors_mod3():
    """The modulus has irreducible factors of degrees 19, 60 and 682. That of degree d divides x^(3^d) - x."""
    found, rest = [], MODULUS
    for degree in (19, 60):
        power = [0, 1]
        for _ in range(degree):
            power = multiply(multiply(power, power, 3), power, 3)
        power[1] -= 1
        a, b = MODULUS, divide_mod3(power, MODULUS)[1]
        while b:
            a, b = b, divide_mod3(a, b)[1]
        found.append(a)
        rest = divide_mod3(rest, a)[0]
    assert [len(f) - 1 for f in (*found, rest)] == [19, 60, 682]
    return [*found, rest]


def spill(radix, limit):
    """The bytes that a number of this radix writes, and the radix that is left."""
    count = 0
    while radix >= limit:
        count, radix = count + 1, (radix + 255) // 256
    return count, radix


def encode(digits, radices):
    if len(digits) == 1:
        return digits[0].to_bytes(spill(radices[0], 2)[0], "little")
    out, rests, left = b"", [], []
    for i in range(0, len(digits) - 1, 2):
        count, radix = spill(radices[i] * radices[i + 1], 16384)
        rest, low = divmod(digits[i] + radices[i] * digits[i + 1], 256**count)
        out += low.to_bytes(count, "little")
        rests.append(rest)
        left.append(radix)
    return out + encode(rests + digits[2 * len(rests) :], left + radices[2 * len(rests) :])


def decode(data, radices):
    if len(radices) == 1:
        return [int.from_bytes(data, "little") % radices[0]]
    spills = [spill(m * n, 16384) for m, n in zip(radices[::2], radices[1::2])]
    rests = decode(
        data[sum(count for count, _ in spills) :], [radix for _, radix in spills] + radices[2 * len(spills) :]
    )
    digits, at = [], 0
    for i, (count, _) in enumerate(spills):
        high, low = divmod(int.from_bytes(data[at : at + count], "little") + rests[i] * 256**count, radices[2 * i])
        digits += [low, high % radices[2 * i + 1]]
        at += count
    return digits + rests[len(spills) :]


def encode_poly(a, radix):
    return encode([x + radix // 2 for x in a], [radix] * P)


def decode_poly(data, radix):
    return [x - radix // 2 for x in decode(data, [radix] * P)]


def encode_small(a):
    return sum((x + 1) << (2 * i) for i, x in enumerate(a)).to_bytes(191, "little")


def decode_small(data):
    """The specification leaves the code 3 open; here it is 0."""
    return [(-1, 0, 1, 0)[data[i // 4] >> (2 * (i % 4)) & 3] for i in range(P)]


def sample_short(coins):
    words = [u & ~1 if i < W else u & ~2 | 1 for i, u in enumerate(struct.unpack(f"<{P}I", coins))]
    return [u % 4 - 1 for u in sorted(words)]


def coins_for_small(a):
    return struct.pack(f"<{P}I", *((x + 1) * 0x18000000 for x in a))


def hashed(domain, data):
    return hashlib.sha512(bytes([domain]) + data).digest()[:32]


def encapsulate(pk, r):
    """The ciphertext and the shared secret, for an r of any weight."""
    t = hashed(3, encode_small(r))
    thirds = [(x + 1) // 3 for x in multiply(decode_poly(pk, Q), r, Q)]
    ct = encode_poly(thirds, THIRDS) + hashed(2, t + hashed(4, pk))
    return ct, hashed(1, t + ct)


def decrypt(sk, ct):
    """The r of a ciphertext, before its weight is checked."""
    e = multiply([9 * x for x in decode_poly(ct[:-32], THIRDS)], decode_small(sk[:191]), Q)
    return multiply(e, decode_small(sk[191:382]), 3)


def rejection(sk, ct):
    return hashed(0, hashed(3, sk[-223:-32]) + ct)
