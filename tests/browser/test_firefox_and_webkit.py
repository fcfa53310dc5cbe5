"""Firefox and WebKit play each game from its first move to its end, by mouse, and use both hosts."""

import socket
from contextlib import ExitStack

import pytest

from tests.browser.firefox import firefox
from tests.browser.games import UNICORN
from tests.browser.remote import RemoteDevice
from tests.browser.webkit import webkit
from tests.browser.whole_games import GAMES, WholeGame
from tests.hosts.browser.file_server import FileServer

pytestmark = pytest.mark.slow

# A browser's tests share one start, so they go to one of xdist's workers.
LAUNCHERS = [pytest.param(each, marks=pytest.mark.xdist_group(each.__name__)) for each in (firefox, webkit)]


class Program:
    """A browser with a profile of its own, whose proxy refuses all that is not for this machine."""

    def __init__(self, launch, profile, proxy_port):
        self._launch, self._running = lambda: launch(profile, proxy_port), ExitStack()
        self.browser = self._running.enter_context(self._launch())

    def restart(self):
        """As far as the browser lets what it has stored outlast that."""
        if self.browser.keeps_its_profile:
            self.close()
            self.browser = self._running.enter_context(self._launch())
        self.browser.goto("about:blank")

    def close(self):
        self._running.close()


@pytest.fixture(scope="module", params=LAUNCHERS, ids=lambda launch: launch.__name__)
def program(request, tmp_path_factory):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        program = Program(request.param, tmp_path_factory.mktemp("profile"), deaf.getsockname()[1])
        yield program
        program.close()


@pytest.fixture(scope="module")
def files(built_site):
    with FileServer(built_site) as server:
        yield server


@pytest.fixture(params=["server", "offline"])
def device(request, program):
    is_served = request.param == "server"
    url = request.getfixturevalue("server" if is_served else "files").url
    device = RemoteDevice(program.browser, url if is_served else f"{url}#")
    yield device
    assert device.errors == []


def test_each_game_is_played_to_its_end(device, request):
    """A browser plays two games on each host, and the other browser plays the other two there."""
    case = request.node.callspec.params
    for game in list(GAMES)[(case["program"] is firefox) == (case["device"] == "server") :: 2]:
        plan = WholeGame(game)
        device.open_match(plan.start)
        sight = device.ready("asking")
        while sight.state != "over":
            sight = plan.play_one(device, sight)
        plan.check_record(device)
        assert device.page.evaluate("document.querySelector('#result').offsetHeight") > 0


def test_a_game_is_set_up_from_the_shelf_and_a_bot_moves(device):
    device.press(f'.box[href$="{UNICORN}"]')
    device.page.wait_for_selector(".seat")
    device.press("#play")
    device.page.wait_for_selector("#table")
    assert device.ready("asking").find(move="roll")
    device.new_table(UNICORN, [{"bot": "easy"}, "Ada"])
    assert device.ready("asking").seat == 1


def test_the_offline_app_starts_again_without_its_file_server_and_has_its_game(program, built_site):
    with FileServer(built_site) as files:
        device = RemoteDevice(program.browser, f"{files.url}#")
        device.new_table(UNICORN, ["Ada", "Ben"])
        device.play(3)
        picture, errors = device.picture(), device.errors
    program.restart()
    device = RemoteDevice(program.browser, f"{files.url}#")
    device.press("#playing .card a")
    device.page.wait_for_selector("#table")
    device.ready("asking")
    assert device.picture() == picture
    device.play(1)
    assert device.picture() != picture
    assert errors + device.errors == []
