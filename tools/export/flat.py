"""One implementation as a flat folder that needs no compiler flag: what SUPERCOP and vendoring share."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tools.export.conditionals import prune
from tools.generate import VERSION
from tools.sets import ROOT, X86_FEATURES
from tools.tree import COMMON, Directory, included_names, origins, text

TEMPLATES = Path(__file__).parent / "templates"
QUOTED_INCLUDE = re.compile(r'^(\s*#\s*include\s+)"([^"]+)"', re.MULTILINE)
CPU_CHECK = COMMON / "cpu/cpu.h"


def template(name: str, **values: object) -> str:
    """A file of templates/, with each @KEY@ filled in."""
    return re.sub(r"@([A-Z_]+)@", lambda match: str(values[match[1].lower()]), text(TEMPLATES / name))


def without_notice(generated: str) -> str:
    """The generator's first line points at a tree that the reader does not have."""
    return generated.split("\n", 1)[1]


def flat_name(path: Path) -> str:
    """common/keccak/queue.c becomes common_keccak_queue.c, and common/ct/ct.h common_ct.h."""
    if path.parent.parent != COMMON:
        return path.name
    return "_".join(dict.fromkeys(["common", path.parent.name, path.stem])) + path.suffix


def settled_macros(impl: str, supercop: bool) -> dict[str, bool]:
    """The conditions that do not depend on the compiler's target; see base/target.h."""
    native = supercop and impl == "amx"
    known = {"AVX2": impl in X86_FEATURES, "AVX512": impl == "avx512", "AMX": impl == "amx"}
    if impl != "amx" or native:
        known.update(NEON=impl in ("amx", "neon"), AMX_NATIVE=native)
    if impl not in ("amx", "neon"):
        known.update(ARM_SHA3=False)
    harness = {"defined(SUPERCOP)": supercop, "defined(AMXKEM_DECLASSIFY_HOOK)": False}
    return {**harness, **{f"AMXKEM_{name}": value for name, value in known.items()}}


def features_h(impl: str) -> str:
    if impl in X86_FEATURES:
        features = ",".join(X86_FEATURES[impl])
        return template("features.h.in", wanted="defined(__GNUC__)", header="immintrin.h", clang=features, gcc=features)
    wanted = "defined(__aarch64__) && !defined(__ARM_FEATURE_AES)"
    return template("features.h.in", wanted=wanted, header="arm_neon.h", clang="aes", gcc="+crypto")


@dataclass
class Flattener:
    directory: Directory
    settings: str  # lines of C that stand for the -D flags of the directory's Makefile
    supercop: bool = False  # there amx is for the chip alone: no model, no portable forms
    renamed: Mapping[str, str] = field(default_factory=dict)  # includes that the caller serves under another name

    def _resolve(self, name: str, includer: Path) -> Path | None:
        """The file behind an include; None for one that is generated or someone else's."""
        beside = [includer.parent / name] if includer.parent.parent == COMMON else []
        candidates = [*beside, origins(self.directory).get(name), COMMON / name]
        return next((path for path in candidates if path and path.exists() and path.parent != COMMON), None)

    def _rewrite(self, path: Path, pending: list[Path]) -> str:
        """A file's text for the flat folder. What it includes joins `pending`."""

        def flatten_include(match: re.Match[str]) -> str:
            target = self._resolve(match[2], path)
            pending.extend([target] if target else [])
            return f'{match[1]}"{flat_name(target) if target else self.renamed.get(match[2], match[2])}"'

        impl = self.directory.impl
        known = settled_macros(impl, self.supercop)
        source = QUOTED_INCLUDE.sub(flatten_include, prune(text(path), known))
        forms = [name for name in included_names(path, impl) if f'"{name}"' not in text(path)]
        forms = [name for name in forms if not (known.get("AMXKEM_NEON") and name.endswith("_portable.h"))]
        pending += [origins(self.directory)[name] for name in forms]
        if path == COMMON / "base/names.h":
            source = f'#include "config.h"\n\n{source}'
        if path.suffix == ".c" and impl != "clean" and path.parent != CPU_CHECK.parent:
            source = f'#include "cpu_features.h"\n\n{source}\nEND_OF_CPU_FEATURES\n'
        return f"/* amxkem {VERSION}: {path.relative_to(ROOT).as_posix()} */\n{source}"

    def files(self, added: Mapping[str, str], with_cpu_check: bool) -> dict[str, str]:
        """The scheme, the parts of common/ that it reaches, and the caller's files, api.h and params.h among them."""
        impl = self.directory.impl
        files = {**added, "config.h": template("config.h.in", impl=impl.upper(), settings=self.settings)}
        files["LICENSE"] = text(ROOT / "LICENSE")
        if impl != "clean":
            files["cpu_features.h"] = features_h(impl)
        pending = [path for path in origins(self.directory).values() if path.suffix == ".c"]
        pending += [CPU_CHECK if with_cpu_check else COMMON / "base/target.h"]
        done: set[Path] = set()
        while pending:
            path = pending.pop()
            if path in done:
                continue
            done.add(path)
            if path.parent.parent == COMMON and path.with_suffix(".c").exists():
                pending.append(path.with_suffix(".c"))
            assert flat_name(path) not in files, f"two files would be named {flat_name(path)}"
            files[flat_name(path)] = self._rewrite(path, pending)
        return files

    def generated(self, header: str) -> str:
        """api.h or params.h, with its includes flattened."""
        return QUOTED_INCLUDE.sub(lambda match: f'{match[1]}"{flat_name(COMMON / match[2])}"', without_notice(header))
