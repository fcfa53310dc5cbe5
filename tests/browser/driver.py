"""Plays moonbox in a real browser, by tapping what a player taps.

    def test_a_game(devices):
        tablet = devices(TABLET)
        tablet.new_table("unicorn-glitterluck", ["Ada", {"bot": "easy"}])
        tablet.tap(move="roll")
        tablet.play_to_the_end()

Every call waits for a state of the page, never for a time. Animation is off unless a test asks for it.
"""

import json
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

from playwright.sync_api import expect

PATIENCE = 60_000  # Milliseconds: long, since a loaded machine must not fail a test.
MOST_TAPS = 3000
MOST_TABS = 200

PHONE = (390, 844)
SMALL_PHONE = (360, 640)
SIDEWAYS = (844, 390)
TABLET = (1180, 820)
DESKTOP = (1440, 900)

# Unless a test says otherwise, each move is a tap of its own, and no guide takes room.
PREFERENCES = {"speed": "none", "askAlways": True, "guided": False}

_IDLE_PAGE = "/static/fonts/OFL.txt"
# What Chromium itself logs for a refused request, or with the server away. Neither is a fault of the page.
_NETWORK_NOISE = ("the server responded with a status of 4", "net::ERR_", "WebSocket connection to")

expect.set_options(timeout=PATIENCE)


@dataclass(frozen=True)
class Target:
    """A button in the picture. `data` has its `data-` attributes, such as `move`, `keep`, `opens` and `done`."""

    index: int
    data: dict
    label: str
    pulses: bool
    focused: bool
    drawn: bool  # It has shapes, and not only words.
    size: float  # Its shorter side, in CSS pixels.
    point: list | None  # None while it is covered or out of sight.

    @property
    def goes_back(self):
        return "undo" in self.data or "keep" in self.data or self.data.get("opens") == ""


@dataclass(frozen=True)
class Sight:
    """The table page at rest. `state` is asking, waiting, over, offline or refused, or busy behind a dialog."""

    state: str
    seat: int | None
    decision: int | None
    dialog: str | None
    menu: str
    prompt: str
    targets: list[Target]
    routes: dict  # Each move on offer, with the menus that lead to it. Changes of mind are left out.
    heard: int

    def find(self, **data):
        """The target with these attributes, such as `move="roll"` or `done=""`."""
        found = [target for target in self.targets if data.items() <= target.data.items()]
        assert found, f"Nothing to tap for {data} among {[target.data for target in self.targets]}"
        return min(found, key=lambda target: target.goes_back)


def onwards(sight, random):
    """Any target that gets the game on: Done, a square to count, a move, or the next menu on the way to one."""
    if last := [target for target in sight.targets if "done" in target.data or "count" in target.data]:
        return last[0]
    nearest = min(map(len, sight.routes.values()))
    move, menus = random.choice([route for route in sight.routes.items() if len(route[1]) == nearest])
    return sight.find(opens=menus[0]) if menus else sight.find(move=move)


