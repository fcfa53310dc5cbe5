"""The rules in Pyodide, compiled to WebAssembly and plain, as the site packs them. Node runs them without a browser."""

import gzip
import json
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

from moonbox.hosts.browser.site import webassembly
from moonbox.hosts.browser.site.downloads import REQUIREMENTS, cache_folder
from moonbox.hosts.browser.site.programs import BuildFailed
from moonbox.hosts.browser.site.webassembly import compiled_rules, find_toolchain
from tests.browser.offline import OfflineDevice
from tests.engine.games import MOON, SETUPS, name_of
from tests.hosts.browser import seeded_games
from tests.hosts.browser.file_server import FileServer
from tests.missing import leave_out
from tests.paths import ROOT

pytestmark = pytest.mark.xdist_group("compiled")

CHILDREN = [setup for setup in SETUPS if setup[0] != MOON and setup[1] == 2]
ADVENTURES = [(MOON, players, {"adventure": number}) for number in range(1, 9) for players in (1, 2)]
RANDOM_GAMES = [(setup, "random", seed) for seed, setup in enumerate(SETUPS)]
BOT_GAMES = [(setup, level, 1) for setup in CHILDREN for level in ("normal", "expert")]
# An expert's whole game would take a minute in plain Python, so it decides now and then.
MOON_GAMES = [(setup, "normal", 1, (3, 32, 60)) for setup in ADVENTURES]
GAMES = {
    "compiled": RANDOM_GAMES + BOT_GAMES + MOON_GAMES,
    "plain": RANDOM_GAMES + BOT_GAMES + MOON_GAMES[::7],
}
PYTEST = ["pytest", "_pytest", "iniconfig", "packaging", "pluggy", "pygments", "py"]
RULE_TESTS = ["*/test_rul*.py", "*/test_secrets.py", "moon/rules", "moon/adventures/*/", "moon/bot/test_forecasts.py"]


@pytest.fixture(scope="module")
def downloads():
    if not (cache_folder().exists() and shutil.which("node")):
        leave_out("The offline app needs Node.js. With that, `python3 run.py test` fetches the app's other parts.")
    return cache_folder()


@pytest.fixture(scope="module")
def toolchain():
    return find_toolchain() or leave_out(f"Emscripten is missing. Run `{webassembly.INSTALL}`, and activate that.")


@pytest.fixture(scope="module")
def compiled(toolchain, downloads, tmp_path_factory):
    return built(tmp_path_factory.mktemp("compiled"), says="Its rules are compiled to WebAssembly.")


@pytest.fixture(scope="module")
def plain(downloads, tmp_path_factory):
    return built(tmp_path_factory.mktemp("plain"), "--plain", says="Its rules are plain Python.")


def built(folder, *flags, says):
    """Builds the site into `app`, and unpacks its Python beside that."""
    assert says in subprocess.check_output([sys.executable, "-m", "moonbox", "site", folder / "app", *flags], text=True)
    for name in ("moonbox.pack", "web.pack"):
        with gzip.open(folder / "app" / "python" / name) as pack:
            for path, size in json.loads(pack.readline()):
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(pack.read(size))
    shutil.copy(seeded_games.__file__, folder)
    return folder


