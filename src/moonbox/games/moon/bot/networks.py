"""The fitted networks. Each adventure has a file for solo play, and one for any greater number of players.

A file has the first layer's rows under the names of their features, as the files of `weights.py` do.
"""

import json
from functools import cache
from typing import TypedDict

from moonbox.games.moon.adventures import ADVENTURES
from moonbox.games.moon.bot.network import MEASURES, Layer, Network
from moonbox.games.moon.bot.network_forecast import NetworkForecaster
from moonbox.games.moon.bot.weighted_sum import Recorder
from moonbox.games.moon.bot.weights import Measure, NamedWeights, WeightsMismatch, by_place, fitted_weights, new_game
from moonbox.games.moon.rules.state import MoonState


class StoredNetwork(TypedDict):
    features: NamedWeights
    biases: list[int]
    second: list[list[int]]
    last: list[list[int]]


def input_names(adventure: int, solo: bool) -> list[str]:
    """The name at each place. The features of the weighted sum come first."""
    state, recorder, empty = new_game(adventure, solo), Recorder(), Layer([[]])
    weights = fitted_weights(adventure, solo, "standing")
    NetworkForecaster(state, 0, weights, Network(empty, empty, empty)).describe(state.sheets[0], recorder)
    return recorder.names


def bind_network(stored: StoredNetwork, names: list[str]) -> Network:
    first = [*by_place(stored["features"], names, len(stored["biases"])), stored["biases"]]
    return Network(Layer(first), Layer(stored["second"]), Layer(stored["last"]))


@cache
def fitted_network(adventure: int, solo: bool) -> Network:
    file = ADVENTURES[adventure].fitted_file("network", solo)
    try:
        return bind_network(json.loads(file.read_bytes()), input_names(adventure, solo))
    except WeightsMismatch as error:
        raise WeightsMismatch(f"In {file}: {error}.") from None


def judge_for(
    state: MoonState, seat: int, ahead: bool = False, measure: Measure = "standing", network: Network | None = None
) -> NetworkForecaster:
    """With the fitted network, unless another is given."""
    adventure, solo = state.sheets[seat].adventure.number, state.players == 1
    weights, network = fitted_weights(adventure, solo, "standing"), network or fitted_network(adventure, solo)
    return NetworkForecaster(state, seat, weights, network, MEASURES.index(measure), ahead)
