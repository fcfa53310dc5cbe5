"""`run.py` compiles the rules in the background. A project of one small module stands in for moonbox."""

import os
import shutil
import subprocess
import sys
import time

import pytest
from filelock import FileLock

import run
from tests.install.test_installs import new_environment
from tests.paths import ROOT

pytestmark = pytest.mark.slow

PROJECT = """
[project]
name = "moonbox"
version = "0"
[tool.setuptools.packages.find]
where = ["src"]
"""
MAIN = "from moonbox import rules; print(rules.WORD, 'plain' if rules.__file__.endswith('.py') else 'compiled')"
WITHOUT_INSTALLING = "import run; run.install = lambda extras: None; run.main([])"


class Checkout:
    def __init__(self, folder):
        self.folder, self.package, self.builds = folder, folder / "src/moonbox", folder / ".venv/compiled"
        for place in (self.package, folder / "scripts"):
            place.mkdir(parents=True)
        for name in ("run.py", "setup.py", "README.md", "LICENSE", "scripts/compile_rules.py"):
            shutil.copy(ROOT / name, folder / name)
        (folder / "pyproject.toml").write_text(PROJECT)
        self.write({"__init__.py": "", "__main__.py": MAIN, "compiled.toml": 'patterns = ["rules.py"]\nplain = []'})
        new_environment(folder / ".venv")

    def write(self, files):
        for name, text in files.items():
            (self.package / name).write_text(text)

    def start(self, **more):
        offline = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}  # To pip, this 0 means that there is none.
        environment = {**os.environ, "PYTHONPATH": str(self.folder / "src"), **offline, **more}
        command = [sys.executable, "-c", WITHOUT_INSTALLING]
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True, check=True)
        return done.stdout.strip(), done.stderr

    def await_builds(self, count):
        end = time.monotonic() + 240
        while len(list(self.builds.glob("?" * 16))) < count:
            assert time.monotonic() < end
            time.sleep(0.2)
        with FileLock(self.builds / "lock"):
            pass


@pytest.fixture
def checkout(tmp_path):
    if not run.can_compile() and not os.environ.get("CI"):
        pytest.skip("There is no C compiler, so the build in the background was left out.")
    return Checkout(tmp_path / "Łódź & co")


def test_the_next_start_is_compiled_and_a_build_of_older_source_never_runs(checkout):
    rules = "WORD = 'old'\ndef later() -> None:\n    from moonbox import extra"
    checkout.write({"rules.py": rules, "extra.py": "import a_library_that_is_not_installed"})
    for unwilling in ({"MOONBOX_PLAIN": "1"}, {"CC": "no-such-compiler"}):
        assert checkout.start(**unwilling) == ("old plain", "")
    output, errors = checkout.start()
    assert (output, "Compiling the rules in the background" in errors) == ("old plain", True)
    checkout.await_builds(1)
    assert checkout.start() == ("old compiled", "")
    assert checkout.start(MOONBOX_PLAIN="1") == ("old plain", "")

    checkout.write({"rules.py": "WORD: int = 'newer'"})  # Python runs this, but it doesn't compile.
    assert checkout.start()[0] == "newer plain"
    checkout.await_builds(2)
    output, errors = checkout.start()
    assert (output, "could not be compiled" in errors, "Compiling" in errors) == ("newer plain", True, False)
    assert "Incompatible types" in (checkout.builds / "log.txt").read_text("utf-8")
