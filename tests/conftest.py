"""The fixtures that all tests share, the quick run, and the notes on tests that were left out."""

import shutil
import signal
import subprocess
import sys
import textwrap
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from uuid import uuid4

import pytest
from filelock import FileLock

from moonbox.cli import main
from moonbox.hosts.browser.site.downloads import cache_folder
from tests.browser.chromium import FLAGS, HOW_TO_GET_ONE, find_browser
from tests.hosts.server.process import Server
from tests.missing import LEFT_OUT, leave_out
from tests.web.client import Browser

NEED_OPENSPIEL = ["envs", "fifth_game", "promises/test_programs.py"]

collect_ignore = [] if find_spec("pyspiel") else NEED_OPENSPIEL

pytest.register_assert_rewrite("tests.browser.driver", "tests.browser.offline")

# A shell's background job ignores Ctrl-C, and `nohup` a hang-up. The commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
if hasattr(signal, "SIGHUP"):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    path = find_browser(playwright.chromium.executable_path)
    if path is None:
        leave_out(f"No Chromium or Chrome was found. {HOW_TO_GET_ONE}")
    launched = playwright.chromium.launch(executable_path=path, args=FLAGS)
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def built_site(request, tmp_path_factory):
    """The offline app's folder, built once for all the processes of a run."""
    if given := request.config.getoption("site"):
        return given.resolve()
    if not (shutil.which("node") and cache_folder().exists()):
        leave_out("The offline app needs Node.js. With that, `python3 run.py test` fetches the app's other parts.")
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if hasattr(request.config, "workerinput") else own) / "offline-app"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            subprocess.run([sys.executable, "-m", "moonbox", "site", folder], check=True, stdout=subprocess.DEVNULL)
    return folder


@pytest.fixture
def moonbox(monkeypatch, capsys, tmp_path):
    """The command line in this process, from a folder of the test's own."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["moonbox", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def printed(moonbox):
    def run(*arguments):
        status, output, error = moonbox(*arguments)
        assert (status, error) == (0, "")
        return output

    return run


@pytest.fixture
def refused(moonbox):
    def run(*arguments):
        status, output, error = moonbox(*arguments)
        assert (status != 0, output, error.count("\n")) == (True, "", 1)
        return error

    return run


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests that are marked slow or use a browser")
    parser.addoption(
        "--host", choices=["server", "offline"], help="run only the tests with `devices`, and all that can on this host"
    )
    parser.addoption("--variations", action="store_true", help="run the longest browser tests in all their cases")
    parser.addoption("--whole-sweep", action="store_true", help="sweep each screen in every size for every language")
    parser.addoption("--screenshots", type=Path, metavar="DIR", help="keep a picture of all that the sweep looks at")
    parser.addoption("--site", type=Path, metavar="DIR", help="test an offline app that `moonbox site` has built")


def pytest_generate_tests(metafunc):
    if "host_name" in metafunc.fixturenames:
        metafunc.parametrize("host_name", [pytest.param("server", id=pytest.HIDDEN_PARAM), "offline"])


def is_on_a_wanted_host(item, wanted):
    if "host_name" not in item.fixturenames:
        return wanted is None
    if item.callspec.params["host_name"] == "server":
        return wanted != "offline"
    if "site" in item.fixturenames or item.get_closest_marker("server_only"):
        return False
    return wanted == "offline" or (wanted is None and item.get_closest_marker("both_hosts") is not None)


def is_slow(item):
    return item.get_closest_marker("slow") is not None or bool({"browser", "built_site"} & set(item.fixturenames))


def deselect(config, items, is_unwanted):
    config.hook.pytest_deselected(items=[item for item in items if is_unwanted(item)])
    items[:] = [item for item in items if not is_unwanted(item)]


def pytest_collection_modifyitems(config, items):
    items[:] = [item for item in items if is_on_a_wanted_host(item, config.getoption("host"))]
    if config.getoption("quick"):
        deselect(config, items, is_slow)
    if not config.getoption("variations"):
        deselect(config, items, lambda item: item.get_closest_marker("variation"))
    # The installs take longest, and must not be left to run alone at the end.
    items.sort(key=lambda item: item.path.parent.name != "install")


def pytest_terminal_summary(terminalreporter):
    for path in collect_ignore:
        terminalreporter.write_line(f"OpenSpiel is not installed, so tests/{path} was left out.", yellow=True)
    notes = Counter(report.longrepr[2].partition(LEFT_OUT)[2] for report in terminalreporter.stats.get("skipped", []))
    for note, tests in notes.items():
        if note:
            terminalreporter.write_line(f"{tests} tests were left out. {note}", yellow=True)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for all the tests that leave it running. Nothing that they do may make it complain."""
    with Server(tmp_path_factory.mktemp("server") / "data") as server:
        yield server
    assert server.log() == ""


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server


@pytest.fixture
def host(server):
    with Browser(server) as browser:
        yield browser


@pytest.fixture
def guest(server):
    with Browser(server) as browser:
        yield browser


@pytest.fixture
def own_bot(monkeypatch, tmp_path):
    """Writes a module with a `bot` into the current folder, and gives its `module:name`."""
    monkeypatch.chdir(tmp_path)

    def write(source, prefix="bot_"):
        module = prefix + uuid4().hex
        (tmp_path / f"{module}.py").write_text(textwrap.dedent(source).lstrip())
        return f"{module}:bot"

    return write
