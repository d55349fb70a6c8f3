"""The table of parameter sets and the table of implementations. Everything else is driven from here."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent


class Sizes(NamedTuple):
    public_key: int
    secret_key: int
    ciphertext: int
    shared_secret: int


class Scheme(NamedTuple):
    family: str
    variant: str  # fills `{variant}` in the family's layer names
    macros: dict[str, int | str]  # what params.h defines


@dataclass(frozen=True)
class Set:
    name: str
    level: int  # the NIST security category that the designers claim
    scheme: Scheme = field(compare=False, repr=False)
    sizes: Sizes
    keypair_requests: tuple[int, ...]  # the lengths of its randombytes calls, in order
    enc_requests: tuple[int, ...]

    @property
    def family(self) -> str:
        return self.scheme.family

    @property
    def title(self) -> str:
        """The designers' spelling. PQClean's META.yml has it, and requires the same of CRYPTO_ALGNAME."""
        if self.family == "frodo":
            return f"FrodoKEM-{self.scheme.macros['FRODO_N']}-{self.scheme.variant.upper()}"
        if self.family == "saber":
            return self.name.removesuffix("saber").capitalize() + "Saber"
        return self.name.upper() if self.family == "mlkem" else self.name

    @property
    def answers(self) -> dict[str, Any]:
        """Known-answer hashes, and SUPERCOP's name and checksums."""
        return known_answers()[self.name]


@cache
def known_answers() -> dict[str, dict[str, Any]]:
    answers: dict[str, dict[str, Any]] = json.loads((ROOT / "test/data/kem.json").read_text())
    return answers


def _scheme(family: str, variant: str = "", **macros: int | str) -> Scheme:
    return Scheme(family, variant, {f"{family.upper()}_{name}": value for name, value in macros.items()})


def ntru(n: int, log_q: int, variant: str) -> Scheme:
    return _scheme("ntru", variant, N=n, LOG_Q=log_q, HRSS=int(variant == "hrss"))


def saber(rank: int, mu: int, et: int) -> Scheme:
    return _scheme("saber", L=rank, MU=mu, ET=et)


FRODO_CDF = {
    640: (4643, 13363, 20579, 25843, 29227, 31145, 32103, 32525, 32689, 32745, 32762, 32766, 32767),
    976: (5638, 15915, 23689, 28571, 31116, 32217, 32613, 32731, 32760, 32766, 32767),
    1344: (9142, 23462, 30338, 32361, 32725, 32765, 32767),
}


def frodo(n: int, log_q: int, b: int, seed_bytes: int, xof_rate: int, variant: str) -> Scheme:
    cdf = FRODO_CDF[n]
    return _scheme("frodo", variant, N=n, LOG_Q=log_q, B=b, SEED_BYTES=seed_bytes, XOF_RATE=xof_rate,
                   AES=int(variant == "aes"), CDF=", ".join(map(str, cdf)), CDF_LENGTH=len(cdf))  # fmt: skip


def sntrup(p: int, q: int, w: int) -> Scheme:
    return _scheme("sntrup", P=p, Q=q, W=w)


def mlkem(k: int, eta1: int, eta2: int, du: int, dv: int) -> Scheme:
    return _scheme("mlkem", K=k, ETA1=eta1, ETA2=eta2, DU=du, DV=dv)


