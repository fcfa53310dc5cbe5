"""Every screen, in every size and language, with the most players and names that begin alike."""

from datetime import date

import pytest
from playwright.sync_api import expect

from moonbox.drawing.artist import artist_of
from moonbox.engine import registry
from moonbox.games.moon import adventures as moon
from moonbox.games.moon.coach.review_picture import review_picture
from moonbox.games.moon.dealer.rules import ASTRA_PLAYS, EFFECT, PLAY, SET_UP
from moonbox.i18n import _, using_language
from tests.browser.crowded_games import moments, most_players, named
from tests.browser.games import GRUMP, MOON, PAUL, UNICORN, kind_of
from tests.browser.sweep import NAMES
from tests.games.moon.coach.reviewed_games import reviewed
from tests.web.test_progress import history

CHILDRENS = {PAUL: {"variant": "swamped", "rally": True}, UNICORN: {}, GRUMP: {"harder": True}}
# Each adventure with its number of players. In this order, every language gets a solo game and one for six.
ADVENTURES = [(4, 6), (1, 6), (6, 6), (7, 6), (8, 1), (3, 1), (2, 1), (5, 1)]


def adventures(sweep):
    """A whole sweep plays each both ways."""
    return (
        [(adventure, players) for adventure in range(1, 9) for players in (1, 6)]
        if sweep.whole
        else sweep.share(ADVENTURES)
    )


def lay(sweep, record):
    return f"/tables/{sweep.device.api('POST', '/api/records', record)['id']}"


def sit(sweep, path):
    sweep.goto(path)
    return sweep.device.ready()


def press(sweep, selector):
    """By keyboard, since the grown-up's buttons of a children's game then need no holding."""
    sweep.page.locator(selector).first.press("Enter")


def look_at_dialog(sweep, screen, opener, dialog):
    press(sweep, opener)
    expect(sweep.page.locator(dialog)).to_be_visible()
    sweep.look(screen)
    sweep.page.keyboard.press("Escape")


def look_at_book(sweep, screen):
    book = sweep.page.locator("#book")
    expect(book).to_be_visible()
    pages = range(book.locator(".dots > *").count())
    for number in pages:
        if number in sweep.share(pages):
            sweep.look(f"{screen}-{number}")
        sweep.page.keyboard.press("ArrowRight")


def look_at_the_books(sweep, screen, start):
    sweep.goto(lay(sweep, start))
    if sweep.device.look().dialog == "book":
        look_at_book(sweep, f"story-{screen}")
    sweep.device.ready()
    press(sweep, "#help")
    look_at_book(sweep, f"help-{screen}")


# The pages.


def test_the_shelf_the_credits_and_a_missing_page(sweep):
    for game in (*CHILDRENS, MOON):
        times, _firsts = moments(game)
        for time in ("middle", "end"):
            lay(sweep, times[time])
    lay(sweep, moments(MOON, 1, adventure=2)[0]["end"])
    sweep.device.api("POST", "/api/campaigns", {"seats": [{"name": name} for name in NAMES]})

    def visit():
        sweep.goto("/")
        press(sweep, "#finished summary")
        sweep.look("shelf")
        look_at_dialog(sweep, "languages", '[data-dialog="languages"]', "#languages")
        look_at_dialog(sweep, "question", "[data-remove]", "#question")
        for screen, path in {"credits": "/credits", "missing-page": "/games/chess"}.items():
            sweep.goto(path)
            sweep.look(screen)
        sweep.goto("/tables/missing")
        sweep.device.wait_for("refused")
        sweep.look("missing-table")

    sweep.run(visit)


