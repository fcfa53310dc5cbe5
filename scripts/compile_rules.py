"""Builds a compiled copy of the checkout for `run.py`, which starts this in the background."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock, Timeout

from run import BUILDS, NO_NETWORK, ROOT, build_name, source_files

KEPT = 3  # Builds. A server that was started earlier may still be reading from an older one.
IDLE_PRIORITY = 0x40  # On Windows.


def build() -> None:
    """Into a folder that is named after the source which it was made from, and that appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=BUILDS, prefix="unfinished-") as folder:
        source, built = Path(folder, "source"), Path(folder, "built")
        for file in source_files(ROOT):
            (source / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / file, source / file)
        name = build_name(source)  # Of the copy, since the checkout may change meanwhile.
        if (BUILDS / name).exists():
            return
        pip = subprocess.run(
            [sys.executable, "-m", "pip", "install", "--no-deps", "--target", built, source],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            creationflags=IDLE_PRIORITY if os.name == "nt" else 0,
        )
        (BUILDS / "log.txt").write_bytes(pip.stdout)
        if pip.returncode == 0 and any(built.glob("moonbox/compiled__mypyc.*")):
            built.rename(BUILDS / name)
        elif not re.search(NO_NETWORK, pip.stdout.decode("latin-1")):
            (BUILDS / name).mkdir()  # An empty build, so that what can't work is not tried at every start.


def tidy() -> None:
    folders = sorted((each for each in BUILDS.iterdir() if each.is_dir()), key=os.path.getmtime, reverse=True)
    builds = [folder for folder in folders if not folder.name.startswith("unfinished-")]
    for folder in set(folders) - set(builds[:KEPT]):
        shutil.rmtree(folder, ignore_errors=True)


def main() -> None:
    if hasattr(os, "nice"):
        os.nice(19)
    try:
        with FileLock(BUILDS / "lock", timeout=0):
            build()
            tidy()
    except Timeout:
        pass  # An earlier start's build is under way.


if __name__ == "__main__":
    main()
