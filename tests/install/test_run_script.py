"""`run.py` and the requirements on other machines. A copy of it runs with a stand-in for its environment's Python."""

import os
import shutil
import signal
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.paths import ROOT

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is a script with a #! line.")

NO_NETWORK = """WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError(...)': /simple/babel/
ERROR: No matching distribution found for babel"""
NO_COMPILER = """error: command 'arm-linux-gnueabihf-gcc' failed: No such file or directory
ERROR: Failed building wheel for librt"""
SERVER = """
try:
    print("open", flush=True)
    for _ in range(1200):
        time.sleep(0.05)
except KeyboardInterrupt:
    time.sleep(0.6)  # `subprocess` grants a quarter of a second.
    print("closed")
"""


@pytest.fixture
def start(tmp_path):
    folder = tmp_path / "Łódź & co"
    (folder / ".venv/bin").mkdir(parents=True)
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    (folder / "venv.py").touch()  # Found before the real one, so no environment is made.

    def start(pip="", moonbox="", as_windows=False):
        python = folder / ".venv/bin/python"
        python.write_text(f"#!{sys.executable}\nimport sys, time\nexec({pip!r} if 'pip' in sys.argv else {moonbox!r})")
        python.chmod(0o700)
        script = f"exec(open('run.py').read().replace('if IS_WINDOWS:', 'if {as_windows}:'))"
        command = [sys.executable, "-c", f"__file__ = 'run.py'; {script}"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(
            command, cwd=folder, env={**os.environ, "MOONBOX_PLAIN": "1"}, text=True, start_new_session=True, **pipes
        )

    return start


@needs_posix
@pytest.mark.parametrize(
    ("complaint", "cause"),
    [
        (NO_NETWORK, "Is this machine online?"),
        (NO_COMPILER, "Install a C compiler"),
        ("ERROR: No matching distribution found for playwright", "no version for this machine"),
        ("ERROR: [Errno 28] No space left on device", "The disk is full."),
        ("ERROR: Something new", "Its own words are above."),
    ],
)
def test_a_failed_install_names_its_cause(start, complaint, cause):
    process = start(pip=f"sys.exit({complaint!r})")
    *above, last = process.communicate()[1].splitlines()
    assert (process.returncode, above[1:]) == (1, complaint.splitlines())
    assert cause in last


@needs_posix
@pytest.mark.parametrize(("during", "status"), [("moonbox", 0), ("pip", 130)])
def test_ctrl_c_on_windows_prints_no_traceback_and_lets_the_server_finish(start, during, status):
    process = start(as_windows=True, **{during: SERVER})
    assert process.stdout.readline() == "open\n"
    os.killpg(process.pid, signal.SIGINT)  # As a console does, to all its processes.
    output, errors = process.communicate()
    assert (process.returncode, "Traceback" in errors) == (status, False)
    assert during == "pip" or output == "closed\n"


@pytest.mark.parametrize(
    ("system", "machine", "without"),
    [
        ("linux", "x86_64", set()),
        ("linux", "aarch64", set()),
        ("linux", "armv7l", {"uvloop", "httptools", "open-spiel"}),
        ("linux", "armv6l", {"uvloop", "httptools", "open-spiel"}),
        ("darwin", "arm64", set()),
        ("darwin", "x86_64", {"open-spiel"}),
        ("win32", "AMD64", {"uvloop"}),
        ("win32", "ARM64", {"uvloop", "open-spiel"}),
    ],
)
def test_a_machine_is_not_asked_for_what_has_no_wheel_there_and_can_be_done_without(system, machine, without):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = map(Requirement, project["dependencies"] + project["optional-dependencies"]["rl"])
    there = {"sys_platform": system, "platform_machine": machine}
    assert {each.name for each in wanted if each.marker and not each.marker.evaluate(there)} == without