SETS = (
    Set("ntruhps2048509", 1, ntru(509, 11, "hps"), Sizes(699, 935, 699, 32), (2413, 32), (2413,)),
    Set("ntruhps2048677", 3, ntru(677, 11, "hps"), Sizes(930, 1234, 930, 32), (3211, 32), (3211,)),
    Set("ntruhps4096821", 5, ntru(821, 12, "hps"), Sizes(1230, 1590, 1230, 32), (3895, 32), (3895,)),
    Set("ntruhrss701", 3, ntru(701, 13, "hrss"), Sizes(1138, 1450, 1138, 32), (1400, 32), (1400,)),
    Set("lightsaber", 1, saber(2, 10, 3), Sizes(672, 1568, 736, 32), (32, 32, 32), (32,)),
    Set("saber", 3, saber(3, 8, 4), Sizes(992, 2304, 1088, 32), (32, 32, 32), (32,)),
    Set("firesaber", 5, saber(4, 6, 6), Sizes(1312, 3040, 1472, 32), (32, 32, 32), (32,)),
    Set("frodokem640aes", 1, frodo(640, 15, 2, 16, 168, "aes"), Sizes(9616, 19888, 9720, 16), (48,), (16,)),
    Set("frodokem640shake", 1, frodo(640, 15, 2, 16, 168, "shake"), Sizes(9616, 19888, 9720, 16), (48,), (16,)),
    Set("frodokem976aes", 3, frodo(976, 16, 3, 24, 136, "aes"), Sizes(15632, 31296, 15744, 24), (64,), (24,)),
    Set("frodokem976shake", 3, frodo(976, 16, 3, 24, 136, "shake"), Sizes(15632, 31296, 15744, 24), (64,), (24,)),
    Set("frodokem1344aes", 5, frodo(1344, 16, 4, 32, 136, "aes"), Sizes(21520, 43088, 21632, 32), (80,), (32,)),
    Set("frodokem1344shake", 5, frodo(1344, 16, 4, 32, 136, "shake"), Sizes(21520, 43088, 21632, 32), (80,), (32,)),
    Set("sntrup761", 2, sntrup(761, 4591, 286), Sizes(1158, 1763, 1039, 32), (3044, 3044, 191), (3044,)),
    Set("ml-kem-512", 1, mlkem(2, 3, 2, 10, 4), Sizes(800, 1632, 768, 32), (64,), (32,)),
    Set("ml-kem-768", 3, mlkem(3, 2, 2, 10, 4), Sizes(1184, 2400, 1088, 32), (64,), (32,)),
    Set("ml-kem-1024", 5, mlkem(4, 2, 2, 11, 5), Sizes(1568, 3168, 1568, 32), (64,), (32,)),
)
FAMILIES = tuple(dict.fromkeys(s.family for s in SETS))

# The schemes' designers, whom META.yml lists as submitters.
DESIGNERS = {
    "ntru": "John M. Schanck, Cong Chen, Oussama Danba, Jeffrey Hoffstein, Andreas Hülsing, Joost Rijneveld, "
    "Tsunekazu Saito, Peter Schwabe, William Whyte, Keita Xagawa, Takashi Yamakawa, Zhenfei Zhang",
    "saber": "Jan-Pieter D'Anvers, Angshuman Karmakar, Sujoy Sinha Roy, Frederik Vercauteren",
    "frodo": "Michael Naehrig, Erdem Alkim, Joppe Bos, Léo Ducas, Karen Easterbrook, Brian LaMacchia, "
    "Patrick Longa, Ilya Mironov, Valeria Nikolaenko, Christopher Peikert, Ananth Raghunathan, Douglas Stebila",
    "sntrup": "Daniel J. Bernstein, Chitchanok Chuengsatiansup, Tanja Lange, Christine van Vredendaal",
    "mlkem": "Peter Schwabe, Roberto Avanzi, Joppe Bos, Léo Ducas, Eike Kiltz, Tancrède Lepoint, "
    "Vadim Lyubashevsky, John M. Schanck, Gregor Seiler, Damien Stehlé",
}

IMPLEMENTATIONS = ("clean", "amx", "neon", "avx2", "avx512")

# The x86 features of an implementation, by their -m names.
_AVX2 = ("avx2", "bmi", "bmi2", "popcnt", "aes", "pclmul")
_AVX512 = ("avx512f", "avx512bw", "avx512dq", "avx512vl", "avx512vbmi", "avx512vbmi2", "avx512vnni")
X86_FEATURES = {"avx2": _AVX2, "avx512": (*_AVX2, *_AVX512, "vaes", "vpclmulqdq", "gfni")}

# The least that neon needs, and what every Apple M chip has.
ARM_BASELINE = "-march=armv8-a+crypto"
ARM_WITH_SHA3 = "-march=armv8.4-a+crypto+sha3"


def cpuinfo_flags(impl: str) -> list[str]:
    """An x86 implementation's features as Linux and PQClean name them."""
    renamed = {"bmi": "bmi1", "pclmul": "pclmulqdq", "avx512vbmi2": "avx512_vbmi2", "avx512vnni": "avx512_vnni"}
    return [renamed.get(feature, feature) for feature in X86_FEATURES[impl]]


def plain(name: str) -> str:
    """A name as it is compared: lower case, without hyphens, underscores or spaces."""
    return "".join(letter for letter in name.lower() if letter not in "-_" and not letter.isspace())


class UnknownName(LookupError):
    """A set or implementation that does not exist. The message lists those that do."""


def find_set(name: str) -> Set:
    for candidate in SETS:
        if plain(candidate.name) == plain(name):
            return candidate
    raise UnknownName(f"unknown set '{name}'. The sets are:\n  " + "\n  ".join(s.name for s in SETS))
