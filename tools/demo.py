"""Builds one directory with its own Makefile and runs a key exchange on it."""

from __future__ import annotations

import argparse
import os
import shlex
import subprocess
import sys

from tools import build, host
from tools.sets import ROOT, UnknownName, find_set
from tools.tree import Directory, find_directory


def make_archive(directory: Directory) -> str:
    """Builds under build/, apart for the chip and the model. Returns the archive's path."""
    mode = "native" if build.HOST.amx_native else "model"
    folder = build.BUILD / "directories" / (f"{directory}_{mode}" if directory.impl == "amx" else str(directory))
    relative = os.path.relpath(folder, directory.path)  # make cannot take a space in the checkout's path
    build.call(["make", "-C", directory.path, f"BUILD={relative}", f"AMX={mode}", f"CC={shlex.join(host.CC)}"])
    return str(folder / f"lib{directory}.a")


def demo_flags(directory: Directory, amx_native: bool) -> list[str]:
    engine = "not used" if directory.impl != "amx" else "the chip" if amx_native else "the software model"
    return [f"-DPREFIX={directory.prefix}", *build.name_flags(directory), f'-DAMX_ENGINE="{engine}"']


def run_demo(set_name: str, impl: str) -> int:
    if not impl.strip():  # ML-KEM has no amx
        impl = "clean" if find_set(set_name).family == "mlkem" else "amx"
    directory = find_directory(set_name, impl)
    if not (build.HOST.builds(directory.impl) and host.cpu_runs(directory.impl)):
        sys.exit(f"this CPU cannot run {directory.impl}; IMPL=clean runs anywhere")
    archive = make_archive(directory)
    program = f"{archive[:-2]}_demo"
    flags = ["-O2", f"-I{directory.path}", "-Icommon", *demo_flags(directory, build.HOST.amx_native)]
    build.call([*host.CC, *flags, "examples/demo.c", "common/randombytes.c", archive, "-o", program])
    return subprocess.run([program], cwd=ROOT, check=False).returncode


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", default="")
    parser.add_argument("--impl", default="")
    options = parser.parse_args()
    try:
        sys.exit(run_demo(options.set.strip() or "ntruhps2048677", options.impl))
    except (UnknownName, build.CommandFailed, FileNotFoundError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
