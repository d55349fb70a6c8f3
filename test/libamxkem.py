"""The installed shared library, through ctypes."""

import ctypes
import random
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_void_p
from functools import cache

from integration import SHARED, installed

OK, NULL, LENGTH, GENERATOR, KEY, COINS, SET, IMPLEMENTATION = range(0, -8, -1)
PK, SK, CT, SS, KEYPAIR_COINS, ENC_COINS = range(6)
# For each function: its outputs, its inputs, and whether it takes a generator.
FUNCTIONS = {
    "keypair": ((PK, SK), (), True),
    "enc": ((CT, SS), (PK,), True),
    "dec": ((SS,), (CT, SK), False),
    "keypair_derand": ((PK, SK), (KEYPAIR_COINS,), False),
    "enc_derand": ((CT, SS), (PK, ENC_COINS), False),
}
FUNCTIONS.update({f"{name}_batch": FUNCTIONS[name] for name in ("keypair", "enc", "dec")})
Fill = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p, c_size_t)


class Generator(ctypes.Structure):
    _fields_ = (("fill", Fill), ("context", c_void_p))


class Stream:
    """A seeded generator that keeps what it gave, and may run a hook that fails a request."""

    def __init__(self, seed, hook=lambda index: 0):
        self.requests = []
        source = random.Random(seed)

        def fill(context, out, length):
            self.requests.append(source.randbytes(length))
            ctypes.memmove(out, self.requests[-1], length)
            return hook(len(self.requests) - 1) if context == 0xC0FFEE else -1

        self._as_parameter_ = ctypes.pointer(Generator(Fill(fill), 0xC0FFEE))


@cache
def library():
    lib = ctypes.CDLL(str(installed() / "lib" / SHARED))
    for name, argument in {"list": c_size_t, "name": c_void_p, "implementation": c_void_p, "strerror": c_int}.items():
        getattr(lib, f"amxkem_{name}").argtypes = [argument]
        getattr(lib, f"amxkem_{name}").restype = c_char_p
    lib.amxkem_version.restype = c_char_p
    lib.amxkem_find.argtypes = [POINTER(c_void_p), c_char_p, c_char_p]
    lib.amxkem_size.argtypes, lib.amxkem_size.restype = [c_void_p, c_int], c_size_t
    for name, (outputs, inputs, draws) in FUNCTIONS.items():
        buffers = [c_void_p, c_size_t] * len(outputs + inputs)
        types = [c_void_p, *[c_size_t] * name.endswith("batch"), *buffers, *[POINTER(Generator)] * draws]
        getattr(lib, f"amxkem_{name}").argtypes = types
    return lib


def find(name, implementation=None):
    handle = c_void_p(1)
    result = library().amxkem_find(handle, *(None if s is None else s.encode() for s in (name, implementation)))
    return result, handle.value


def dirty(length):
    return ctypes.create_string_buffer(b"\xa5" * length, length)


def call(function, handle, buffers, generator=None, count=1):
    """`buffers` holds a pointer and a length for each output and input."""
    arguments = [*[count] * function.endswith("batch"), *(part for pair in buffers for part in pair)]
    return getattr(library(), f"amxkem_{function}")(handle, *arguments, *[generator] * FUNCTIONS[function][2])


class Kem:
    def __init__(self, name, implementation=None):
        result, self.handle = find(name, implementation)
        assert result == OK

    def size(self, item):
        return library().amxkem_size(self.handle, item)

    def attempt(self, function, *inputs, generator=None, count=1):
        """The result, and the outputs."""
        outputs = [dirty(count * self.size(item)) for item in FUNCTIONS[function][0]]
        result = call(function, self.handle, [(b, len(b)) for b in (*outputs, *inputs)], generator, count)
        return result, [output.raw for output in outputs]

    def do(self, function, *inputs, **options):
        result, outputs = self.attempt(function, *inputs, **options)
        assert result == OK
        return outputs