def in_pyodide(folder, *arguments):
    runtime = cache_folder() / "node_modules/pyodide/pyodide.mjs"
    command = ["node", Path(__file__).with_name("in_pyodide.mjs"), runtime, folder, *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return done.stdout


@cache
def on_the_server(game):
    return seeded_games.play(*json.loads(game))


@pytest.mark.slow
@pytest.mark.parametrize("build", GAMES)
def test_a_seed_gives_the_same_game_as_on_the_server(build, request):
    played = json.loads(in_pyodide(request.getfixturevalue(build), "seeded_games", json.dumps(GAMES[build])))
    assert played["compiled"] == (build == "compiled")
    for game, result in zip(GAMES[build], played["games"], strict=True):
        assert result == on_the_server(json.dumps(game)), f"{name_of(game[0])}, {game[1]}"


@pytest.mark.slow
def test_the_rules_own_tests_pass_on_webassembly(compiled):
    for name in PYTEST:
        source = Path(find_spec(name).origin)
        if source.stem == "__init__":
            shutil.copytree(source.parent, compiled / name)
        else:
            shutil.copy(source, compiled)
    for part in ("games", "engine"):
        shutil.copytree(ROOT / "tests" / part, compiled / "tests" / part)
    paths = [path.relative_to(compiled) for pattern in RULE_TESTS for path in compiled.glob(f"tests/games/{pattern}")]
    # Pyodide can't duplicate file descriptors, and rewriting the asserts would take longer than the tests.
    flags = ["--capture=sys", "--assert=plain", "-p", "no:faulthandler", "--import-mode=importlib", "-q"]
    print(in_pyodide(compiled, "pytest", *flags, *paths))


def test_an_expert_plays_in_a_browser(compiled, browser):
    with FileServer(compiled / "app") as files, closing(OfflineDevice(browser, files.url)) as device:
        table = device.new_table(MOON, ["Ada", {"name": "Bo", "bot": "expert"}], {"adventure": 3})
        device.play(taps=20)
        seen = device.api("GET", f"/api/tables/{table['id']}", key=table["seats"][0]["key"])
        assert len(seen["view"]["sheets"][1]["spaces"]) >= 3
        assert device.errors == []  # A bot that fails says so there, and moves at random.


@pytest.fixture
def small_package(tmp_path, monkeypatch, downloads):
    """In place of moonbox, with a cache of its own. Its compiled module takes a constant from a plain one."""
    package = tmp_path / "moonbox"
    package.mkdir()
    (package / "compiled.toml").write_text('patterns = ["rules.py"]\nplain = []')
    (package / "__init__.py").touch()
    (package / "board.py").write_text("from typing import Final\nGOAL: Final = 7")
    (package / "rules.py").write_text("from moonbox import board\ndef goal() -> int:\n    return board.GOAL")
    (tmp_path / "node_modules").symlink_to(downloads / "node_modules")
    monkeypatch.setattr(webassembly, "PACKAGE", package)
    return package


@pytest.mark.slow
def test_a_build_repeats_only_the_steps_that_a_change_calls_for(toolchain, small_package, tmp_path, monkeypatch):
    steps = []
    for name in ("_generate_c", "_compile_c"):
        step = getattr(webassembly, name)
        monkeypatch.setattr(webassembly, name, lambda *given, step=step: steps.append(step.__name__) or step(*given))

    def build():
        steps.clear()
        with ThreadPoolExecutor() as two_at_once:
            first, second = two_at_once.map(compiled_rules, [toolchain] * 2, [tmp_path] * 2)
        assert first == second
        return first

    original = build()
    assert steps == ["_generate_c", "_compile_c"]
    assert (build(), steps) == (original, [])
    (small_package / "art.py").write_text("COLOUR = 'red'")
    assert (build(), steps) == (original, ["_generate_c"])
    (small_package / "board.py").write_text("from typing import Final\nGOAL: Final = 8")
    assert build() != original


@pytest.mark.slow
def test_a_failed_compile_says_why_and_is_not_remembered(toolchain, small_package, tmp_path):
    with pytest.raises(BuildFailed, match=r"Emscripten could not compile the rules.*--plain(?s:.*)Python\.h"):
        compiled_rules(toolchain._replace(headers=small_package), tmp_path)
    (small_package / "rules.py").write_text("goal: int = 'far'")
    with pytest.raises(BuildFailed, match=r"mypyc could not compile the rules.*rules\.py:1: error"):
        compiled_rules(toolchain, tmp_path)
    assert {path.name for path in (tmp_path / "webassembly").iterdir()} <= {"lock"}


def test_emscripten_without_its_python_is_refused(refused, monkeypatch):
    monkeypatch.setattr(shutil, "which", {"emcc": "emcc"}.get)
    assert "Emscripten needs Python 3.14 with its headers" in refused("site", "app")


def test_the_site_is_compiled_with_the_same_mypy_and_librt_as_a_wheel():
    pinned = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    (librt,) = [line for line in REQUIREMENTS.read_text("utf-8").splitlines() if line.startswith("librt")]
    assert {f"mypy=={webassembly.MYPY}", librt} <= set(pinned)
