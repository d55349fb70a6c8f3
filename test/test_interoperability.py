"""Keys and ciphertexts pass both ways between the library and independent implementations from PyPI.

Both sides use seeded keys or coins wherever the peer can take them; no outcome depends on the rest.
"""

import random

import pytest
from kyber_py import ml_kem
from libamxkem import Kem, Stream
from pqcrypto import kem as pqcrypto
from support import need_cpu

from tools import build
from tools.tree import DIRECTORIES

pytestmark = pytest.mark.ci


class KyberPy:
    """kyber-py with pqcrypto's calls, on seeded coins."""

    def __init__(self, scheme):
        self.scheme, self.decaps = scheme, scheme.decaps

    def keygen(self):
        return self.scheme.key_derive(random.Random(1).randbytes(64))

    def encaps(self, pk):
        return self.scheme._encaps_internal(pk, random.Random(2).randbytes(32))[::-1]


PEERS = {"sntrup761": {"pqcrypto": pqcrypto.sntrup_761}}
for size in (512, 768, 1024):
    PEERS[f"ml-kem-{size}"] = {
        "pqcrypto": getattr(pqcrypto, f"ml_kem_{size}"),
        "kyber-py": KyberPy(getattr(ml_kem, f"ML_KEM_{size}")),
    }
CASES = [
    pytest.param(d, peer, id=f"{d}-{name}")
    for d in DIRECTORIES
    for name, peer in PEERS.get(d.set.name, {}).items()
    if build.HOST.builds(d.impl) and d.impl != "amx"
]


@pytest.mark.parametrize(("directory", "peer"), CASES)
def test_both_ways(directory, peer):
    need_cpu(build.HOST, directory.impl)
    ours = Kem(directory.set.name, directory.impl)
    for pk, sk in (ours.do("keypair", generator=Stream(1)), peer.keygen()):
        for ct, ss in (ours.do("enc", pk, generator=Stream(2)), peer.encaps(pk)):
            assert ours.do("dec", ct, sk) == [ss]
            assert peer.decaps(sk, ct) == ss
            forged = bytes([ct[0] ^ 1]) + ct[1:]
            assert ours.do("dec", forged, sk) == [peer.decaps(sk, forged)] != [ss]