@pytest.mark.parametrize("path", [*(f"/games/{game}" for game in (*CHILDRENS, MOON)), "/campaigns/new"])
def test_a_set_up(sweep, path):
    page, screen = sweep.page, f"set-up-{path.rpartition('/')[2]}"

    def look(stage):
        expect(page.locator("#play")).to_be_visible()
        expect(page.locator("#play")).to_be_enabled()
        expect(page.locator("#setup")).not_to_have_attribute("aria-busy", "true")
        sweep.look(f"{screen}-{stage}")

    def visit():
        sweep.goto(path)
        look("fresh")
        for kind in ("bot", "guest", "person", "person", "bot"):
            if page.is_visible(adder := f'[data-add="{kind}"]'):
                press(sweep, adder)
        for field, name in zip(page.locator(".seat .entry:visible").all(), NAMES, strict=False):
            field.fill(name)
        page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
        look("full")
        look_at_dialog(sweep, f"{screen}-figures", ".figure", "#figures")

    sweep.run(visit)


@pytest.mark.parametrize(("players", "played"), [(6, 8), (1, 1)])
def test_the_campaign(sweep, players, played):
    device = sweep.device
    seats = [{"name": name, "bot": "random"} for name in NAMES[:players]]
    path = f"/campaigns/{device.api('POST', '/api/campaigns', {'seats': seats})['id']}"
    for _adventure in range(played):
        device.api("POST", f"/api{path}/next")
        device.wait_until(lambda: device.api("GET", f"/api{path}")["table_over"])

    def visit():
        sweep.goto(path)
        sweep.look(f"campaign-of-{players}-after-{played}")

    sweep.run(visit)


def wordiest_missions(adventure, language):
    with using_language(language):
        goals = sorted(moon.ADVENTURES[adventure].art.goals.items(), key=lambda goal: len(_(goal[1].condition)))
    return list({name[0]: name for name, _goal in goals}.values())


def begin_deal(sweep, adventure, astra):
    wishes = {"adventure": adventure, "astra": astra, "missions": wordiest_missions(adventure, sweep.language)}
    sweep.device.api("POST", "/api/dealer", wishes)


def deal_until(sweep, stage, second_pass=False):
    state = sweep.device.api("GET", "/api/dealer")
    while state["view"]["stage"] != stage or (second_pass and not state["view"]["astra"]["second_pass"]):
        move = next(move for move in state["legal_moves"] if kind_of(move) in ("next", "give"))
        state = sweep.device.api("POST", "/api/dealer/moves", {"move": move, "decision": state["decision"]})
    sweep.goto("/dealer/table")


def test_the_dealers_longest_instructions(sweep):
    def visit():
        begin_deal(sweep, 8, astra=5)
        for stage in (ASTRA_PLAYS, EFFECT):
            deal_until(sweep, stage, second_pass=True)
            sweep.look(f"dealer-8-second-pass-{stage}")

    sweep.run(visit)


def test_the_dealer(sweep):
    def deal(adventure, astra):
        begin_deal(sweep, adventure, astra)
        for stage in (SET_UP, PLAY, EFFECT) if astra else (SET_UP, PLAY):
            deal_until(sweep, stage)
            sweep.look(f"dealer-{adventure}-{'solo' if astra else 'group'}-{stage}")

    def visit():
        for adventure, players in adventures(sweep):
            deal(adventure, astra=5 if players == 1 else None)
        sweep.goto("/dealer")
        press(sweep, "#corner summary")
        sweep.look("dealer-choices")

    sweep.run(visit)


@pytest.mark.server_only
@pytest.mark.parametrize("players", [1, 6])
def test_the_review(sweep, players):
    """Its playouts would take minutes, so the page is handed a finished one."""
    match, review = reviewed(players)
    path = lay(sweep, named(match))

    def finished(route):
        with using_language(sweep.language):
            route.fulfill(json={"progress": 1, "picture": review_picture(match, review, hinted=True)})

    def visit():
        with sweep.page.route("**/api/tables/*/review?*", finished):
            sweep.goto(f"{path}/review")
            sweep.page.wait_for_selector(".moon-review article")
        sweep.look(f"review-of-{players}")

    sweep.run(visit)


