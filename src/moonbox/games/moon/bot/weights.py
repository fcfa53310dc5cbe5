"""The fitted weights. Each adventure has a file for solo play, and one for any greater number of players.

A file maps each measure to the names of the features. A name has a row for each feature of its table, or a single
row, and a row has a weight for each of the `STAGES`.
"""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

from moonbox.engine.match import Match
from moonbox.games.moon import GAME
from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.bot.card_counts import CardCounts
from moonbox.games.moon.bot.forecast import Forecaster
from moonbox.games.moon.bot.weighted_sum import STAGES, Recorder, Weights
from moonbox.games.moon.rules.state import MoonState

Measure = Literal["standing", "total"]  # What the weights forecast. The bots play for the standing.
NamedWeights = Mapping[str, Sequence[Sequence[int]]]


class WeightsMismatch(ValueError):
    """The weights are not those of the features in the code."""


def new_game(adventure: int, solo: bool) -> MoonState:
    state = Match(GAME.id, 1 if solo else 2, {"adventure": adventure}, seed=0).state
    assert isinstance(state, MoonState)
    return state


def feature_names(adventure: int, solo: bool) -> list[str]:
    """The name at each place, as found by describing the sheet of a new game."""
    state, recorder = new_game(adventure, solo), Recorder()
    sheet, *rivals = state.sheets
    features = ADVENTURES[adventure].features(sheet, CardCounts(state.deck))
    features.note_opponents(sheet, rivals)
    features.describe(sheet, recorder)
    return recorder.names


def by_place(named: NamedWeights, names: Sequence[str], width: int) -> list[list[int]]:
    """Puts each row of weights at the place of its feature."""
    sizes = Counter(names)
    problems = [f"the feature {name!r} has no weight" for name in sizes if name not in named]
    for name, rows in named.items():
        if name not in sizes:
            problems.append(f"the weight {name!r} has no feature")
        elif len(rows) != sizes[name] or any(len(row) != width for row in rows):
            problems.append(f"{name!r} must be a table of {sizes[name]} by {width} weights")
    if problems:
        raise WeightsMismatch("; ".join(problems))
    unused = {name: iter(rows) for name, rows in named.items()}
    return [list(next(unused[name])) for name in names]


def bind(named: NamedWeights, names: Sequence[str]) -> Weights:
    return Weights([list(stage) for stage in zip(*by_place(named, names, len(STAGES)), strict=True)])


@cache
def fitted_weights(adventure: int, solo: bool, measure: Measure) -> Weights:
    file = ADVENTURES[adventure].fitted_file("weights", solo)
    try:
        return bind(json.loads(file.read_bytes())[measure], feature_names(adventure, solo))
    except WeightsMismatch as error:
        raise WeightsMismatch(f"In {file}, under {measure!r}: {error}.") from None


def forecaster_for(
    state: MoonState, seat: int, ahead: bool = False, foresight: float = 1.0, measure: Measure = "standing"
) -> Forecaster:
    weights = fitted_weights(state.sheets[seat].adventure.number, state.players == 1, measure)
    return Forecaster(state, seat, weights, ahead, foresight)
