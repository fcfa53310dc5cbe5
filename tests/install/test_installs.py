"""A wheel, and pip with a git URL, each with and without a C compiler, used from outside the checkout.

Nothing is downloaded: each new environment borrows the libraries of the one that runs the tests.
"""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from functools import cache
from pathlib import Path

import httpx
import pytest

from tests.hosts.server.process import Server
from tests.paths import ROOT

# With these set, the install would run the checkout's code, or be compiled differently from a user's.
NOT_INHERITED = {
    "PYTHONPATH",
}
OFFLINE = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
# The tests of the rules and the bots, which must pass on compiled code too.
RULE_TESTS = ["tests/engine", "tests/games"]
RULE_TESTS += [
    f"--ignore-glob=*/test_*{part}*.py"
    for part in ("picture", "art", "sheets", "hints", "review", "routes", "networks", "fitting")
]

GAME = """
import moonbox, moonbox.bots
match, bot = moonbox.Match("welcome-to-the-moon", 2, {"adventure": 6}, seed=7), moonbox.bots.make("normal", seed=1)
while not match.is_over:
    seat = match.waiting_for()[0]
    match.play(seat, bot.choose(match, seat))
print(match.record(), match.scores(), match._repr_html_().count("<svg"))
"""


def run(*command, cwd, **environment):
    environment = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED} | environment
    done = subprocess.run([str(word) for word in command], cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


def copy_of_the_project(folder):
    folder.mkdir()
    shutil.copytree(ROOT / "src", folder / "src", ignore=shutil.ignore_patterns("__pycache__", "*.egg-info"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    return folder


def new_environment(folder):
    venv.create(folder)
    paths = sysconfig.get_paths(vars={"base": folder, "platbase": folder})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return Path(paths["scripts"])


def git_url(project):
    git = ["git", "-c", "user.name=moonbox", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], ["commit", "--message=moonbox"]):
        run(*git, *command, cwd=project)
    return f"git+{project.as_uri()}@{run(*git, 'rev-parse', 'HEAD', cwd=project).strip()}"


def install(source, folder, *flags, **environment):
    """Returns the folder with the installed commands."""
    scripts = new_environment(folder / "environment")
    run(scripts / "python", "-m", "pip", "install", *OFFLINE, *flags, source, cwd=folder, **environment)
    return scripts


def play_over_http(url):
    with httpx.Client(base_url=url, trust_env=False) as client:
        for page in ("/", "/static/js/table/main.js", "/static/fonts/fredoka-latin.woff2"):
            client.get(page).raise_for_status()
        seats = [{"name": "Ada"}, {"name": "Bo"}]
        table = client.post("/api/tables", json={"game": "unicorn-glitterluck", "seats": seats}).json()
        address = f"/api/tables/{table['id']}"
        while True:
            for seat in table["seats"]:
                key = {"Authorization": f"Bearer {seat['key']}"}
                seen = client.get(address, headers=key).json()
                while seen["legal_moves"]:
                    move = {"move": seen["legal_moves"][0], "decision": seen["decision"]}
                    seen = client.post(f"{address}/moves", headers=key, json=move).raise_for_status().json()
                if seen["over"]:
                    return seen["view"]


def check_install(scripts, kind, folder):
    assert f"({kind})" in run(scripts / "moonbox", "--version", cwd=folder)
    where = run(scripts / "python", "-c", "import moonbox; print(moonbox.__file__)", cwd=folder)
    assert Path(where.strip()).is_relative_to(folder)
    assert run(scripts / "python", "-c", GAME, cwd=folder) == game_in_the_checkout()
    sample = ROOT / "tests/samples/record-1-grump.json"
    assert json.loads(run(scripts / "moonbox", "replay", sample, "--json", cwd=folder))["over"]
    with Server(folder / "data", python=scripts / "python") as server:
        assert play_over_http(server.url)["winners"]


@cache
def game_in_the_checkout():
    return run(sys.executable, "-c", GAME, cwd=ROOT)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["compiled", "plain Python"])
def test_installs_from_git_and_from_a_wheel_serve_and_play_as_the_checkout_does(kind, tmp_path):
    if kind == "compiled" and not shutil.which("cc") and not os.environ.get("CI"):
        pytest.skip("There is no C compiler, so the compiled install was left out.")
    build = {} if kind == "compiled" else {"CC": str(tmp_path / "no-such-compiler")}
    project = copy_of_the_project(tmp_path / "project")
    scripts = install(git_url(project), tmp_path / "git", "--cache-dir", tmp_path / "cache", **build)
    shutil.rmtree(project, ignore_errors=True)
    check_install(scripts, kind, tmp_path / "git")

    (wheel,) = (tmp_path / "cache").rglob("moonbox-*.whl")  # pip keeps what it builds for a commit.
    scripts = install(wheel, tmp_path / "wheel", "--no-cache-dir")
    check_install(scripts, kind, tmp_path / "wheel")
    if kind == "compiled":
        run(scripts / "python", "-m", "pytest", "-q", "-p", "no:cacheprovider", *RULE_TESTS, cwd=ROOT)
