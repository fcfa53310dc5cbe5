"""Draws every game and page in a made-up language, to catch words that are unmarked or cached in another language."""

import re
from random import Random

import httpx
import pytest

from moonbox import Match, i18n
from moonbox.drawing.artist import artist_of
from moonbox.drawing.scene import Player, Scene
from moonbox.engine import registry
from moonbox.engine.errors import IllegalMove
from moonbox.games.moon.coach.advice import Choice, tried
from moonbox.games.moon.coach.chances import chances_after
from moonbox.games.moon.coach.chances_panel import chances_panel
from moonbox.games.moon.coach.hints import hint_for
from moonbox.games.moon.coach.review_picture import review_picture
from moonbox.games.moon.dealer import picture as dealer_art
from moonbox.games.moon.dealer.rules import Dealer
from moonbox.hosts.server.app import server_app
from moonbox.hosts.server.data_dir import locked
from moonbox.hosts.server.network import Network
from moonbox.tables.limits import Limits
from tests.engine.games import MOON, play_on
from tests.games.moon.coach.reviewed_games import reviewed
from tests.i18n.disguise import CODE, NAMES, Disguise, english_in
from tests.loops import run_async

ADVENTURES = range(1, 9)
GAMES = [
    ("unicorn-glitterluck", 3, {}),
    ("sleeping-grump", 2, {}),
    ("paul-and-the-moon", 2, {"variant": "swamped", "rally": True}),
    ("paul-and-the-moon", 1, {}),
    *((MOON, 1 + adventure % 2, {"adventure": adventure}) for adventure in ADVENTURES),
    (MOON, 1, {"adventure": 1}),  # These two look different alone and in company.
    (MOON, 2, {"adventure": 8}),
]
PLAYERS = [Player(name) for name in NAMES]


@pytest.fixture(scope="module", autouse=True)
def disguise(template):
    made_up, real = Disguise(template), i18n._catalogue
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(i18n.LANGUAGES, CODE, "λ")
        patch.setattr(i18n, "_catalogue", lambda code: made_up if code == CODE else real(code))
        yield


def english_from(say, *arguments):
    with i18n.using_language(CODE):
        return english_in(say(*arguments))


def said_in(events):
    for event in events:
        yield event.get("words", "")
        yield from said_in(event.get("events", []))


def scene_of(match, seat, shape="wide"):
    players, waiting = PLAYERS[: match.setup.players], match.waiting_for()
    return Scene(match.view(seat), players, shape, waiting, match.legal_moves(seat))


def round_the_game(match):
    """What is shown before and beside the play."""
    view = match.view(0)
    artist = artist_of(view["game"])
    yield artist.backdrop(view, "tall")
    yield artist.picture(scene_of(match, 0, "tall"))
    for page in [*artist.opening(view), *artist.how_to_play(view)]:
        yield from (page.picture, page.words)


def refusals_in(picture, match, seat):
    """What a tap on each barred place is answered with."""
    for move in re.findall(r'data-try="([^"]+)"', picture):
        with pytest.raises(IllegalMove) as refused:
            match.play(seat, move)
        yield i18n.translate(refused.value.reason)


def whole_game(match):
    """Every prompt and event of a random game, and a picture whenever a new kind of move is on offer."""
    artist, random, drawn = artist_of(match.view(0)["game"]), Random(1), set()
    yield from round_the_game(match)
    while not match.is_over:
        seat = match.waiting_for()[0]
        scene = scene_of(match, seat)
        if (kinds := frozenset(move.split()[0] for move in scene.moves)) not in drawn:
            drawn.add(kinds)
            yield (picture := artist.picture(scene))
            yield from refusals_in(picture, match, seat)
            yield artist.prompt(scene_of(match, (seat + 1) % match.setup.players))
        match.play(seat, random.choice(scene.moves))
        yield artist.prompt(scene)
        yield from said_in(artist.events(scene.view, scene_of(match, seat)))
    end = scene_of(match, 0)
    yield from (artist.picture(end), artist.prompt(end), artist.closing(end))


def test_the_disguise_gives_unmarked_words_away():
    def say():
        yield i18n._("Take {combination}", combination="robot")
        yield i18n._("Never extracted")
        yield f'<g aria-label="Unmarked">{i18n._("Done")}</g>'

    assert english_from(say) == {"λ robot", "Never extracted", "Unmarked"}


@pytest.mark.parametrize("setup", GAMES, ids=str)
def test_a_whole_game(setup):
    match = Match(*setup, seed=1)
    assert list(round_the_game(match))  # In English first, for any cache that forgets the language.
    assert english_from(whole_game, match) == set()


@pytest.mark.parametrize("adventure", ADVENTURES)
def test_hints_and_odds(adventure):
    def say(match, random):
        yield chances_panel(chances_after(match, 0), match.view(0))
        while not match.is_over:
            trial, line = tried(match, 0), []
            while moves := trial.legal_moves(0):
                line.append(Choice(random.choice(moves)))
                trial.play(0, line[-1].move)
            for played, choice in enumerate(line):
                yield hint_for(match, 0, (), tuple(line[played:])).reason
                match.play(0, choice.move)

    assert english_from(say, Match(MOON, 1, {"adventure": adventure}, seed=2), Random(2)) == set()


def test_a_review():
    match, review = reviewed()
    assert english_from(lambda: [review_picture(match, review, True)]) == set()


@pytest.mark.parametrize("astra", [None, 3])
def test_the_dealer(astra):
    def say():
        for adventure in ADVENTURES:
            dealer = Dealer.begin(adventure, astra, seed=1)
            for _turn in range(2):
                yield dealer_art.picture(dealer.view(), dealer.legal_moves())
                dealer = dealer.after(dealer.legal_moves()[0])

    assert english_from(say) == set()


async def all_pages(database):
    """From the server's own app, in this process, which alone knows the disguise."""
    network = Network(8000)
    app, seats = server_app(database, network, Limits()), [{"name": name} for name in NAMES[:2]]
    client = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url=network.local_address, trust_env=False)
    async with app.router.lifespan_context(app), client:

        async def made(path, body):
            return (await client.post(path, json=body)).raise_for_status().json()

        client.headers["Accept-Language"] = CODE
        for game in registry.game_ids():
            await made("/api/tables", {"game": game, "seats": [{}, {"open": True}]})
        solo = await made("/api/records", play_on(Match(MOON, 1, seed=1)).record())
        campaign = await made("/api/campaigns", {"seats": seats})
        await made("/api/dealer", {"adventure": 1})
        paths = ["/", "/credits", "/campaigns/new", f"/campaigns/{campaign['id']}", "/dealer", "/dealer/table"]
        paths += [f"/tables/{solo['id']}", f"/tables/{solo['id']}/review"]
        paths += ["/shelf/share", "/shelf/join", "/daily", "/puzzles", "/progress"]
        paths += [f"/games/{game}" for game in registry.game_ids()]
        not_found = await client.get("/campaigns/none")
        return [not_found.text] + [(await client.get(path)).raise_for_status().text for path in paths]


def test_all_pages(tmp_path):
    with locked(tmp_path / "data") as database:
        assert english_in(run_async(all_pages(database))) == set()
