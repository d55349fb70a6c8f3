"""What this machine is and can run."""

from __future__ import annotations

import os
import platform
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

from tools.sets import X86_FEATURES, cpuinfo_flags

ARCH = {"arm64": "aarch64", "amd64": "x86_64"}.get(platform.machine().lower(), platform.machine().lower())
IS_MAC = sys.platform == "darwin"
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
