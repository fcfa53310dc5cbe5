"""A small neural network on a sheet's features: a weighted sum of them, plus what two hidden layers make of them.

The sheets of one search differ in few features. So the first layer keeps its sums, and only weighs what has changed.
Amounts and weights are whole multiples of a power of two, so these sums are exact, whichever sheets came before.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from moonbox.engine.bits import lowest
from moonbox.games.moon.bot.weighted_sum import STAGES, WeightedSum, Weights, stage_of

MEASURES: Final = ("standing", "total")  # What is forecast. The bots play for the standing.
AMOUNT_STEPS: Final = 64  # Amounts are rounded to so many steps for each unit ...
NETWORK_STEPS: Final = 256  # ... and weights to so many.
DIRECT_SUMS: Final = len(MEASURES) * len(STAGES)  # The first layer begins with a sum for each measure and stage.

_ROUNDER: Final = 1.5 * 2.0**52 / AMOUNT_STEPS  # Adding it to a float leaves no digits for less than a step.
_NO_WEIGHTS: Final = Weights([[] for _ in STAGES])


@final
class Layer:
    """It has a row of weights for each input, and the biases in a last row."""

    def __init__(self, rows: list[list[int]]) -> None:
        scaled = [vec[float]([weight / NETWORK_STEPS for weight in row]) for row in rows]
        self.rows = vec[vec[float]](scaled[:-1])
        self.biases = scaled[-1]

    def fed(self, sums: vec[float], first: i64) -> vec[float]:
        """Its own sums, from those of the layer before. Negative ones count as 0."""
        own, rows = self.biases[:], self.rows
        for at in range(len(rows)):
            if sums[first + at] > 0:
                _add_row(own, rows[at], sums[first + at])
        return own


def _add_row(sums: vec[float], row: vec[float], times: float) -> None:
    for at in range(len(row)):
        sums[at] += row[at] * times


@final
class Network:
    def __init__(self, first: Layer, second: Layer, last: Layer) -> None:
        self.first = first
        self.second = second
        self.last = last


@final
class NetworkInputs(WeightedSum):
    """Collects the amounts of a sheet's features, for a network to weigh."""

    def __init__(self, network: Network, measure: int) -> None:
        super().__init__(_NO_WEIGHTS)
        self.network = network
        self.measure = measure
        self.amounts = vec[float]([0.0] * len(network.first.rows))
        self.weighed = self.amounts[:]  # The rounded amounts of the sheet that was weighed last.
        self.sums = network.first.biases[:]

    def begin(self, turns_left: float) -> None:
        self.stage, self.share = stage_of(turns_left)
        self.size = 0

    def add(self, name: str, amount: float) -> None:
        self.amounts[self.size] += amount
        self.size += 1

    def put(self, place: i64, amount: float) -> None:
        self.amounts[place] += amount

    def steps(self, name: str, reached: i64, steps: i64, amount: float = 1.0) -> None:
        amounts, first = self.amounts, self.size
        for place in range(first, first + (reached if reached < steps else steps)):
            amounts[place] += amount
        self.size = first + steps

    def flags(self, name: str, mask: i64, size: i64) -> None:
        amounts = self.amounts
        while mask:
            amounts[self.size + lowest(mask)] += 1.0
            mask &= mask - 1
        self.size += size

    def result(self) -> float:
        amounts, weighed, sums, rows = self.amounts, self.weighed, self.sums, self.network.first.rows
        rounder = _ROUNDER
        for place in range(len(amounts)):
            amount = amounts[place] + rounder - rounder
            amounts[place] = 0.0
            if amount != weighed[place]:
                _add_row(sums, rows[place], amount - weighed[place])
                weighed[place] = amount
        hidden = self.network.last.fed(self.network.second.fed(sums, DIRECT_SUMS), 0)[self.measure]
        lower = self.measure * len(STAGES) + self.stage
        return sums[lower] + (sums[lower + 1] - sums[lower]) * self.share + hidden