@pytest.mark.xdist_group("daily")
def test_the_daily_deal_a_puzzle_and_progress(sweep):
    day, api = date(2027, 1, 4), sweep.device.api
    games = [
        each | {"table_id": f"{at}{each['table_id'][1:]}"}
        for at, name in enumerate(NAMES)
        for each in history(name, 22)
    ]
    tried = {"day": str(day), "begun": 1.0, "hinted": True, "score": 120, "astra_score": 99, "won": True}
    tries = [{**tried, "name": name, "origin": f"{at:012}"} for at, name in enumerate(NAMES)]
    api(
        "POST",
        "/api/archive",
        {"moonbox_archive": 1, "entries": [], "parts": {"solo_results": games, "daily_games": tries}},
    )

    def visit():
        for screen, path in [("new-day", "/daily?day=2026-12-30"), ("progress", "/progress")]:
            sweep.goto(path)
            sweep.look(screen)
        sweep.goto(f"/daily?day={day}")
        expect(sweep.page.locator("#bots tr")).to_have_count(2, timeout=180_000)
        sweep.look("played-day")
        sweep.goto("/puzzles")
        sweep.page.wait_for_selector('#table[data-state="asking"]')
        sweep.look("puzzle")
        look_at_dialog(sweep, "answer", "#give-up", "#answer")

    sweep.run(visit)


# What opens over a table.


@pytest.mark.parametrize("game", CHILDRENS)
def test_a_story_and_its_help(sweep, game):
    sweep.run(lambda: look_at_the_books(sweep, game, moments(game, **CHILDRENS[game])[0]["start"]))


def test_an_adventures_story_and_help(sweep):
    def visit():
        for adventure, players in adventures(sweep)[:: 1 if sweep.whole else 2]:
            look_at_the_books(
                sweep, f"{adventure}-of-{players}", moments(MOON, players, adventure=adventure)[0]["start"]
            )

    sweep.run(visit)


@pytest.mark.server_only
def test_the_dialogs_of_a_table(sweep):
    device, page = sweep.device, sweep.page
    seats = [*NAMES[:3], {"open": True}, {"bot": "random"}, {"bot": "random"}]

    def visit():
        table = device.new_table(MOON, seats, {"adventure": 2})
        look_at_dialog(sweep, "odds", "#odds", ".moon-chances")
        look_at_dialog(sweep, "settings", "#open-settings", "#settings")
        press(sweep, "#open-settings")
        look_at_dialog(sweep, "seats", '#settings [data-dialog="seats"]', "#invitation")
        device.api("PUT", f"/api/tables/{table['id']}/seats/0/bot", {"bot": "random"})
        page.wait_for_selector("#hand-over")
        sweep.look("hand-over")
        device.ready()
        press(sweep, "#open-settings")
        look_at_dialog(sweep, "last-turns", "#read-last-turns", "#last-turns")
        page.keyboard.press("Escape")
        device.ready()
        page.context.set_offline(True)
        device.wait_for("offline")
        sweep.look("no-connection", within=".banners")
        device.leave()
        unicorns = device.api("POST", "/api/tables", {"game": UNICORN, "seats": [{}, {"open": True}]})
        page.context.clear_cookies(name="moonbox")
        for game, each in {MOON: table, UNICORN: unicorns}.items():
            sweep.goto(f"/tables/{each['id']}#{each['invitation_key']}")
            page.wait_for_selector("#join")
            sweep.look(f"join-{game}")

    sweep.run(visit)


# The tables.


@pytest.mark.parametrize("game", CHILDRENS)
def test_a_childrens_table(sweep, game):
    device, (times, firsts) = sweep.device, moments(game, **CHILDRENS[game])
    records = {time: times[time] for time in ("start", "middle", "late")}
    records |= {kinds: record for kinds, record in firsts.items() if record not in records.values()}
    paths = {moment: lay(sweep, record) for moment, record in records.items()}

    def visit():
        for moment, path in sweep.share(paths.items()):
            sight = sit(sweep, path)
            sweep.look(f"{game}-{moment}")
            for menu in max(sight.routes.values(), key=len):
                device.tap(opens=menu)
                sweep.look(f"{game}-{moment}-{menu}")
        if registry.find(game).dice:
            device.new_table(game, NAMES[: most_players(game)], dice="real")
            if "roll" in device.ready("asking").routes:
                device.tap(move="roll")
            sweep.look(f"{game}-real-die")

    sweep.run(visit)


