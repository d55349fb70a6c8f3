"""Implementations as SUPERCOP wants them: crypto_kem/<its name for the set>/amxkem-<impl>/, flat."""

from __future__ import annotations

import gzip
import io
import re
import tarfile
from collections.abc import Sequence
from pathlib import Path

from tools.export.flat import Flattener, template
from tools.export.plan import Plan
from tools.generate import VERSION, api_h, params_h
from tools.tree import Directory

ARCHITECTURES = {"amx": "aarch64", "neon": "aarch64", "avx2": "amd64", "avx512": "amd64"}
# SUPERCOP has an api.h and a randombytes.h of its own kind.
RENAMED = {"api.h": "supercop_scheme.h", "randombytes.h": "supercop_random.h"}


def set_folder(directory: Directory) -> str:
    return f"crypto_kem/{directory.set.answers['supercop']['name']}"


def folder_files(directory: Directory) -> dict[str, str]:
    is_amx = directory.impl == "amx"
    settings = "#define AMXKEM_PREFIX CRYPTO_NAMESPACE(common_)"
    settings += "\n#define AMXKEM_AMX_NATIVE 1 /* never the model */" if is_amx else ""
    flattener = Flattener(directory, settings, supercop=True, renamed=RENAMED)
    files = {}

    params = flattener.generated(params_h(directory))
    files["params.h"] = re.sub(r"(#define NS\(name\)) .*", r"\1 CRYPTO_NAMESPACE(scheme_##name)", params)
    api = flattener.generated(api_h(directory)).replace(
        "#include <stdint.h>\n", '#include <stdint.h>\n\n#include "params.h"\n'
    )
    files["supercop_scheme.h"] = re.sub(rf"{directory.prefix}(crypto_kem_\w+)", r"NS(\1)", api)
    names = ("PUBLICKEY", "SECRETKEY", "CIPHERTEXT", "")
    files["api.h"] = "".join(f"#define CRYPTO_{name}BYTES {size}\n" for name, size in zip(names, directory.set.sizes))
    files["supercop_random.h"] = template("supercop_random.h.in")
    guard = (template("supercop_guard.c.in"), "refused() ? -1 : ") if is_amx else ("", "")
    files["supercop.c"] = template("supercop.c.in", guard_function=guard[0], guard=guard[1])
    files["implementors"] = "The amxkem authors\n"
    files["goal-constbranch"] = files["goal-constindex"] = ""
    if directory.impl in ARCHITECTURES:
        files["architectures"] = ARCHITECTURES[directory.impl] + "\n"
    return flattener.files(files, with_cpu_check=is_amx)


def plan(directories: Sequence[Directory], dest: Path) -> Plan:
    result = Plan(dest)
    for directory in directories:
        top = set_folder(directory)
        result.files.update({f"{top}/amxkem-{directory.impl}/{n}": c for n, c in folder_files(directory).items()})
        for name in ("checksumsmall", "checksumbig"):
            result.fallbacks[f"{top}/{name}"] = directory.set.answers["supercop"][name] + "\n"
    return result


def write_tarball(directories: Sequence[Directory], folder: Path) -> Path:
    """To be unpacked at the top of SUPERCOP. The same sources give the same bytes."""
    contents = plan(directories, folder)
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, content in sorted({**contents.files, **contents.fallbacks}.items()):
            member = tarfile.TarInfo(name)
            member.size = len(content.encode())
            tar.addfile(member, io.BytesIO(content.encode()))
    path = folder / f"amxkem-{VERSION}-supercop.tar.gz"
    path.write_bytes(gzip.compress(archive.getvalue(), compresslevel=6, mtime=0))
    return path