class Device:
    """One browser with its own cookies. `conditions` are those of `begin`."""

    scripts = ("probe.js", "conditions.js")

    def __init__(self, browser, url, size=TABLET, locale="en-GB", zone=None, **conditions):
        self.url, self.errors = url, []
        self.context = browser.new_context(base_url=url, has_touch=True, locale=locale, timezone_id=zone)
        self.context.set_default_timeout(PATIENCE)
        for script in self.scripts:
            self.context.add_init_script(path=Path(__file__).with_name(script))
        self.page = self.open_tab()
        self.begin(size, **conditions)

    def open_tab(self):
        tab = self.context.new_page()
        tab.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        tab.on("console", self._note)
        return tab

    def begin(self, size=TABLET, touch=False, keyboard=False, reduced_motion=False, preferences=None, **disguise):
        """Starts as a browser that has never been here. `disguise` has the switches of `conditions.js`."""
        self.touch, self.keyboard, self.random = touch, keyboard, Random(1)
        self.errors.clear()
        self.leave()
        self.forget()
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.emulate_media(reduced_motion="reduce" if reduced_motion else "no-preference")
        stored = {"moonbox.preferences": {**PREFERENCES, **(preferences or {})}, "conditions": disguise}
        self.page.evaluate("stored => probe.store(stored)", stored)

    def leave(self):
        """Goes to a page with no script, which closes the table's socket."""
        self.context.set_offline(False)
        if not self.page.url.endswith(_IDLE_PAGE):
            self.page.goto(_IDLE_PAGE)

    def forget(self):
        self.context.clear_cookies()

    def _note(self, message):
        if message.type == "error" and not any(noise in message.text for noise in _NETWORK_NOISE):
            self.errors.append(message.text)

    def close(self):
        self.context.close()

    def api(self, method, path, body=None, key=None):
        """A request with this browser's keyring, for setting a scene and for checking the page against the server."""
        status, text = self.request(method, path, body, {"Authorization": f"Bearer {key}"} if key else {})
        assert status < 300, text
        return json.loads(text) if text else None

    def request(self, method, path, body=None, headers=None):
        """Gives the answer's status and text."""
        response = self.context.request.fetch(path, method=method, data=body, headers=headers, max_retries=2)
        return response.status, response.text()

    def new_table(self, game, seats, options=None, **more):
        """Makes a table without the set-up page, and opens it. A seat is a name, or as the API takes it."""
        seats = [{"name": seat} if isinstance(seat, str) else seat for seat in seats]
        return self._sit_at(self.api("POST", "/api/tables", {"game": game, "seats": seats, "options": options, **more}))

    def open_match(self, match):
        """Opens a `Match` as a table: the way to a chosen seed or position."""
        return self._sit_at(self.api("POST", "/api/records", match.record()))

    def _sit_at(self, table):
        self.page.goto(f"/tables/{table['id']}")
        self.ready()
        return table

    @property
    def table_id(self):
        return self.page.get_attribute("#table", "data-table")

    def press(self, selector):
        """Taps or clicks something outside the picture, or tabs to it and presses a key."""
        if not self.keyboard:
            return (self.page.tap if self.touch else self.page.click)(selector)
        wanted = self.page.locator(selector).first
        self._tab_until(lambda: wanted.evaluate("wanted => wanted === document.activeElement"))
        return self.page.keyboard.press("Enter")

    def _tab_until(self, arrived):
        for _ in range(MOST_TABS):
            if arrived():
                return
            self.page.keyboard.press("Tab")
        raise AssertionError("The Tab key doesn't lead there")

    def hold(self, selector, until):
        """Keeps a button pressed until something shows."""
        self.page.hover(selector)
        self.page.mouse.down()
        self.page.wait_for_selector(until)
        self.page.mouse.up()

    def look(self, *states, taps=0):
        """Waits until the page is in one of these states, or at rest in any, or shows a dialog."""
        seen = self.page.evaluate("wish => probe.look(wish)", {"states": list(states) or None, "taps": taps})
        return Sight(**{**seen, "targets": [Target(index, **each) for index, each in enumerate(seen["targets"])]})

    def ready(self, *states, taps=0):
        """As `look`, but closes the opening pages and the invitation, and takes the screen at a hand-over."""
        while (sight := self.look(*states, taps=taps)).dialog in ("book", "seats", "hand-over"):
            self.press(f"#{sight.dialog} [data-close]")
        return sight

    def tap_at(self, x, y):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)

    def tap_target(self, sight, target):
        """Taps it where a finger can, and gives the number of taps for the next `look` to wait for."""
        if self.keyboard:
            self._tab_until(lambda: self.page.evaluate("index => probe.hasFocusRing(index)", target.index))
            self.page.keyboard.press(self.random.choice(["Enter", "Space"]))
            return 0
        point = target.point or self.page.evaluate("index => probe.reach(index)", target.index)
        assert point, f"{target.data} is covered or off the screen"
        self.tap_at(*point)
        return sight.heard + 1

    def tap(self, **data):
        """Taps the target with these attributes, and gives what shows then."""
        sight = self.ready("asking")
        return self.look(taps=self.tap_target(sight, sight.find(**data)))

    def follow(self, moves, check=lambda sight: None):
        """Makes these moves, through whatever menus they are in. `check` sees the page before each tap."""
        sight = self.ready("asking")
        for move in moves:
            for data in [{"opens": menu} for menu in sight.routes[move]] + [{"move": move}]:
                check(sight)
                sight = self.ready(taps=self.tap_target(sight, sight.find(**data)))
        return sight

    def play(self, taps, choose=onwards, stop=("over",)):
        """Taps what `choose(sight, random)` gives, that many times or until the page is in a state of `stop`."""
        sight = self.ready("asking", *stop)
        for _ in range(taps):
            if sight.state in stop:
                break
            sight = self.ready("asking", *stop, taps=self.tap_target(sight, choose(sight, self.random)))
        return sight

    def play_to_the_end(self, choose=onwards):
        assert self.play(MOST_TAPS, choose).state == "over"
        expect(self.page.locator("#result")).to_be_visible()

    def picture(self):
        """The stage's markup, without what depends on how this page got there."""
        return self.page.evaluate("probe.picture()")

    def reload(self):
        self.page.reload()
        return self.ready()

    def wait_for(self, state):
        expect(self.page.locator("#table")).to_have_attribute("data-state", state)

    def wait_until(self, is_so):
        """For what no page shows, such as an answer of the API."""
        deadline = time.monotonic() + PATIENCE / 1000
        while not is_so():
            assert time.monotonic() < deadline, "What the test waits for doesn't come"
            self.page.wait_for_timeout(50)
