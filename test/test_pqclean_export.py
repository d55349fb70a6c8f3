"""`make pqclean`, into a small tree shaped like PQClean's."""

import pytest
import yaml
from integration import make, snapshot

from tools.sets import ROOT, SETS, find_set
from tools.tree import DIRECTORIES

KEM = find_set("ml-kem-768")
META = "crypto_kem/ml-kem-768/META.yml"
THEIR_META = f"""\
name: ML-KEM-768
type: kem
length-public-key: 1184
length-ciphertext: 1088
length-secret-key: 2400
length-shared-secret: 32
nistkat-sha256: {KEM.answers["nistkat-sha256"]}
implementations:
    - name: clean
      version: theirs
    - name: aarch64
      version: theirs  # a comment
      supported_platforms:
        - architecture: arm_8
principal-submitters:
  - A designer
"""
LIKE = "consistency_checks:\n  - source:\n      scheme: {}\n      implementation: {}\n"
THEIRS = {
    META: THEIR_META,
    "crypto_kem/ml-kem-768/clean/indcpa.c": "theirs",
    "crypto_kem/ml-kem-768/aarch64/kem.c": "theirs",
    "common/randombytes.h": "theirs",
    "common/keccak4x/align.h": "theirs",
    "test/duplicate_consistency/ml-kem-768_clean.yml": LIKE.format("other", "clean"),
    "test/duplicate_consistency/other_clean.yml": LIKE.format("ml-kem-768", "clean"),
    "test/duplicate_consistency/ml-kem-768_aarch64.yml": LIKE.format("other", "aarch64"),
}
CLASHES = [
    "crypto_kem/ml-kem-768/clean",
    "test/duplicate_consistency/ml-kem-768_clean.yml",
    "test/duplicate_consistency/other_clean.yml",
]


@pytest.fixture
def tree(tmp_path):
    for name, content in THEIRS.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    return tmp_path


def refused(tree, **settings):
    before = snapshot(tree)
    done = make("pqclean", check=False, DEST=tree, **settings)
    assert done.returncode != 0
    assert snapshot(tree) == before
    return done.stderr.decode()


def test_a_taken_name_stops_it(tree):
    assert [line.strip() for line in refused(tree).splitlines() if line.startswith("  ")] == CLASHES


def test_replace(tree):
    make("pqclean", DEST=tree, REPLACE=1)
    after = snapshot(tree)
    for name, content in THEIRS.items():
        if name != META:
            assert after.get(name) == (None if name.startswith(tuple(CLASHES)) else content.encode())
    for path in [*(d.path for d in DIRECTORIES), *(p for p in (ROOT / "common").iterdir() if p.is_dir())]:
        ours = {name: content for name, content in snapshot(path).items() if not name.endswith((".o", ".a"))}
        assert snapshot(tree / path.relative_to(ROOT)) == ours
    for name in (f"crypto_kem/{s.name}/META.yml" for s in SETS if s != KEM):
        assert after[name] == (ROOT / name).read_bytes()

    their_meta, our_meta = yaml.safe_load(THEIR_META), yaml.safe_load((ROOT / META).read_text())
    merged = [their_meta["implementations"][1], *our_meta["implementations"]]
    assert yaml.safe_load(after[META]) == {**their_meta, "implementations": merged}
    assert b"# a comment" in after[META]
    assert f'CRYPTO_ALGNAME "{their_meta["name"]}"'.encode() in after["crypto_kem/ml-kem-768/clean/api.h"]

    make("pqclean", DEST=tree)
    assert snapshot(tree) == after


def test_free_names_need_no_replace(tree):
    make("pqclean", DEST=tree, SETS="ml-kem-768 saber", IMPLS="neon")
    for name, expected in (("ml-kem-768", ["clean", "aarch64", "neon"]), ("saber", ["neon"])):
        meta = yaml.safe_load((tree / "crypto_kem" / name / "META.yml").read_text())
        assert [item["name"] for item in meta["implementations"]] == expected
    assert all((tree / name).read_text() == content for name, content in THEIRS.items() if name != META)


def test_an_edited_file_stops_the_next_export(tree):
    make("pqclean", DEST=tree, SETS="saber")
    (tree / "common/ct/ct.c").write_text("edited")
    assert "common/ct/ct.c" in refused(tree, SETS="saber")


def test_another_scheme_of_the_same_name_is_never_merged(tree):
    (tree / META).write_text(THEIR_META.replace("1088", "1120"))
    assert "length-ciphertext differs" in refused(tree, REPLACE=1)