def look_at_an_adventure(sweep, adventure, players):
    times, _firsts = moments(MOON, players, adventure=adventure)
    screen, device = f"moon-{adventure}-of-{players}", sweep.device
    shared = ("start", "late") if players == 1 else ("middle",)
    for time in ("start", "middle", "late") if sweep.whole else shared:
        sight = sit(sweep, path := lay(sweep, times[time]))
        sweep.look(f"{screen}-{time}")
    panels = {each.data["opens"] for each in sight.targets if each.data.get("opens", "").startswith("panel-")}
    for panel in sorted(panels - {f"panel-seat-{seat}" for seat in range(2, 6)}):
        device.tap(opens=panel)
        sweep.look(f"{screen}-{panel}", within=f'[data-during="{panel}"]')
        device.tap(opens="")
    if sweep.whole or players > 1:
        sit(sweep, f"{path}?as=onlooker")
        sweep.look(f"{screen}-onlooker")


def test_a_table_of_the_moon(sweep):
    sweep.run(lambda: [look_at_an_adventure(sweep, *each) for each in adventures(sweep)])


# After a game.


def look_at_the_end(sweep, screen, path, tmp_path, only_result=False):
    sit(sweep, path)
    sweep.look(f"result-{screen}")
    if only_result:
        return
    if sweep.page.is_visible("#show-sheets"):
        press(sweep, "#show-sheets")
        sweep.look(f"sheets-{screen}")
        sweep.page.dispatch_event("#show-sheets", "click")
    with sweep.page.expect_download() as download:
        press(sweep, '[data-download="picture"]')
    download.value.save_as(picture := tmp_path / "picture.html")
    press(sweep, "#step-through")
    expect(sweep.page.locator("#replay output")).to_contain_text("0")
    sweep.look(f"step-through-{screen}")
    sweep.goto(picture.as_uri())
    sweep.look(f"saved-{screen}")
    sweep.device.leave()


@pytest.mark.parametrize("game", CHILDRENS)
def test_the_end_of_a_childrens_game(sweep, game, tmp_path):
    path = lay(sweep, moments(game, **CHILDRENS[game])[0]["end"])
    sweep.run(lambda: look_at_the_end(sweep, game, path, tmp_path))


def test_the_end_of_a_race_with_the_unicorns_own_names(sweep):
    def visit():
        with using_language(sweep.language):
            names = [figure.name for figure in artist_of(UNICORN).figures()]
        sit(sweep, lay(sweep, {**moments(UNICORN)[0]["end"], "about": {"names": names}}))
        sweep.look("result-of-unicorns")
        expect(sweep.page.locator("#result")).not_to_contain_text("…")

    sweep.run(visit)


def test_the_end_of_an_adventure(sweep, tmp_path):
    def visit():
        for adventure, players in adventures(sweep):
            path = lay(sweep, moments(MOON, players, adventure=adventure)[0]["end"])
            look_at_the_end(sweep, f"{adventure}-of-{players}", path, tmp_path, players == 1 and not sweep.whole)

    sweep.run(visit)


@pytest.mark.both_hosts
def test_the_shelf_a_table_and_a_result_on_either_host(sweep):
    times, _firsts = moments(GRUMP)

    def visit():
        for screen, path in sweep.share(paths.items()):
            sweep.goto(path)
            if screen in times:
                sweep.device.ready()
            sweep.look(screen)

    paths = {"shelf": "/", "middle": lay(sweep, times["middle"]), "end": lay(sweep, times["end"])}
    sweep.run(visit)
