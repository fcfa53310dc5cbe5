"""Every game in the registry with every number of players and every value of every option, and random games of them."""

import random

import pytest

from moonbox import Match
from moonbox.engine import registry
from moonbox.engine.errors import BadSetup
from moonbox.engine.game import Choice

MOON = "welcome-to-the-moon"


def _setups(game):
    """Each value of the first option with each number of players, while the other options go round their values."""
    choices = [option for option in game.options if isinstance(option, Choice)]
    for row, first in enumerate(choices[0].values if choices else [None]):
        for column, players in enumerate(game.players):
            options = {choices[0].name: first} if choices else {}
            options |= {option.name: option.values[(row * 7 + column) % len(option.values)] for option in choices[1:]}
            try:
                game.set_up(players, options).start()
            except BadSetup:  # Such as Star Rally alone.
                continue
            yield game.id, players, options


SETUPS = [setup for game_id in registry.game_ids() for setup in _setups(registry.find(game_id))]


def name_of(setup):
    game_id, players, options = setup
    return "-".join([game_id.split("-")[0], f"{players}p", *(f"{name}={value}" for name, value in options.items())])


every_setup = pytest.mark.parametrize("setup", SETUPS, ids=name_of)


def random_move(match, chooser):
    actor = chooser.choice(match.waiting_for())
    return actor, chooser.choice(match.legal_moves(actor))


def positions(setup, seed=0, manual_chance=False):
    """The one match of a random game, before each move and at the end."""
    match, chooser = Match(*setup, seed=seed, manual_chance=manual_chance), random.Random(f"{setup} {seed}")
    while not match.is_over:
        yield match
        match.play(*random_move(match, chooser))
    yield match


def some_positions(setup, count, manual_chance=False):
    """Copies from the start, the middle and the end of a random game."""
    every = [match.copy() for match in positions(setup, manual_chance=manual_chance)]
    return [every[0], *random.Random(0).sample(every, min(count - 2, len(every))), every[-1]]


def play_on(match, moves=10_000, seed=1):
    chooser = random.Random(seed)
    for _ in range(moves):
        if match.is_over:
            break
        match.play(*random_move(match, chooser))
    return match


def everything(match):
    """All that can be asked of a match."""
    seats = range(match.setup.players)
    return {
        "record": match.record(),
        "views": [match.view(seat) for seat in [*seats, None]],
        "moves": [match.legal_moves(actor) for actor in [*seats, "chance"]],
        "chances": match.chances(),
        "scores": match.scores(),
    }
