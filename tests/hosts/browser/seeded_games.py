"""Plays seeded games in any Python. As a program it takes a JSON list of `play`'s arguments, and prints the games."""

import json
import sys
from dataclasses import replace
from random import Random

from moonbox import Match, bots
from moonbox.engine import playout
from moonbox.engine.state import NOBODY
from moonbox.games.moon.bot import POLICIES
from moonbox.games.moon.rules.state import MoonState


def play(setup, level, seed, expert_at=()):
    """A whole game by bots of that level, but for the decisions that are left to an expert."""
    match, decision, worths = Match(*setup, seed=seed), 0, []
    while not match.is_over:
        seat = match.waiting_for()[0]
        if decision in expert_at and isinstance(match.state, MoonState) and len(match.legal_moves(seat)) > 1:
            # A last digit that differs would change only one move in very many, so compare the digits.
            worths += [plan.worth.hex() for plan in POLICIES["expert"].plans(match.state, seat, Random(seed))]
            master = replace(POLICIES["master"], width=1, work=int(decision == expert_at[-1] and setup[1] == 1))
            worths += [plan.worth.hex() for plan in master.plans(match.state, seat, Random(seed))]
        match.play(seat, bots.make("expert" if decision in expert_at else level, seed).choose(match, seat))
        decision += 1
    state = match.setup.start()
    played_out = playout.play_out(state, Random(seed).random)
    result = {
        "record": match.record(),
        "view": match.view(),
        "worths": worths,
        "playout": [played_out, state.view(NOBODY)],
    }
    return json.loads(json.dumps(result))


if __name__ == "__main__":
    games = [play(*arguments) for arguments in json.loads(sys.argv[1])]
    print(json.dumps({"compiled": playout.__file__.endswith(".so"), "games": games}))
