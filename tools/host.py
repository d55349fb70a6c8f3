"""What this machine is and can run."""

from __future__ import annotations

import os
import platform
import re
import shlex
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from tools.sets import ROOT, X86_FEATURES, cpuinfo_flags

ARCH = {"arm64": "aarch64", "amd64": "x86_64"}.get(platform.machine().lower(), platform.machine().lower())
IS_MAC = sys.platform == "darwin"
CC = tuple(shlex.split(os.environ.get("CC") or "cc"))
JOBS = int(os.environ.get("AMXKEM_JOBS") or os.cpu_count() or 1)


def _sysctl(*names: str) -> str:
    return subprocess.run(["sysctl", "-n", *names], capture_output=True, text=True, check=False).stdout.strip()


def _cpuinfo(*keys: str) -> str:
    path = Path("/proc/cpuinfo")
    line = re.search(rf"^(?:{'|'.join(keys)})\s*: (.*)", path.read_text(), re.MULTILINE) if path.exists() else None
    return line[1] if line else ""


def cpu_name() -> str:
    if IS_MAC:
        return _sysctl("machdep.cpu.brand_string")
    model = f" (family {_cpuinfo('cpu family')}, model {_cpuinfo('model')})" if ARCH == "x86_64" else ""
    return (_cpuinfo("model name") or ARCH) + model


@cache
def cpu_flags() -> frozenset[str]:
    """Feature names in lower case, without underscores. AMXKEM_CPU_LACKS hides some, to test as an older CPU."""
    words = _sysctl("machdep.cpu.features", "machdep.cpu.leaf7_features") if IS_MAC else _cpuinfo("flags", "Features")
    return frozenset(words.lower().replace("_", "").split()) - set(os.environ.get("AMXKEM_CPU_LACKS", "").split())


def cpu_runs(impl: str) -> bool:
    """Whether this CPU runs an implementation; amx counts, on the model."""
    if impl in X86_FEATURES:
        return ARCH == "x86_64" and {flag.replace("_", "") for flag in cpuinfo_flags(impl)} <= cpu_flags()
    if ARCH == "aarch64" and impl != "clean":
        return IS_MAC or {"aes", "pmull"} <= cpu_flags()
    return impl != "neon"


@cache
def amx_usable() -> bool:
    """Whether to run AMX on the chip: by the library's own rule, unless AMX=model or AMX=native says."""
    choice = os.environ.get("AMX", "").strip().lower()
    if choice not in ("", "model", "native"):
        sys.exit(f"AMX must be native or model, not '{choice}'")
    if choice or not (IS_MAC and ARCH == "aarch64"):
        return choice == "native"
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text('#include "cpu/cpu.h"\nint main(void) { return !cpu_amx_usable(); }\n')
        subprocess.run([*CC, "-Icommon", probe, "common/cpu/cpu.c", "-o", probe.with_suffix("")], cwd=ROOT, check=True)
        return subprocess.run([probe.with_suffix("")], check=False).returncode == 0
