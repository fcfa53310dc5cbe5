"""Sets moonbox up in `.venv`, then starts it.

python3 run.py [ARGUMENT ...]        play: the arguments go to the `moonbox` command
python3 run.py test [ARGUMENT ...]   run the tests: the arguments go to pytest
python3 run.py test --quick          run only the quick tests, which need no browser or compiler

Where there is a C compiler, it compiles the rules in the background, and uses them from the next start on.
With MOONBOX_PLAIN=1 it neither makes nor uses compiled rules.

On Windows, type `py` in place of `python3`.
"""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
IS_WINDOWS = os.name == "nt"
PYTHON = VENV / ("Scripts/python.exe" if IS_WINDOWS else "bin/python")
BUILDS = VENV / "compiled"
MEMORY_TO_COMPILE = 1.75e9  # Bytes, as a machine with 2 GB reports. The compiler alone takes over 1 GB.
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130
NO_NETWORK = r"connection broken|ConnectionError|ProxyError|SSLError|timed out"
# What pip says, and what that means. Without a network it also finds no version, so the order matters.
CAUSES = {
    r"No space left on device|not enough space on the disk": "The disk is full.",
    r"Failed building wheel|Failed to build|Could not build wheels|metadata-generation-failed": (
        "A library has no ready-made version for this machine, and could not be compiled. Install a C compiler: "
        "`sudo apt install build-essential python3-dev` on Raspberry Pi OS and Debian, "
        "`xcode-select --install` on a Mac."
    ),
    NO_NETWORK: "Is this machine online?",
    r"No matching distribution|ResolutionImpossible": "A library has no version for this machine or this Python.",
}


def cause_in(complaints: str) -> str:
    return next((cause for sign, cause in CAUSES.items() if re.search(sign, complaints)), "Its own words are above.")


def install(extras: str) -> None:
    """Install the checkout, unless that was done here for this very pyproject.toml."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting moonbox up. This takes a minute, once.", file=sys.stderr, flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)]) != 0:
        sys.exit("moonbox: Python could not make a virtual environment. On Debian and Ubuntu, install python3-venv.")
    # An older version that is ready-made for this machine is better than the newest, which would need compiling.
    flags = ["--quiet", "--disable-pip-version-check", "--prefer-binary", "--editable", f".{extras}"]
    pip = subprocess.run([str(PYTHON), "-m", "pip", "install", *flags], cwd=ROOT, stderr=subprocess.PIPE)
    sys.stderr.buffer.write(pip.stderr)
    if pip.returncode != 0:
        sys.exit(f"moonbox: pip could not install what moonbox needs. {cause_in(pip.stderr.decode('latin-1'))}")
    stamp.write_text(wanted)


def source_files(root: Path) -> "list[Path]":
    """All that goes into a build, relative to the root."""
    files = [root / name for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE")]
    for folder, folders, names in os.walk(root / "src" / "moonbox"):
        folders[:] = [name for name in folders if name != "__pycache__"]
        files += [Path(folder, name) for name in names if not name.startswith(".")]
    return sorted(file.relative_to(root) for file in files)


def build_name(root: Path) -> str:
    """It changes with any of the source, and with the version of Python."""
    digest = hashlib.sha256((VENV / "pyvenv.cfg").read_bytes())
    for file in source_files(root):
        if file.name != "README.md":
            digest.update(file.as_posix().encode() + hashlib.sha256((root / file).read_bytes()).digest())
    return digest.hexdigest()[:16]


def can_compile() -> bool:
    if IS_WINDOWS:
        return Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio").exists()
    # A Mac always has a `cc`, which without Apple's tools opens a window that offers them.
    if sys.platform == "darwin" and subprocess.run(["xcode-select", "-p"], capture_output=True).returncode != 0:
        return False
    compiler = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    has_memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") >= MEMORY_TO_COMPILE
    return has_memory and bool(shutil.which(compiler)) and Path(sysconfig.get_path("include"), "Python.h").exists()


def use_compiled_rules() -> None:
    """Use the build of this very source, or else begin it."""
    if os.environ.get("MOONBOX_PLAIN") == "1" or not (BUILDS.exists() or can_compile()):
        return
    build = BUILDS / build_name(ROOT)
    if (build / "moonbox").exists():
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(build), os.environ.get("PYTHONPATH")]))
    elif build.exists():
        print(f"The rules could not be compiled, so bots are slow. See {BUILDS / 'log.txt'}.", file=sys.stderr)
    elif can_compile():
        print("Compiling the rules in the background. In a few minutes, a new start has quicker bots.", file=sys.stderr)
        BUILDS.mkdir(exist_ok=True)
        unseen = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        flags = subprocess.CREATE_NO_WINDOW if IS_WINDOWS else 0  # Like a new session, it keeps Ctrl-C away.
        command = [str(PYTHON), "-m", "scripts.compile_rules"]
        subprocess.Popen(command, cwd=ROOT, start_new_session=True, creationflags=flags, **unseen)


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"moonbox needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        install("[test]")
        if "--quick" not in arguments and shutil.which("npm"):
            # The tests themselves never go online. If this fails, they say what they have left out.
            subprocess.call([str(PYTHON), "-m", "moonbox.hosts.browser.site.downloads"], cwd=ROOT)
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--dist=loadgroup", *arguments[1:]]
    else:
        install("")
        use_compiled_rules()
        command = [str(PYTHON), "-m", "moonbox", *arguments]
    if IS_WINDOWS:  # It has no exec that keeps the terminal.
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the command too, which ends in its own time.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
